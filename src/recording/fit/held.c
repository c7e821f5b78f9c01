#include "recording/fit/held.h"

#include "base/memory.h"
#include "base/util.h"

#include <stdlib.h>

static const double loosest = 0.3; // misfit of a free piece, over its motion

bool held_are_joined(const Piece *earlier, const Piece *later, const Samples *samples) {
    const Sample *last = &samples->items[earlier->end - 1];
    const Sample *next = &samples->items[later->first];
    return earlier->end == later->first && last->take == next->take &&
           next->t - last->t < last->t - samples->items[earlier->first].t;
}

static bool is_moving(const Piece *piece, double noise) {
    return piece->motion > fmax(2 * noise, radians(0.02));
}

// Whether there is a piece `offset` places away, with all between joined.
static bool reaches(const Piece *pieces, size_t count, size_t index, int offset,
                    const Samples *samples) {
    for (; offset > 0; offset--, index++) {
        if (index + 1 == count || !held_are_joined(&pieces[index], &pieces[index + 1], samples)) {
            return false;
        }
    }
    for (; offset < 0; offset++, index--) {
        if (index == 0 || !held_are_joined(&pieces[index - 1], &pieces[index], samples)) {
            return false;
        }
    }
    return true;
}

// A model that is still poor must have some pieces to improve on, so the best third always pass.
static double loosest_now(const Piece *pieces, size_t count, double noise, double *values) {
    int moving = 0;
    for (size_t i = 0; i < count; i++) {
        if (is_moving(&pieces[i], noise) && isfinite(pieces[i].misfit)) {
            values[moving++] = pieces[i].misfit / pieces[i].motion;
        }
    }
    return clamp(robust_quantile(values, moving, 0.33), loosest, 1);
}

static void judge_alone(Piece *pieces, size_t count, double noise, double *values) {
    const double limit = loosest_now(pieces, count, noise, values);
    int free = 0;
    for (size_t i = 0; i < count; i++) {
        Piece *piece = &pieces[i];
        piece->is_used = piece->misfit <= fmax(limit * piece->motion, 2 * noise);
        if (piece->is_used && is_moving(piece, noise)) {
            values[free++] = piece->misfit;
        }
    }
    // Lively pieces may miss by more than gentle ones, but only in proportion.
    const double usual = robust_median(values, free);
    for (size_t i = 0; i < count; i++) {
        if (pieces[i].misfit > fmax(4 * usual, 0.03 * pieces[i].motion)) {
            pieces[i].is_used = false;
        }
    }
}

// A faint run, such as the sway before a hand lifts the pendulum, tells nothing and is no release.
static void drop_faint_runs(Piece *pieces, size_t count, const Samples *samples) {
    double liveliest = 0;
    for (size_t i = 0; i < count; i++) {
        liveliest = fmax(liveliest, pieces[i].is_used ? pieces[i].motion : 0);
    }
    for (size_t first = 0, end = 1; first < count; first = end++) {
        double motion = pieces[first].motion;
        while (end < count && pieces[first].is_used && pieces[end].is_used &&
               held_are_joined(&pieces[end - 1], &pieces[end], samples)) {
            motion = fmax(motion, pieces[end++].motion);
        }
        for (size_t i = first; i < end && motion < 0.1 * liveliest; i++) {
            pieces[i].is_used = false;
        }
    }
}

void held_judge(Piece *pieces, size_t count, const Target *target, double noise) {
    double *values = memory_zeroed(count + 1, sizeof(double));
    bool *stays = memory_zeroed(count + 1, sizeof(bool));
    judge_alone(pieces, count, noise, values);
    // A hand passes through motions that a free pendulum could have too, but not for long.
    for (size_t i = 0; i < count; i++) {
        int votes = 0;
        bool moves = false;
        for (int offset = -2; offset <= 2; offset++) {
            if (reaches(pieces, count, i, offset, target->samples)) {
                const Piece *near = &pieces[i] + offset;
                votes += near->is_used ? 1 : -1;
                moves = moves || (near->is_used && abs(offset) < 2 && is_moving(near, noise));
            }
        }
        stays[i] = pieces[i].is_used && moves && votes >= 0;
    }
    for (size_t i = 0; i < count; i++) {
        pieces[i].is_used = stays[i];
    }
    drop_faint_runs(pieces, count, target->samples);
    free(values);
    free(stays);
}

Tally held_tally(const Piece *pieces, size_t count, const Target *target, double noise) {
    double *motions = memory_zeroed(count + 1, sizeof(double));
    double *misfits = memory_zeroed(count + 1, sizeof(double));
    Tally tally = {0};
    for (size_t i = 0; i < count; i++) {
        const Piece *piece = &pieces[i];
        bool is_followed = piece->is_used && is_moving(piece, noise) &&
                           piece->misfit <= fmax(loosest * piece->motion, 2 * noise);
        for (int offset = -1; offset <= 1; offset += 2) {
            if (reaches(pieces, count, i, offset, target->samples) && !piece[offset].is_used) {
                is_followed = false;
            }
        }
        tally.moving += is_moving(piece, noise) ? 1 : 0;
        tally.followed += is_followed ? 1 : 0;
        if (piece->is_used) {
            tally.samples += piece->end - piece->first;
            motions[tally.used] = piece->motion;
            misfits[tally.used++] = piece->misfit;
        }
    }
    tally.motion = robust_median(motions, (int)tally.used);
    tally.misfit = robust_median(misfits, (int)tally.used);
    free(motions);
    free(misfits);
    return tally;
}
