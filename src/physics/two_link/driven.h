// One pendulum of two bodies, with its drive, as the constants of its equations.
#pragma once

#include "physics/pendulum.h"
#include "physics/two_link/equations.h"

static inline RealModel two_link_driven_model(const Pendulum *pendulum) {
    const TwoLinkModel *own = &pendulum->constants.two_link;
    RealModel model = equations_model(own);
    model.push1 = drive_push(&pendulum->drive, 0, own->moment1);
    model.push2 = drive_push(&pendulum->drive, 1, own->moment2);
    model.cycle = drive_cycle(&pendulum->drive);
    return model;
}
