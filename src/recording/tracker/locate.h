// Finds the arms in one frame. Each is sought all the way round its hinge, so no speed is too high
// and a lost arm is found again at once.
#pragma once

#include "recording/tracker/match.h"

// What the frames before suggest. It settles a doubt, but never stands in for evidence.
typedef struct {
    double angles[MAX_RODS];  // rad; NaN if they suggest nothing
    double spreads[MAX_RODS]; // rad
    double pull;              // the score that is lost by lying well outside that spread
} Expectation;

typedef struct {
    double angles[MAX_RODS]; // rad; NaN where lost
    double scores[MAX_RODS]; // up to nearly 1 for an arm that is sharp and in full view
} Sighting;

Sighting locate_arms(const Apparatus *apparatus, const Picture *frame, const Expectation *expected);
