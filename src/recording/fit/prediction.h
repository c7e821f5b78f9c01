// How long the model predicts motion that it has not seen. It is fitted again to each half of the
// pieces, and released at moments in the other half, from a state found from earlier samples alone.
#pragma once

#include "recording/fit/path.h"

enum { RACES_PER_HALF = 12 };

typedef struct {
    double time; // s
    bool erred;  // else the motion to compare with ended first
} Race;

typedef struct {
    int half; // which one is raced in; 2 when done
    bool is_trained;
    Shooting training;
    size_t first, end; // the samples of that half
    int started, count;
    Race races[2 * RACES_PER_HALF];
} Prediction;

// One slice of a zeroed one. True when it is done.
bool prediction_work(Prediction *prediction, const Shooting *fitted, const Path *path);
void prediction_destroy(Prediction *prediction);

// The median time to an error of 10°. If `erred` is false, most races never came to one, and the
// time is only the longest that could be checked.
Race prediction_median(const Prediction *prediction);
