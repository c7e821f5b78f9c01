#include "physics/rk4.h"

#include "physics/equations.h"

double rk4_advance(const Model *model, State *state, double dt) {
    const RealModel m = equations_model(model);
    RealState s = equations_state(*state);
    const double heat = model_has_coupling(model) ? equations_rk4(&m, &s, dt, true)
                                                  : equations_rk4(&m, &s, dt, false);
    *state = (State){s.theta1, s.theta2, s.omega1, s.omega2};
    return heat;
}

void rk4_step(const Pendulum *pendulum, Motion *motion, double t) {
    (void)t;
    motion->heat += rk4_advance(&pendulum->model, &motion->state, pendulum->dt);
}
