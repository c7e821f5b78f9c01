// What a fit has found.
#pragma once

#include "recording/recording.h"
#include "scene/scene.h"

typedef struct {
    double value, error; // one standard error
} Estimate;

// Something for the user to check, as a command and as the window say it.
typedef struct {
    Text note, window_note;
} Caution;

enum { MOST_CAUTIONS = 2 };

// Only what angles can determine. A to E are the coefficients of TwoLinkModel.
typedef struct {
    int rods;
    Down down;                    // as given or found; unknown where only angles were measured
    LowerAngle lower;             // likewise; unknown where joints were
    AngleUnit angle_unit;         // likewise
    Planar pivot;                 // in the source's axes; NaN without joints
    double rod_lengths[MAX_RODS]; // in the source's unit; NaN without joints
    double tilt;                  // rad, of true down against the source's down, or its zero angle
    double skew;                  // rad, by which the lower rod's zero differs from that

    double released_at; // s: until then a hand held it
    double residual;    // rad, the median within the fitted pieces
    double predicts;    // s, the median time to a 10° error on motion that the fit has not seen
    bool predicts_is_least; // it seldom erred so far: `predicts` is the longest time checked
    Estimate l1;            // m
    double l2;              // m
    bool l2_is_guess;
    Estimate b_over_a, c_over_a, d_over_a, e_over_a; // for two rods; the last two in 1/s²
    Estimate period, damping; // for one: s at small angles; and 1/s, friction over inertia
    Scene scene;              // released at `released_at`
    int caution_count;
    Caution cautions[MOST_CAUTIONS];
} FitResult;
