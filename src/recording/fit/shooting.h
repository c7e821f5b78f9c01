// Multiple shooting: finds the model that suits all pieces best, by the method of Levenberg and
// Marquardt. A pass visits each piece once, so time grows with the recording and no faster.
#pragma once

#include "recording/fit/piece.h"

enum { MAX_BLOCKS = 20 };

// A zeroed one is empty.
typedef struct {
    Target target; // its comparisons are owned
    Piece *pieces; // owned, in order of time
    size_t count, capacity;
    double noise;         // rad, the scatter of a sample
    bool is_frictionless; // friction is held at zero

    int rounds; // left. Each judges the pieces anew, and then improves the model
    bool judges, is_assessing;
    int passes;
    size_t cursor;
    size_t used, visited; // pieces: how many are used, and how many of those this pass has had
    size_t block_count;
    Normal blocks[MAX_BLOCKS]; // of this pass, each for a run of the used pieces
    double cost, best_cost, damping;
    Normal best_normal;
    Model best;
} Shooting;

// Without pieces. `sigma` (rad) is a first idea of the misses.
Shooting shooting_create(const Samples *samples, const Model *model, double noise, double sigma);
// With the same model, and no pieces.
Shooting shooting_create_like(const Shooting *other);
void shooting_destroy(Shooting *shooting);

void shooting_add(Shooting *shooting, const Piece *piece);

// Readies that many rounds. With none it only improves the model, on the pieces used so far.
void shooting_begin(Shooting *shooting, int rounds);

// One slice. True when the rounds are over: the pieces then describe the target's model.
bool shooting_work(Shooting *shooting);

// What is known of the unknowns apart from the pieces.
Normal shooting_prior(const Shooting *shooting);

// The median size of the misses of channels `first` to `last` in the used pieces.
double shooting_median_miss(const Shooting *shooting, Channel first, Channel last);

// The standard deviation of one channel, allowing for what the pieces' states take up.
double shooting_sigma(const Shooting *shooting, Channel channel);
