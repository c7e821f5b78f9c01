#include "recording/fit/cutting.h"

#include "base/util.h"
#include "recording/fit/held.h"

enum { SLICE = 200 };

double cutting_span(const Samples *samples) {
    return fmax(2.5 * samples->pace, 7.5 * samples->interval);
}

static size_t end_within(const Samples *samples, size_t first, double span) {
    const Sample *items = samples->items;
    size_t end = first + 1;
    while (end < samples->count && items[end].take == items[first].take &&
           items[end].t - items[first].t < span) {
        end++;
    }
    return end;
}

// What is left at the end of a take goes with the last piece, unless it can stand alone.
static size_t add_from(Shooting *shooting, size_t first, double span) {
    const Samples *samples = shooting->target.samples;
    size_t end = end_within(samples, first, span);
    const size_t longest = end_within(samples, first, 1.6 * span);
    if (longest == samples->count || samples->items[longest].take != samples->items[first].take) {
        end = longest;
    }
    Piece piece;
    if (piece_begin(&piece, &shooting->target, first, end)) {
        shooting_add(shooting, &piece);
    }
    return end;
}

void cutting_add_some(Shooting *shooting, const Excerpts *excerpts, double span) {
    const Samples *samples = shooting->target.samples;
    const int count = excerpts->count < CUTTING_SOME ? excerpts->count : CUTTING_SOME;
    size_t end = 0;
    for (int i = 0; i < count && end < samples->count; i++) {
        const double t = excerpts->items[i * excerpts->count / count].t;
        if (t >= samples->items[end].t) {
            const size_t first = samples_before(samples, t - span / 2);
            end = add_from(shooting, first > end ? first : end, span);
        }
    }
}

bool cutting_add_all(Shooting *shooting, double span, size_t *cursor) {
    const size_t count = shooting->target.samples->count;
    for (int done = 0; done < SLICE && *cursor < count; done++) {
        *cursor = add_from(shooting, *cursor, span);
    }
    return *cursor == count;
}

// Whether piece `index` is used, and carries on from the one before.
static bool carries_on(const Shooting *shooting, size_t index) {
    const Piece *pieces = shooting->pieces;
    return index < shooting->count && pieces[index].is_used &&
           held_are_joined(&pieces[index - 1], &pieces[index], shooting->target.samples);
}

// The last three of a run are joined together, so that none stays short.
bool cutting_add_pairs(Shooting *shooting, const Shooting *shorter, size_t *cursor) {
    for (int done = 0; done < SLICE && *cursor < shorter->count; done++) {
        Piece piece = shorter->pieces[(*cursor)++];
        if (!piece.is_used) {
            continue;
        }
        for (int joined = 1;
             carries_on(shorter, *cursor) && (joined == 1 || !carries_on(shorter, *cursor + 1));
             joined++) {
            piece.end = shorter->pieces[(*cursor)++].end;
        }
        const size_t middle = (piece.first + piece.end) / 2;
        piece.t = shooting->target.samples->items[middle].t;
        piece.swing = shorter->target.comparisons[middle].swing;
        piece.is_rough = true;
        piece.motion = piece_motion(&piece, shooting->target.samples);
        shooting_add(shooting, &piece);
    }
    return *cursor == shorter->count;
}
