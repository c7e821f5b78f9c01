// Short smoothed stretches from wherever the recording is lively. The fit's start comes from them.
#pragma once

#include "recording/fit/samples.h"

enum { GLIMPSE_POINTS = 13, MAX_GLIMPSES = 240 };

typedef struct {
    double t;                     // s, of its middle
    Swing swings[GLIMPSE_POINTS]; // as measured, at even times
    double noise;                 // rad
} Glimpse;

typedef struct {
    double spacing; // s between the points of one
    double travel;  // rad: how far a rod turns within one, in the livelier parts
    double noise;   // rad, the scatter of a sample
    int planned, tried, count;
    double times[MAX_GLIMPSES];
    Glimpse items[MAX_GLIMPSES];
} Glimpses;

// The samples must have a pace.
void glimpses_plan(Glimpses *glimpses, const Samples *samples);

// One slice. True when all are taken.
bool glimpses_work(Glimpses *glimpses, const Samples *samples);
