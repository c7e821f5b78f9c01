// The equation of motion of one hinged body and its Runge–Kutta step, written once over `Real`.
#pragma once

#include "physics/real_drive.h"

#include <stdbool.h>

// a θ'' = −d sin θ − friction θ' + the drive's torque. Released motions were stepped as two bodies,
// the second at rest, and so divide by a as a × (1 / a²).
typedef struct {
    Real a, minus_inverse_square; // kg·m², and −1 / a²
    Real d, friction;             // J, N·m·s
    RealPush push;
    RealCycle cycle;
} OneLinkModel;

typedef struct {
    Real theta, omega;
} OneLinkState;

typedef struct {
    Real alpha;          // rad/s²
    Real heating, power; // W
} OneLinkRates;

typedef struct {
    Real heat, work; // J
} OneLinkFlow;

// `cosine` is cos φ. Pass a constant for `driven`, so that the other path is compiled away.
REAL_INLINE OneLinkRates one_link_rates(const OneLinkModel *m, OneLinkState s, Real cosine,
                                        bool driven) {
    const SinCos angle = real_sincos(s.theta);
    const Real drag = m->friction * s.omega;
    Real minus_torque = m->d * angle.sine + drag;
    Real power = real_all(0);
    if (driven) {
        const Real push = real_drive_torque(m->push, angle, cosine);
        minus_torque -= push;
        power = push * s.omega;
    }
    return (OneLinkRates){(m->a * minus_torque) * m->minus_inverse_square, drag * s.omega, power};
}

REAL_INLINE OneLinkState one_link_moved(OneLinkState from, OneLinkState at, OneLinkRates rates,
                                        Real dt) {
    return (OneLinkState){from.theta + dt * at.omega, from.omega + dt * rates.alpha};
}

// One classical fourth-order step from time `t`.
REAL_INLINE OneLinkFlow one_link_rk4(const OneLinkModel *m, OneLinkState *state, Real t, Real dt,
                                     bool driven) {
    const StageCosines cosines = driven ? real_drive_stages(m->cycle, t, dt) : (StageCosines){0};
    const OneLinkState s1 = *state;
    const OneLinkRates k1 = one_link_rates(m, s1, cosines.start, driven);
    const OneLinkState s2 = one_link_moved(s1, s1, k1, 0.5 * dt);
    const OneLinkRates k2 = one_link_rates(m, s2, cosines.middle, driven);
    const OneLinkState s3 = one_link_moved(s1, s2, k2, 0.5 * dt);
    const OneLinkRates k3 = one_link_rates(m, s3, cosines.middle, driven);
    const OneLinkState s4 = one_link_moved(s1, s3, k3, dt);
    const OneLinkRates k4 = one_link_rates(m, s4, cosines.end, driven);

    const Real sixth = dt * (1.0 / 6.0);
    state->theta += sixth * real_weighted(s1.omega, s2.omega, s3.omega, s4.omega);
    state->omega += sixth * real_weighted(k1.alpha, k2.alpha, k3.alpha, k4.alpha);
    return (OneLinkFlow){sixth * real_weighted(k1.heating, k2.heating, k3.heating, k4.heating),
                         sixth * real_weighted(k1.power, k2.power, k3.power, k4.power)};
}
