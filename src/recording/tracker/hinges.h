// Moves the pivot and the elbow from where they were clicked to where the arms really turn: a
// Gauss-Newton step on the pixels of many frames, each with angles of its own.
#pragma once

#include "recording/tracker/match.h"

// The pivot's x and y, the upper length, and a shift of each look along its arm.
enum { HINGE_UNKNOWNS = 3 + MAX_RODS };

// Normal equations, with the right side as their last column. A zeroed one is empty.
typedef struct {
    double rows[HINGE_UNKNOWNS][HINGE_UNKNOWNS + 1];
} HingeSums;

// Adds a frame in which every arm was found.
void hinges_add(HingeSums *sums, const Apparatus *apparatus, const Picture *frame,
                const double *angles);

void hinges_move(const HingeSums *sums, Apparatus *apparatus);
