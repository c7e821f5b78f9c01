// The table of methods: the ways to move a pendulum between its events.
#pragma once

#include "physics/pendulum.h"

typedef struct {
    const char *name;  // "RK4", "Euler"
    bool is_rk4;       // so that events can be located, and lanes give the same bits
    bool keeps_energy; // a drift of energy means too large a step, and not a crude method
    double step_share; // of the step that the scene asks for
    void (*step)(const Pendulum *pendulum, Motion *motion, double t);
    // Each of the rest may be NULL.
    void (*prepare)(Pendulum *pendulum, const State *start);
    // For a method with more digits than the state: at the start, and before values change.
    void (*begin)(const Pendulum *pendulum, Motion *motion);
    void (*end)(const Pendulum *pendulum, Motion *motion);
    // For a method that moves the motion's `particles`, and finds the tensions from them.
    void (*place_particles)(const Pendulum *pendulum, Motion *motion);
    void (*tensions)(const Pendulum *pendulum, const Motion *motion, double t, double *tensions);
    // For a method that follows other equations than the system's.
    void (*accelerations)(const Pendulum *pendulum, const State *state, double t,
                          double *accelerations);
} MethodRow;

const MethodRow *method_row(Method method);

// Gives the pendulum its method and its step, for a scene that asks for steps of `dt` (s).
void method_prepare(Pendulum *pendulum, Method method, double dt, const State *start);

// A system's `begin` and `step`, by the pendulum's method.
void method_begin(const Pendulum *pendulum, Motion *motion, double t);
void method_step(const Pendulum *pendulum, Motion *motion, double t);

// Call with the pendulum as it was, before the motion goes on with other values.
void method_end(const Pendulum *pendulum, Motion *motion);
