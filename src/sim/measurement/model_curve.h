// The model's angles at each frame of a recording, from its release to the end of that take.
#pragma once

#include "sim/race.h"
#include "sim/run.h"

// A zeroed one is empty, and complete.
typedef struct {
    ModelFrame *frames; // owned; indexed as the recording's
    size_t first, end;  // of those that are filled
    size_t goal;        // where `end` is going
    Run run;
    double release;         // s
    double turns[MAX_RODS]; // rad: the whole turns that the recording has made before it
} ModelCurve;

// `recording` is a settled one, here and below.
void model_curve_restart(ModelCurve *curve, const Scene *scene, const Recording *recording);
void model_curve_destroy(ModelCurve *curve);

// Works for about that long. True once it is complete, or the motion has blown up.
bool model_curve_work(ModelCurve *curve, const Recording *recording, double seconds);
