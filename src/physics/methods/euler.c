#include "physics/methods/euler.h"

void euler_step(const Pendulum *pendulum, Motion *motion, double t) {
    const double dt = pendulum->dt;
    State *state = &motion->state;
    Rates rates;
    pendulum->system->rates(pendulum, state, t, &rates);
    for (int i = 0; i < pendulum->coordinates.count; i++) {
        state->q[i] += dt * state->v[i];
        state->v[i] += dt * rates.accelerations[i];
    }
    motion->heat += dt * rates.heating;
    motion->work += dt * rates.power;
}
