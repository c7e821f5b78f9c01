// A drive over `Real`, for the equations that the scalar step and the kernels share.
#pragma once

#include "physics/real.h"

// The torque on one body is cos φ × (torque + sideways × cos θ + upward × sin θ), all in N·m.
typedef struct {
    Real torque, sideways, upward;
} RealPush;

typedef struct {
    Real rate, phase; // φ = rate × t + phase, as drive_phase gives it
} RealCycle;

// cos φ at the times of RK4's stages.
typedef struct {
    Real start, middle, end;
} StageCosines;

REAL_INLINE Real real_drive_cosine(RealCycle cycle, Real t) {
    return real_sincos(cycle.rate * t + cycle.phase).cosine;
}

REAL_INLINE StageCosines real_drive_stages(RealCycle cycle, Real t, Real dt) {
    return (StageCosines){real_drive_cosine(cycle, t), real_drive_cosine(cycle, t + 0.5 * dt),
                          real_drive_cosine(cycle, t + dt)};
}

// N·m, on a body at `angle` when cos φ is `cosine`.
REAL_INLINE Real real_drive_torque(RealPush push, SinCos angle, Real cosine) {
    return cosine * (push.torque + (push.sideways * angle.cosine + push.upward * angle.sine));
}

// The change of that torque with the angle, N·m/rad.
REAL_INLINE Real real_drive_slope(RealPush push, SinCos angle, Real cosine) {
    return cosine * (push.upward * angle.cosine - push.sideways * angle.sine);
}
