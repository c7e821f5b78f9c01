// The measurements that a fit uses: the frames as angles, without repeats and lone wrong points,
// and no more densely than the motion needs.
#pragma once

#include "recording/fit/markers.h"
#include "recording/fit/model.h"

typedef struct {
    double t; // s
    int take;
    double angles[MAX_RODS]; // rad, from any zero and perhaps wrapped; NaN where lost
    double radius;           // of the upper rod's end, in lengths of that rod; 1 without joints
} Sample;

typedef enum {
    SAMPLES_READING,
    SAMPLES_CLEANING,
    SAMPLES_TIMING,
    SAMPLES_THINNING,
    SAMPLES_READY
} SamplesStage;

typedef struct {
    const Recording *recording;
    const Markers *markers; // NULL without joints
    double unit;            // rad, of measured angles
    int rods;
    SamplesStage stage;
    size_t cursor, lag, thinned;
    double last_ratio;

    Sample *items; // owned
    size_t count;
    double interval; // s, the usual one between two
    double pace;     // s, in which the motion goes through a radian of its phase; NaN for noise
} Samples;

// Borrows the recording and the markers.
Samples samples_create(const Recording *recording, const Markers *markers, double unit);
void samples_destroy(Samples *samples);

// One slice. True when they are ready.
bool samples_work(Samples *samples);

// The angle of the rod between two joints, from −y towards +x.
double samples_rod_angle(Planar from, Planar to);

// The last sample at or before time `t` (s), or else the first.
size_t samples_before(const Samples *samples, double t);
