#include "recording/fit/cutting.h"

#include "base/util.h"
#include "recording/fit/held.h"

enum { SOME = 36, SLICE = 200 };

double cutting_span(const Samples *samples) {
    return fmax((samples->rods == 1 ? 4 : 2.5) * samples->pace, 7.5 * samples->interval);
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

void cutting_add_some(Shooting *shooting, const Glimpses *glimpses, double span) {
    const Samples *samples = shooting->target.samples;
    const int count = glimpses->count < SOME ? glimpses->count : SOME;
    size_t end = 0;
    for (int i = 0; i < count && end < samples->count; i++) {
        const double t = glimpses->items[i * glimpses->count / count].t;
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

bool cutting_add_pairs(Shooting *shooting, const Shooting *shorter, size_t *cursor) {
    const Samples *samples = shooting->target.samples;
    for (int done = 0; done < SLICE && *cursor < shorter->count; done++) {
        const Piece *earlier = &shorter->pieces[(*cursor)++];
        if (!earlier->is_used) {
            continue;
        }
        Piece piece = *earlier;
        const Piece *later = earlier + 1;
        if (*cursor < shorter->count && later->is_used &&
            held_are_joined(earlier, later, samples)) {
            piece.end = later->end;
            piece.t = samples->items[earlier->end - 1].t;
            piece.swing = shorter->target.comparisons[earlier->end - 1].swing;
            piece.motion = fmax(earlier->motion, later->motion);
            (*cursor)++;
        }
        shooting_add(shooting, &piece);
    }
    return *cursor == shorter->count;
}
