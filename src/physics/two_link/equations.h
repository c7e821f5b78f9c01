// The equations of motion of two hinged bodies and their Runge–Kutta step, written once over
// `Real`.
#pragma once

#include "physics/real.h"
#include "physics/state.h"
#include "physics/two_link/coefficients.h"

typedef struct {
    Real a, b, c, d, e, det, b1, b2, gyro; // as in TwoLinkModel
} RealModel;

typedef struct {
    Real theta1, theta2, omega1, omega2;
} RealState;

typedef struct {
    Real alpha1, alpha2; // rad/s²
    Real heating;        // W
} RealRates;

REAL_INLINE RealModel equations_model(const TwoLinkModel *m) {
    return (RealModel){real_all(m->a),  real_all(m->b),  real_all(m->c),
                       real_all(m->d),  real_all(m->e),  real_all(m->det),
                       real_all(m->b1), real_all(m->b2), real_all(m->gyro)};
}

REAL_INLINE RealState equations_state(const State *s) {
    return (RealState){real_all(s->q[0]), real_all(s->q[1]), real_all(s->v[0]), real_all(s->v[1])};
}

// `coupled` is two_link_has_coupling; pass a constant, so that the other path is compiled away.
REAL_INLINE RealRates equations_rates(const RealModel *m, RealState s, bool coupled) {
    const SinCos upper = real_sincos(s.theta1);
    const SinCos lower = real_sincos(s.theta2);
    const Real c_sin = m->c * (upper.sine * lower.cosine - upper.cosine * lower.sine);
    const Real c_cos = m->c * (upper.cosine * lower.cosine + upper.sine * lower.sine);

    // The right-hand sides of M α = torque.
    Real minus_torque1 = c_sin * (s.omega2 * s.omega2) + m->d * upper.sine;
    Real torque2 = c_sin * (s.omega1 * s.omega1) - m->e * lower.sine;
    Real heating = real_all(0);
    if (coupled) {
        const Real slip = s.omega2 - s.omega1;
        const Real pivot_drag = m->b1 * s.omega1;
        const Real elbow_drag = m->b2 * slip;
        minus_torque1 += pivot_drag - elbow_drag - m->gyro * s.omega2;
        torque2 -= elbow_drag + m->gyro * s.omega1;
        heating = pivot_drag * s.omega1 + elbow_drag * slip;
    }

    const Real inverse = 1.0 / (m->det + c_sin * c_sin);
    return (RealRates){(m->b * minus_torque1 + c_cos * torque2) * -inverse,
                       (m->a * torque2 + c_cos * minus_torque1) * inverse, heating};
}

REAL_INLINE RealState equations_moved(RealState from, RealState at, RealRates rates, Real dt) {
    return (RealState){from.theta1 + dt * at.omega1, from.theta2 + dt * at.omega2,
                       from.omega1 + dt * rates.alpha1, from.omega2 + dt * rates.alpha2};
}

REAL_INLINE Real equations_weighted(Real k1, Real k2, Real k3, Real k4) {
    return (k1 + k4) + 2.0 * (k2 + k3);
}

// One classical fourth-order step (Kutta 1901). Returns the heat made in it, J.
REAL_INLINE Real equations_rk4(const RealModel *m, RealState *state, Real dt, bool coupled) {
    const RealState s1 = *state;
    const RealRates k1 = equations_rates(m, s1, coupled);
    const RealState s2 = equations_moved(s1, s1, k1, 0.5 * dt);
    const RealRates k2 = equations_rates(m, s2, coupled);
    const RealState s3 = equations_moved(s1, s2, k2, 0.5 * dt);
    const RealRates k3 = equations_rates(m, s3, coupled);
    const RealState s4 = equations_moved(s1, s3, k3, dt);
    const RealRates k4 = equations_rates(m, s4, coupled);

    const Real sixth = dt * (1.0 / 6.0);
    state->theta1 += sixth * equations_weighted(s1.omega1, s2.omega1, s3.omega1, s4.omega1);
    state->theta2 += sixth * equations_weighted(s1.omega2, s2.omega2, s3.omega2, s4.omega2);
    state->omega1 += sixth * equations_weighted(k1.alpha1, k2.alpha1, k3.alpha1, k4.alpha1);
    state->omega2 += sixth * equations_weighted(k1.alpha2, k2.alpha2, k3.alpha2, k4.alpha2);
    return sixth * equations_weighted(k1.heating, k2.heating, k3.heating, k4.heating);
}
