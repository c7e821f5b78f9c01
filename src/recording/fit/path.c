#include "recording/fit/path.h"

#include "base/memory.h"
#include "base/util.h"

#include <stdlib.h>

enum { SLICE = 8192 };

Path path_create(const Shooting *shooting, double span) {
    const Samples *samples = shooting->target.samples;
    return (Path){.samples = samples,
                  .model = shooting->target.model,
                  .span = span,
                  .swings = memory_unset(samples->count, sizeof(Swing))};
}

void path_destroy(Path *path) {
    free(path->swings);
    *path = (Path){0};
}

bool path_is_free(const Path *path, size_t sample) {
    return !isnan(path->swings[sample].q[0]);
}

static void clear(Path *path, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        path->swings[i] = (Swing){.q = {NAN, NAN}};
    }
}

static Swing advanced(const Path *path, Swing swing, double span) {
    model_advance(&path->model, &swing, span, model_steps(&path->model, &swing, span));
    return swing;
}

static Swing carried(const Path *path, size_t from, size_t to) {
    const Sample *items = path->samples->items;
    return advanced(path, path->swings[from], items[to].t - items[from].t);
}

static double speed_of(const Swing *swing) {
    return fabs(swing->v[0]) + fabs(swing->v[1]);
}

// Walks from the free sample `from` towards `limit`, for as long as the model stays with the
// measurements. Returns the last at which it did, and whether they then parted.
static size_t walk(Path *path, const Target *target, size_t from, size_t limit, bool *parted) {
    const Sample *items = path->samples->items;
    size_t last = from;
    int strikes = 0;
    for (size_t i = from; i != limit && strikes < 3;) {
        const size_t next = limit > from ? i + 1 : i - 1;
        if (items[next].take != items[from].take ||
            fabs(items[next].t - items[from].t) > 2 * path->span) {
            break;
        }
        path->swings[next] = carried(path, i, next);
        i = next;
        double misses[CHANNELS];
        target_compare(target, &items[i], &path->swings[i], misses);
        const double worst = fmax(fabs(misses[0]) / fmax(5 * target->sigmas[0], radians(0.2)),
                                  fabs(misses[1]) / fmax(5 * target->sigmas[1], radians(0.2)));
        if (worst <= 1) {
            last = i;
            strikes = 0;
        } else if (worst > 1) {
            strikes++;
        }
    }
    *parted = strikes > 0;
    return last;
}

// Pieces are cut without regard to the release, which lies within this one or the one before.
// Run backwards, the model passes through the rest from which a hand let go, and only then parts
// from the measurements.
static void find_release(Path *path, const Target *target, const Piece *piece, size_t earliest) {
    const double t = path->samples->items[piece->first].t + path->span / 2;
    const size_t within = samples_before(path->samples, t);
    const size_t from = within < piece->end ? within : piece->end - 1;
    bool parted = false;
    size_t release = walk(path, target, from, earliest, &parted);
    size_t slowest = release;
    double fastest = 0;
    for (size_t i = release; i < piece->end; i++) {
        const double speed = speed_of(&path->swings[i]);
        fastest = fmax(fastest, speed);
        if (i == slowest + 1 && speed < speed_of(&path->swings[slowest])) {
            slowest = i;
        }
    }
    if (parted && speed_of(&path->swings[slowest]) < 0.25 * fastest) {
        release = slowest;
    }
    clear(path, earliest, release);
    if (earliest == 0) {
        path->release = release;
    }
}

// Whether only a short loss of tracking lies between the path so far and this piece.
static bool carries_on(const Path *path, const Piece *piece) {
    const Sample *next = &path->samples->items[piece->first];
    const Sample *last = &path->samples->items[path->filled > 0 ? path->filled - 1 : 0];
    return path->filled > 0 && last->take == next->take && next->t - last->t < 1.6 * path->span;
}

static void add_piece(Path *path, const Target *target, const Piece *piece) {
    const bool joins = carries_on(path, piece);
    // Whole turns are added so that the angles go on from the last piece, or start within one.
    Swing expected = {0};
    if (joins) {
        for (size_t i = path->filled; i <= piece->first; i++) {
            path->swings[i] = carried(path, i - 1, i);
        }
        expected = path->swings[piece->first];
    } else {
        clear(path, path->filled, piece->first);
    }
    for (size_t i = piece->first; i < piece->end; i++) {
        path->swings[i] = target->comparisons[i].swing;
        for (int rod = 0; rod < MAX_RODS; rod++) {
            const double ahead = expected.q[rod] - target->comparisons[piece->first].swing.q[rod];
            path->swings[i].q[rod] += 2 * PI * round(ahead / (2 * PI));
        }
    }
    if (!joins) {
        find_release(path, target, piece, path->filled);
    }
    path->filled = piece->end;
}

bool path_work(Path *path, const Shooting *shooting) {
    const size_t before = path->filled;
    while (path->cursor < shooting->count && path->filled - before < SLICE) {
        const Piece *piece = &shooting->pieces[path->cursor++];
        if (piece->is_used) {
            add_piece(path, &shooting->target, piece);
        }
    }
    if (path->cursor < shooting->count) {
        return false;
    }
    bool parted = false;
    const size_t count = path->samples->count;
    clear(path, walk(path, &shooting->target, path->filled - 1, count - 1, &parted) + 1, count);
    return true;
}

bool path_swing_at(const Path *path, double t, Swing *swing) {
    const Samples *samples = path->samples;
    size_t nearest = samples_before(samples, t);
    const size_t next = nearest + 1 < samples->count ? nearest + 1 : nearest;
    const Sample *items = samples->items;
    const bool is_between = next != nearest && t >= items[nearest].t &&
                            path_is_free(path, nearest) && path_is_free(path, next) &&
                            items[next].take == items[nearest].take &&
                            items[next].t - items[nearest].t < 1.6 * path->span;
    nearest = items[next].t - t < t - items[nearest].t ? next : nearest;
    if (!path_is_free(path, nearest) ||
        (!is_between && !(fabs(t - items[nearest].t) <= samples->interval))) {
        return false;
    }
    *swing = advanced(path, path->swings[nearest], t - items[nearest].t);
    return true;
}
