// How well a frame bears out that an arm is at some place.
#pragma once

#include "recording/recording.h"
#include "recording/tracker/arm.h"

// All that is known of a filmed pendulum, in the tracker's pixels.
typedef struct {
    int rods;
    Planar pivot;
    double lengths[MAX_RODS];
    ArmLook looks[MAX_RODS];
    const Picture *room;
    double noise; // levels
} Apparatus;

// Where one of its rods is, when they have these angles (rad).
ArmPlace apparatus_place(const Apparatus *apparatus, const double *angles, int rod);

// Both run from 0 to 1.
typedef struct {
    // How much can be judged: not what is hidden, or lies before its own colour.
    double visible;
    // How much shows the arm. Blur spreads this out, but does not move its middle.
    double seen;
} Match;

// Of one pixel, where something of `colour` may have come before what lies `behind`.
Match match_pixel(Rgb pixel, Rgb colour, Rgb behind, double noise);

typedef enum { MATCH_FINE = 1, MATCH_ROUGH = 4 } MatchStride;

// `other` is the place of the other arm, or NULL if that is not known.
Match match_arm(const Apparatus *apparatus, const Picture *frame, int rod, const ArmPlace *place,
                const ArmPlace *other, MatchStride stride);
