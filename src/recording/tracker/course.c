#include "recording/tracker/course.h"

#include "base/util.h"

enum { MEMORY = 6 }; // frames that are looked back over

// What a quick desk-top pendulum reaches.
static const double TOP_RATE = 25;          // rad/s
static const double TOP_ACCELERATION = 500; // rad/s²

static const double PULL = 0.25;
static const double PULL_BY_HAND = 0.8;

// The latest frame before `frame` in which that rod was found, or NULL.
static const CourseFrame *found_before(const Course *course, const CourseFrame *frame, int rod) {
    for (int back = 1; back <= MEMORY && back <= frame - course->frames; back++) {
        if (!isnan(frame[-back].angles[rod])) {
            return frame - back;
        }
    }
    return NULL;
}

Expectation course_expect(const Course *course, size_t frame) {
    Expectation expected = {.angles = {NAN, NAN}, .pull = PULL};
    const CourseFrame *now = &course->frames[frame];
    for (int rod = 0; rod < MAX_RODS; rod++) {
        const CourseFrame *last = found_before(course, now, rod);
        if (!last) {
            continue;
        }
        // What was wrong before a correction must not lead back to the same mistake.
        const CourseFrame *earlier = last->by_hand ? NULL : found_before(course, last, rod);
        const double ahead = now->t - last->t;
        expected.angles[rod] = last->angles[rod];
        expected.spreads[rod] = 0.3 + TOP_RATE * ahead;
        if (earlier) {
            const double behind = last->t - earlier->t;
            expected.angles[rod] +=
                wrapped(last->angles[rod] - earlier->angles[rod]) * ahead / behind;
            expected.spreads[rod] = 0.3 + TOP_ACCELERATION * ahead * (ahead + behind) / 2;
        }
        if (last->by_hand || (earlier && earlier->by_hand)) {
            expected.pull = PULL_BY_HAND;
        }
    }
    return expected;
}

// Pixels that the rods' ends move on the way to `frame`. NaN past the film's ends, and where lost.
static double step_to(const Course *course, const Apparatus *apparatus, size_t frame) {
    if (frame == 0 || frame >= course->count) {
        return NAN;
    }
    const CourseFrame *to = &course->frames[frame];
    double step = 0;
    for (int rod = 0; rod < apparatus->rods; rod++) {
        step += apparatus->lengths[rod] * fabs(wrapped(to->angles[rod] - to[-1].angles[rod]));
    }
    return step;
}

// Setting off from rest, or turning back, a step is at most half of the one beyond it.
static bool is_abrupt(double step, double beyond) {
    return step > 3 && step > 0.7 * beyond;
}

void course_find_repeats(const Course *course, const Apparatus *apparatus, bool *repeats) {
    const double unmoved = 0.35; // pixels
    for (size_t first = 0, last = 0; first < course->count; first = ++last) {
        while (step_to(course, apparatus, last + 1) < unmoved) {
            last++;
        }
        const bool halts = first > 0 && is_abrupt(step_to(course, apparatus, first),
                                                  step_to(course, apparatus, first - 1));
        const bool sets_off =
            is_abrupt(step_to(course, apparatus, last + 1), step_to(course, apparatus, last + 2));
        const size_t kept = first == 0 ? last : first;
        for (size_t i = first; i <= last; i++) {
            repeats[i] = (halts || sets_off) && i != kept && !course->frames[i].by_hand;
        }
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

void course_unwrap(Recording *recording) {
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
