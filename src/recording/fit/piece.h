// A stretch of samples so short that chaos cannot part the model from them. Each piece has a state
// of its own, and all share the model.
#pragma once

#include "recording/fit/robust.h"
#include "recording/fit/target.h"

typedef struct {
    size_t first, end; // its samples
    double t;          // s, near its middle
    Swing swing;       // then
    Swing proposed;    // for the model that is being tried
    double motion;     // rad, the spread of its angles
    double misfit;     // rad, of the model, against that
    bool is_used;
    bool is_rough; // its state is only a start, from which its ends may be far off
    double cost;
    double weights, curvatures; // of the loss, summed over its measurements

} Piece;

// The spread of its angles, rad. NaN if the samples are too few to tell a state.
double piece_motion(const Piece *piece, const Samples *samples);

// False if the samples are too few to tell a state.
bool piece_begin(Piece *piece, const Target *target, size_t first, size_t end);

// Finds the state that suits the target best, as `proposed`, and sets all that follows from it.
// Unless `normal` is NULL, adds to it the equations for a change of the unknowns, with the state
// following that change.
void piece_fit(Piece *piece, const Target *target, Normal *normal);
