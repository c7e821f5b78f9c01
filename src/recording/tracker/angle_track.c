#include "recording/tracker/angle_track.h"

#include "base/util.h"

#include <string.h>

enum { MEMORY = 6 }; // frames that are looked over

typedef enum { BEFORE = -1, AFTER = 1 } Side;

// What a quick desk-top pendulum reaches.
static const double TOP_RATE = 25;            // rad/s
static const double TOP_ACCELERATION = 500;   // rad/s²
static const double START_ACCELERATION = 250; // rad/s², from rest

static const double PULL = 0.25;
static const double PULL_BY_HAND = 0.8;

// The nearest frame on that side in which the rod was found, or NULL.
static const AngleTrackFrame *found_beside(const AngleTrack *angle_track,
                                           const AngleTrackFrame *frame, int rod, Side side) {
    const AngleTrackFrame *last = &angle_track->frames[side == BEFORE ? 0 : angle_track->count - 1];
    for (int i = 0; i < MEMORY && frame != last; i++) {
        frame += side;
        if (!isnan(frame->angles[rod])) {
            return frame;
        }
    }
    return NULL;
}

static Expectation expect_from(const AngleTrack *angle_track, const AngleTrackFrame *now,
                               Side side) {
    Expectation expected = {.angles = {NAN, NAN}, .pull = PULL};
    for (int rod = 0; rod < MAX_RODS; rod++) {
        const AngleTrackFrame *next = found_beside(angle_track, now, rod, side);
        if (!next) {
            continue;
        }
        // What was wrong before a correction must not lead back to the same mistake.
        const AngleTrackFrame *beyond =
            next->by_hand ? NULL : found_beside(angle_track, next, rod, side);
        const double ahead = fabs(now->t - next->t);
        expected.angles[rod] = next->angles[rod];
        expected.spreads[rod] = 0.3 + TOP_RATE * ahead;
        if (beyond) {
            const double behind = fabs(next->t - beyond->t);
            expected.angles[rod] +=
                wrapped(next->angles[rod] - beyond->angles[rod]) * ahead / behind;
            expected.spreads[rod] = 0.3 + TOP_ACCELERATION * ahead * (ahead + behind) / 2;
        }
        if (next->by_hand || (beyond && beyond->by_hand)) {
            expected.pull = PULL_BY_HAND;
        }
    }
    return expected;
}

Expectation angle_track_expect(const AngleTrack *angle_track, size_t frame) {
    return expect_from(angle_track, &angle_track->frames[frame], BEFORE);
}

// The mean turn (rad) of the rods on the way to `frame`. NaN past the film's ends, and where lost.
static double step_to(const AngleTrack *angle_track, int rods, size_t frame) {
    if (frame == 0 || frame >= angle_track->count) {
        return NAN;
    }
    const AngleTrackFrame *to = &angle_track->frames[frame];
    double step = 0;
    for (int rod = 0; rod < rods; rod++) {
        step += fabs(wrapped(to->angles[rod] - to[-1].angles[rod])) / rods;
    }
    return step;
}

// Whether the step to `frame`, which is next to rest, is more than a pendulum can make. Setting off
// or turning back, that step is at most half of the one `beyond` it.
static bool is_abrupt(const AngleTrack *angle_track, int rods, double pixel, size_t frame,
                      size_t beyond) {
    const double step = step_to(angle_track, rods, frame);
    if (!(step > 3 * pixel)) {
        return false;
    }
    const double time = angle_track->frames[frame].t - angle_track->frames[frame - 1].t;
    return step > 0.7 * step_to(angle_track, rods, beyond) ||
           step > 3 * pixel + START_ACCELERATION * time * time / 2;
}

static void mark_repeats(const AngleTrack *angle_track, const Apparatus *apparatus,
                         bool *is_false) {
    const int rods = apparatus->rods;
    const double pixel = 1 / (apparatus->lengths[0] + apparatus->lengths[1]); // rad
    for (size_t first = 0, last = 0; first < angle_track->count; first = ++last) {
        while (step_to(angle_track, rods, last + 1) < 0.35 * pixel) {
            last++;
        }
        if (is_abrupt(angle_track, rods, pixel, first, first - 1) ||
            is_abrupt(angle_track, rods, pixel, last + 1, last + 2)) {
            for (size_t i = first; i <= last; i++) {
                is_false[i] = i != (first == 0 ? last : first);
            }
        }
    }
}

// At the edge of what hides it, a part of that may be taken for an arm.
static bool is_stray(const AngleTrack *angle_track, int rods, size_t index) {
    const AngleTrackFrame *frame = &angle_track->frames[index];
    if (index == 0 || index + 1 == angle_track->count ||
        !isnan(frame[-1].angles[rods - 1] + frame[1].angles[rods - 1])) {
        return false;
    }
    const Expectation near =
        expect_from(angle_track, frame, isnan(frame[-1].angles[rods - 1]) ? AFTER : BEFORE);
    for (int rod = 0; rod < rods; rod++) {
        if (fabs(wrapped(frame->angles[rod] - near.angles[rod])) > near.spreads[rod]) {
            return true;
        }
    }
    return false;
}

void angle_track_find_false(const AngleTrack *angle_track, const Apparatus *apparatus,
                            bool *is_false) {
    memset(is_false, 0, angle_track->count * sizeof(bool));
    mark_repeats(angle_track, apparatus, is_false);
    for (size_t i = 0; i < angle_track->count; i++) {
        is_false[i] = !angle_track->frames[i].by_hand &&
                      (is_false[i] || is_stray(angle_track, apparatus->rods, i));
    }
}

// rad/s from one frame to the next; NaN if either is lost or missing.
static double rate_after(const Recording *recording, size_t frame, int rod) {
    if (frame + 1 >= recording->count) {
        return NAN;
    }
    const RecordedFrame *from = &recording->frames[frame];
    return wrapped(from[1].angles[rod] - from->angles[rod]) / (from[1].t - from->t);
}

void angle_track_unwrap(Recording *recording) {
    const double longest_gap = 0.25; // s, over which the rates at its ends tell the turns
    for (int rod = 0; rod < recording->rods; rod++) {
        const RecordedFrame *last = NULL;
        double last_rate = NAN;
        for (size_t i = 0; i < recording->count; i++) {
            RecordedFrame *frame = &recording->frames[i];
            if (isnan(frame->angles[rod])) {
                continue;
            }
            if (last) {
                const double gap = frame->t - last->t;
                const double turn = gap * (last_rate + rate_after(recording, i, rod)) / 2;
                const bool bridges = frame - last > 1 && gap < longest_gap && !isnan(turn);
                const double expected = last->angles[rod] + (bridges ? turn : 0);
                frame->angles[rod] = expected + wrapped(frame->angles[rod] - expected);
                last_rate = (frame->angles[rod] - last->angles[rod]) / gap;
            }
            last = frame;
        }
    }
}
