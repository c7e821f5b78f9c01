#include "physics/one_link/system.h"

#include "physics/drive_reach.h"
#include "physics/one_link/model.h"

#include <math.h>

void one_link_system_rates(const Pendulum *pendulum, const State *state, double t, Rates *rates) {
    const OneLinkModel model = one_link_model(pendulum);
    const OneLinkRates found =
        one_link_rates(&model, (OneLinkState){state->q[0], state->v[0]},
                       real_drive_cosine(model.cycle, t), drive_acts(&pendulum->drive));
    rates->accelerations[0] = found.alpha;
    rates->heating = found.heating;
    rates->power = found.power;
}

EnergyFlow one_link_system_rk4(const Pendulum *pendulum, State *state, double t, double dt) {
    const OneLinkModel model = one_link_model(pendulum);
    OneLinkState s = {state->q[0], state->v[0]};
    const OneLinkFlow flow = drive_acts(&pendulum->drive) ? one_link_rk4(&model, &s, t, dt, true)
                                                          : one_link_rk4(&model, &s, t, dt, false);
    state->q[0] = s.theta;
    state->v[0] = s.omega;
    return (EnergyFlow){flow.heat, flow.work};
}

double one_link_system_driven_rate(const Pendulum *pendulum, const State *state) {
    const OneLinkModel m = one_link_model(pendulum);
    const double spin = sqrt(2 * drive_reach_energy(pendulum, state) / m.a);
    return spin + pendulum->drive.rate + m.friction / m.a;
}

enum { VECTORS = 2, STAGES = 4 };

// RK4 on a displacement, whose acceleration at each stage is pulls[stage] × δθ − damping × δω.
static void step_vector(const double pulls[STAGES], double damping, double dt, State *vector) {
    static const double ahead[STAGES] = {0.5, 0.5, 1, 0};
    static const double weights[STAGES] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
    const OneLinkState start = {vector->q[0], vector->v[0]};
    OneLinkState at = start;
    for (int i = 0; i < STAGES; i++) {
        const OneLinkRates rates = {.alpha = pulls[i] * at.theta - damping * at.omega};
        vector->q[0] += weights[i] * dt * at.omega;
        vector->v[0] += weights[i] * dt * rates.alpha;
        at = one_link_moved(start, at, rates, ahead[i] * dt);
    }
}

static void step_tangent(const Pendulum *pendulum, Tangent *tangent, double t) {
    static const double ahead[STAGES] = {0.5, 0.5, 1, 0};
    const OneLinkModel m = one_link_model(pendulum);
    const double dt = pendulum->dt;
    const StageCosines stages = real_drive_stages(m.cycle, t, dt);
    const double cosines[STAGES] = {stages.start, stages.middle, stages.middle, stages.end};
    const OneLinkState start = {tangent->state.q[0], tangent->state.v[0]};
    OneLinkState at = start;
    double pulls[STAGES]; // 1/s²
    for (int i = 0; i < STAGES; i++) {
        const SinCos angle = real_sincos(at.theta);
        pulls[i] = (real_drive_slope(m.push, angle, cosines[i]) - m.d * angle.cosine) / m.a;
        at = one_link_moved(start, at, one_link_rates(&m, at, cosines[i], true), ahead[i] * dt);
    }
    for (int i = 0; i < VECTORS; i++) {
        step_vector(pulls, m.friction / m.a, dt, &tangent->vectors[i]);
    }
    tangent->work += one_link_system_rk4(pendulum, &tangent->state, t, dt).work;
}

static void momenta(const Pendulum *pendulum, const State *state, const State *vector,
                    double *changes) {
    (void)state;
    changes[0] = body_joint_inertia(&pendulum->bodies.body[0]) * vector->v[0];
}

// The first vector is askew, so as not to lie along the motion itself.
static void start_tangent(const Pendulum *pendulum, double pace, Tangent *tangent) {
    tangent->vectors[0] = (State){.q = {1}, .v = {0.6180339887498949 * pace}};
    tangent->vectors[1] = (State){.v = {1}};
    tangent->momentum_unit = pace * body_joint_inertia(&pendulum->bodies.body[0]);
}

const struct TangentEquations one_link_tangent = {
    .start = start_tangent, .step = step_tangent, .momenta = momenta};
