// How the model is compared with one sample.
#pragma once

#include "recording/fit/samples.h"

// What is compared in each sample. All are in lengths of the rod, and so about radians.
typedef enum { CHANNEL_UPPER, CHANNEL_LOWER, CHANNEL_RADIUS, CHANNELS } Channel;

// Ways in which a picture bends angles, by an amount that depends on the pose and so does not
// average out. They are not fitted. A piece's normal equations have them after the unknowns, to
// tell how far they would move the result.
enum { WARPS = 7, UNKNOWNS_AND_WARPS = UNKNOWNS + WARPS };

// The model at one sample.
typedef struct {
    Swing swing;
    double misses[CHANNELS]; // measured less modelled; NaN where nothing was measured
} Comparison;

// What pieces are compared with, and how.
typedef struct {
    const Samples *samples;
    Model model;
    double sigmas[CHANNELS];
    Comparison *comparisons; // one for each sample; a piece sets its own
} Target;

// The upper rod as measured from the model's pivot, in lengths of that rod.
Planar target_upper_rod(const Model *model, const Sample *sample);

// Sets `misses` as in a Comparison.
void target_compare(const Target *target, const Sample *sample, const Swing *swing, double *misses);

// The columns of a row of derivatives: a piece's own state, and then the unknowns and the warps.
enum { OWN = 2 * MAX_RODS, COLUMNS = OWN + UNKNOWNS_AND_WARPS };

// Given how each column moves the model's angles, makes `rows` say how it lessens each miss.
void target_complete_rows(const Target *target, const Sample *sample, const Comparison *comparison,
                          double rows[CHANNELS][COLUMNS]);
