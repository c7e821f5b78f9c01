// The unknowns of a fit, and the motion that they give. systems/model.c has the equations.
#pragma once

#include "physics/state.h"
#include "recording/recording.h"
#include "scene/scene.h"

typedef enum {
    // Coefficients of TwoLinkModel over its A. They change by factors, and so stay positive.
    UNKNOWN_B,
    UNKNOWN_C,
    UNKNOWN_D, // 1/s²
    UNKNOWN_E,
    UNKNOWN_FRICTION1, // 1/s
    UNKNOWN_FRICTION2,
    UNKNOWN_ZERO1, // rad: what is measured when that rod hangs
    UNKNOWN_ZERO2,
    UNKNOWN_PIVOT_X, // from where the markers put it, in lengths of the upper rod
    UNKNOWN_PIVOT_Y,
    UNKNOWN_STRETCH, // of the upper rod, likewise
    UNKNOWNS,
    FACTOR_UNKNOWNS = UNKNOWN_FRICTION1,
    MOVING_UNKNOWNS = UNKNOWN_ZERO1 // those that affect the motion
} Unknown;

typedef struct {
    int rods;
    bool is_relative; // the lower angle is measured from the upper rod
    double values[UNKNOWNS];
} Model;

// A State of two angles at most, to keep for each frame. rad and rad/s.
typedef struct {
    double q[MAX_RODS], v[MAX_RODS];
} Swing;

// Whether real bodies that hang downwards have these ratios.
bool model_is_possible(const Model *model);

// Changes one unknown: by the factor exp(`change`), or by adding.
void model_change(Model *model, Unknown unknown, double change);

// How many steps follow `swing` closely for `span` seconds.
int model_steps(const Model *model, const Swing *swing, double span);

// `span` (s) may be negative.
void model_advance(const Model *model, Swing *swing, double span, int steps);

// In m, under gravity `g`: the upper rod of two, or the ideal string that swings like one alone.
double model_upper_length(const Model *model, double g);

// The ideal string that swings like the lower rod of two, m.
double model_lower_length(const Model *model, double g);

// A pendulum at rest with these ratios, whose lower rod is drawn `l2` (m) long.
Scene model_scene(const Model *model, double g, double l2);
