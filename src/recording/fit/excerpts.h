// Short smoothed stretches from wherever the recording is lively. The fit's start comes from them.
#pragma once

#include "recording/fit/samples.h"

enum { EXCERPT_POINTS = 13, MAX_EXCERPTS = 240 };

typedef struct {
    double t;                     // s, of its middle
    Swing swings[EXCERPT_POINTS]; // as measured, at even times
    double noise;                 // rad
} Excerpt;

typedef struct {
    double spacing; // s between the points of one
    double travel;  // rad: how far a rod turns within one, in the livelier parts
    double noise;   // rad, the scatter of a sample
    int planned, tried, count;
    double times[MAX_EXCERPTS];
    Excerpt items[MAX_EXCERPTS];
} Excerpts;

// The samples must have a pace.
void excerpts_plan(Excerpts *excerpts, const Samples *samples);

// One slice. True when all are taken.
bool excerpts_work(Excerpts *excerpts, const Samples *samples);
