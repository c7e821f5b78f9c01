// The baseline of the benchmarks: the leanest plain RK4 loop on libm, for two point masses without
// friction.
#pragma once

#include "scene/scene.h"

// The mass matrix is [a, c cos Δ; c cos Δ, b], and the potential is −d cos θ1 − e cos θ2.
typedef struct {
    double a, b, c; // kg·m²
    double d, e;    // J
} TextbookModel;

typedef struct {
    double theta1, theta2; // rad
    double omega1, omega2; // rad/s
} TextbookState;

// From the masses, the lengths and gravity alone.
TextbookModel textbook_model(const Scene *scene);
TextbookState textbook_start(const Scene *scene);

// Takes `steps` steps of `dt` (s).
TextbookState textbook_advance(const TextbookModel *model, TextbookState state, double dt,
                               long steps);

// The steps of `dt` (s) until an angle is beyond ±π; at most `limit`.
long textbook_steps_to_flip(const TextbookModel *model, TextbookState state, double dt, long limit);

// Ends the program unless this loop follows Pendula's own motion.
void textbook_verify(void);
