// The equations of motion of two hinged bodies and their Runge–Kutta step, written once over
// `Real`.
#pragma once

#include "physics/real_drive.h"
#include "physics/state.h"
#include "physics/two_link/coefficients.h"

typedef struct {
    Real a, b, c, d, e, det, b1, b2, gyro; // as in TwoLinkModel
    RealPush push1, push2;
    RealCycle cycle;
} RealModel;

typedef struct {
    Real theta1, theta2, omega1, omega2;
} RealState;

typedef struct {
    Real alpha1, alpha2; // rad/s²
    Real heating, power; // W
} RealRates;

typedef struct {
    Real heat, work; // J
} RealFlow;

// Without a drive.
REAL_INLINE RealModel equations_model(const TwoLinkModel *m) {
    return (RealModel){.a = real_all(m->a),
                       .b = real_all(m->b),
                       .c = real_all(m->c),
                       .d = real_all(m->d),
                       .e = real_all(m->e),
                       .det = real_all(m->det),
                       .b1 = real_all(m->b1),
                       .b2 = real_all(m->b2),
                       .gyro = real_all(m->gyro)};
}

REAL_INLINE RealState equations_state(const State *s) {
    return (RealState){real_all(s->q[0]), real_all(s->q[1]), real_all(s->v[0]), real_all(s->v[1])};
}

// `cosine` is cos φ. Pass a constant for `forces`, so that the other paths are compiled away.
REAL_INLINE RealRates equations_rates(const RealModel *m, RealState s, Real cosine,
                                      TwoLinkForces forces) {
    const SinCos upper = real_sincos(s.theta1);
    const SinCos lower = real_sincos(s.theta2);
    const Real c_sin = m->c * (upper.sine * lower.cosine - upper.cosine * lower.sine);
    const Real c_cos = m->c * (upper.cosine * lower.cosine + upper.sine * lower.sine);

    // The right-hand sides of M α = torque.
    Real minus_torque1 = c_sin * (s.omega2 * s.omega2) + m->d * upper.sine;
    Real torque2 = c_sin * (s.omega1 * s.omega1) - m->e * lower.sine;
    Real heating = real_all(0);
    if (forces >= TWO_LINK_COUPLED) {
        const Real slip = s.omega2 - s.omega1;
        const Real pivot_drag = m->b1 * s.omega1;
        const Real elbow_drag = m->b2 * slip;
        minus_torque1 += pivot_drag - elbow_drag - m->gyro * s.omega2;
        torque2 -= elbow_drag + m->gyro * s.omega1;
        heating = pivot_drag * s.omega1 + elbow_drag * slip;
    }
    Real power = real_all(0);
    if (forces == TWO_LINK_DRIVEN) {
        const Real push1 = real_drive_torque(m->push1, upper, cosine);
        const Real push2 = real_drive_torque(m->push2, lower, cosine);
        minus_torque1 -= push1;
        torque2 += push2;
        power = push1 * s.omega1 + push2 * s.omega2;
    }

    const Real inverse = 1.0 / (m->det + c_sin * c_sin);
    return (RealRates){(m->b * minus_torque1 + c_cos * torque2) * -inverse,
                       (m->a * torque2 + c_cos * minus_torque1) * inverse, heating, power};
}

REAL_INLINE RealState equations_moved(RealState from, RealState at, RealRates rates, Real dt) {
    return (RealState){from.theta1 + dt * at.omega1, from.theta2 + dt * at.omega2,
                       from.omega1 + dt * rates.alpha1, from.omega2 + dt * rates.alpha2};
}

// One classical fourth-order step (Kutta 1901) from time `t`.
REAL_INLINE RealFlow equations_rk4(const RealModel *m, RealState *state, Real t, Real dt,
                                   TwoLinkForces forces) {
    const StageCosines cosines =
        forces == TWO_LINK_DRIVEN ? real_drive_stages(m->cycle, t, dt) : (StageCosines){0};
    const RealState s1 = *state;
    const RealRates k1 = equations_rates(m, s1, cosines.start, forces);
    const RealState s2 = equations_moved(s1, s1, k1, 0.5 * dt);
    const RealRates k2 = equations_rates(m, s2, cosines.middle, forces);
    const RealState s3 = equations_moved(s1, s2, k2, 0.5 * dt);
    const RealRates k3 = equations_rates(m, s3, cosines.middle, forces);
    const RealState s4 = equations_moved(s1, s3, k3, dt);
    const RealRates k4 = equations_rates(m, s4, cosines.end, forces);

    const Real sixth = dt * (1.0 / 6.0);
    state->theta1 += sixth * real_weighted(s1.omega1, s2.omega1, s3.omega1, s4.omega1);
    state->theta2 += sixth * real_weighted(s1.omega2, s2.omega2, s3.omega2, s4.omega2);
    state->omega1 += sixth * real_weighted(k1.alpha1, k2.alpha1, k3.alpha1, k4.alpha1);
    state->omega2 += sixth * real_weighted(k1.alpha2, k2.alpha2, k3.alpha2, k4.alpha2);
    return (RealFlow){sixth * real_weighted(k1.heating, k2.heating, k3.heating, k4.heating),
                      sixth * real_weighted(k1.power, k2.power, k3.power, k4.power)};
}
