// One pendulum of a single body as the constants of its equation.
#pragma once

#include "physics/one_link/equations.h"
#include "physics/pendulum.h"

static inline OneLinkModel one_link_model(const Pendulum *pendulum) {
    const Body *body = &pendulum->bodies.body[0];
    const double inertia = body_joint_inertia(body);
    const double moment = body->mass * body->centre;
    return (OneLinkModel){.a = inertia,
                          .minus_inverse_square = -(1.0 / (inertia * inertia)),
                          .d = pendulum->bodies.g * moment,
                          .friction = pendulum->bodies.friction1,
                          .push = drive_push(&pendulum->drive, 0, moment),
                          .cycle = drive_cycle(&pendulum->drive)};
}
