// Tells the pieces in which the pendulum swings freely from those in which a hand holds it, it
// hangs at rest, or the tracking has gone wrong.
#pragma once

#include "recording/fit/piece.h"

// Over the pieces. Angles are medians over those that are used, in rad.
typedef struct {
    size_t moving;   // how many move by more than the noise
    size_t used;     // how many are used
    size_t followed; // how many move, and are followed by the model within a run of others that are
    size_t samples;  // in those that are used
    double motion, misfit;
} Tally;

// Sets which pieces are used. `noise` (rad) is the scatter of a sample.
void held_judge(Piece *pieces, size_t count, const Target *target, double noise);

Tally held_tally(const Piece *pieces, size_t count, const Target *target, double noise);

// Whether `later` carries on where `earlier` ends.
bool held_are_joined(const Piece *earlier, const Piece *later, const Samples *samples);
