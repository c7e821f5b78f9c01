#include "physics/methods/rk4.h"

enum { STAGES = 4 };

EnergyFlow rk4_advance_by(RatesFunction *rates, const Pendulum *pendulum, State *state, double t,
                          double dt) {
    static const double fractions[STAGES] = {0, 0.5, 0.5, 1}; // of the step, at each stage
    const int count = pendulum->coordinates.count;
    State s[STAGES] = {*state};
    Rates k[STAGES];
    rates(pendulum, &s[0], t, &k[0]);
    for (int stage = 1; stage < STAGES; stage++) {
        const double ahead = fractions[stage] * dt;
        for (int i = 0; i < count; i++) {
            s[stage].q[i] = state->q[i] + ahead * s[stage - 1].v[i];
            s[stage].v[i] = state->v[i] + ahead * k[stage - 1].accelerations[i];
        }
        rates(pendulum, &s[stage], t + ahead, &k[stage]);
    }

    const double sixth = dt * (1.0 / 6.0);
    for (int i = 0; i < count; i++) {
        state->q[i] += sixth * real_weighted(s[0].v[i], s[1].v[i], s[2].v[i], s[3].v[i]);
        state->v[i] += sixth * real_weighted(k[0].accelerations[i], k[1].accelerations[i],
                                             k[2].accelerations[i], k[3].accelerations[i]);
    }
    return (EnergyFlow){
        .heat = sixth * real_weighted(k[0].heating, k[1].heating, k[2].heating, k[3].heating),
        .work = sixth * real_weighted(k[0].power, k[1].power, k[2].power, k[3].power)};
}

EnergyFlow rk4_advance(const Pendulum *pendulum, State *state, double t, double dt) {
    if (pendulum->system->rk4) {
        return pendulum->system->rk4(pendulum, state, t, dt);
    }
    return rk4_advance_by(pendulum->system->rates, pendulum, state, t, dt);
}

void rk4_step(const Pendulum *pendulum, Motion *motion, double t) {
    const EnergyFlow flow = rk4_advance(pendulum, &motion->state, t, pendulum->dt);
    motion->heat += flow.heat;
    motion->work += flow.work;
}
