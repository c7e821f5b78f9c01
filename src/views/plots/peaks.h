// Finds the crests and troughs of a curve against time, more finely than it is sampled.
#pragma once

typedef struct {
    double (*value)(const void *context, double t); // NAN where there is no curve
    const void *context;
    double from, to; // s
    double step;     // s; the curve is read at its multiples
    double noise;    // a bend smaller than this, over two steps, makes no peak
} PeakSearch;

// The time of the crest or trough nearest to `t`, within `reach`; or NAN. All in s.
double peaks_nearest(const PeakSearch *search, double t, double reach);

// The time of the first crest from `t` on, or NAN.
double peaks_next_crest(const PeakSearch *search, double t);
