#include "physics/two_link/tangent.h"

#include "physics/two_link/driven.h"
#include "physics/two_link/system.h"

#include <math.h>

enum { D_THETA1, D_THETA2, D_OMEGA1, D_OMEGA2, SIZE };

// The four vectors, packed closely for the step.
typedef struct {
    double of[SIZE][SIZE];
} Vectors;

static inline Vectors packed(const State *vectors) {
    Vectors out;
    for (int i = 0; i < SIZE; i++) {
        out.of[i][D_THETA1] = vectors[i].q[0];
        out.of[i][D_THETA2] = vectors[i].q[1];
        out.of[i][D_OMEGA1] = vectors[i].v[0];
        out.of[i][D_OMEGA2] = vectors[i].v[1];
    }
    return out;
}

static inline void unpack(const Vectors *from, State *vectors) {
    for (int i = 0; i < SIZE; i++) {
        vectors[i].q[0] = from->of[i][D_THETA1];
        vectors[i].q[1] = from->of[i][D_THETA2];
        vectors[i].v[0] = from->of[i][D_OMEGA1];
        vectors[i].v[1] = from->of[i][D_OMEGA2];
    }
}

// How each vector changes at the state `s`, whose accelerations are `k`, when cos φ is `cosine`.
// The equations read M α = f, so M δα = δf − δM α.
static inline Vectors slopes(const RealModel *m, RealState s, double cosine, RealRates k,
                             const Vectors *v) {
    const SinCos upper = real_sincos(s.theta1);
    const SinCos lower = real_sincos(s.theta2);
    const double c_sin = m->c * (upper.sine * lower.cosine - upper.cosine * lower.sine);
    const double c_cos = m->c * (upper.cosine * lower.cosine + upper.sine * lower.sine);
    const double inverse = 1.0 / (m->det + c_sin * c_sin);
    // The change of each torque with θ1 − θ2.
    const double fold1 = c_sin * k.alpha2 - c_cos * s.omega2 * s.omega2;
    const double fold2 = c_sin * k.alpha1 + c_cos * s.omega1 * s.omega1;
    // And how gravity and the drive resist each angle.
    const double pull1 = m->d * upper.cosine - real_drive_slope(m->push1, upper, cosine);
    const double pull2 = m->e * lower.cosine - real_drive_slope(m->push2, lower, cosine);
    Vectors out;
    for (int i = 0; i < SIZE; i++) {
        const double *d = v->of[i];
        const double folded = d[D_THETA1] - d[D_THETA2];
        const double f1 = fold1 * folded - pull1 * d[D_THETA1] - (m->b1 + m->b2) * d[D_OMEGA1] +
                          (m->b2 + m->gyro - 2 * c_sin * s.omega2) * d[D_OMEGA2];
        const double f2 = fold2 * folded - pull2 * d[D_THETA2] +
                          (m->b2 - m->gyro + 2 * c_sin * s.omega1) * d[D_OMEGA1] -
                          m->b2 * d[D_OMEGA2];
        out.of[i][D_THETA1] = d[D_OMEGA1];
        out.of[i][D_THETA2] = d[D_OMEGA2];
        out.of[i][D_OMEGA1] = (m->b * f1 - c_cos * f2) * inverse;
        out.of[i][D_OMEGA2] = (m->a * f2 - c_cos * f1) * inverse;
    }
    return out;
}

static inline Vectors moved(const Vectors *from, const Vectors *slope, double dt) {
    Vectors out;
    for (int i = 0; i < SIZE; i++) {
        for (int j = 0; j < SIZE; j++) {
            out.of[i][j] = from->of[i][j] + dt * slope->of[i][j];
        }
    }
    return out;
}

static void step(const Pendulum *pendulum, Tangent *tangent, double t) {
    // For each stage of RK4: how far into the step the next one is taken, and its own weight.
    static const double ahead[] = {0.5, 0.5, 1, 0};
    static const double weights[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
    const RealModel model = two_link_driven_model(pendulum);
    const double dt = pendulum->dt;
    const StageCosines stages =
        drive_acts(&pendulum->drive) ? real_drive_stages(model.cycle, t, dt) : (StageCosines){0};
    const double cosines[] = {stages.start, stages.middle, stages.middle, stages.end};
    const RealState state = equations_state(&tangent->state);
    const Vectors vectors = packed(tangent->vectors);

    RealState stage_state = state;
    Vectors stage_vectors = vectors;
    Vectors end = vectors;
    for (int i = 0; i < 4; i++) {
        const RealRates rates = equations_rates(&model, stage_state, cosines[i], TWO_LINK_DRIVEN);
        const Vectors slope = slopes(&model, stage_state, cosines[i], rates, &stage_vectors);
        end = moved(&end, &slope, weights[i] * dt);
        stage_vectors = moved(&vectors, &slope, ahead[i] * dt);
        stage_state = equations_moved(state, stage_state, rates, ahead[i] * dt);
    }
    unpack(&end, tangent->vectors);

    // A run adds up its stages in another order, which rounds differently.
    tangent->work += two_link_system_rk4(pendulum, &tangent->state, t, dt).work;
}

static void momenta(const Pendulum *pendulum, const State *state, const State *vector,
                    double *changes) {
    const TwoLinkModel *m = &pendulum->constants.two_link;
    const SinCos fold = real_sincos(state->q[0] - state->q[1]);
    const double turned = m->c * fold.sine * (vector->q[0] - vector->q[1]);
    changes[0] = m->a * vector->v[0] + m->c * fold.cosine * vector->v[1] - turned * state->v[1];
    changes[1] = m->b * vector->v[1] + m->c * fold.cosine * vector->v[0] - turned * state->v[0];
}

// The first vector is askew, so as not to lie along the motion itself, where it would not grow.
// The next two have no symplectic product with it. The flow keeps it so, and that pairs the
// exponents from the start.
static void start(const Pendulum *pendulum, double pace, Tangent *tangent) {
    const TwoLinkModel *model = &pendulum->constants.two_link;
    const double askew = -0.6180339887498949;
    const State spun = {.q = {tangent->state.q[0], tangent->state.q[1]}, .v = {1, askew}};
    const LinkPair p = two_link_momenta(model, &spun);
    tangent->vectors[0] = (State){.v = {1, askew}};
    tangent->vectors[1] = (State){.v = {0, 1}};
    tangent->vectors[2] = (State){.q = {-p.lower, p.upper}};
    tangent->vectors[3] = (State){.q = {p.upper, p.lower}};
    tangent->momentum_unit = pace * sqrt(model->a * model->b);
}

const struct TangentEquations two_link_tangent = {.start = start, .step = step, .momenta = momenta};
