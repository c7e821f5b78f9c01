#include "recording/film/frame_times.h"

#include "base/memory.h"
#include "base/util.h"
#include "recording/film/source.h"

#include <stdlib.h>

// A camera that falls behind its stated rate by less than this factor has kept true time.
static const double least_slowing = 1.5;

void frame_times_add(FrameTimes *times, double t) {
    times->t = memory_reserve(times->t, &times->capacity, times->count + 1, sizeof(double));
    times->t[times->count++] = t;
}

void frame_times_destroy(FrameTimes *times) {
    free(times->t);
    *times = (FrameTimes){0};
}

static int compare(const void *a, const void *b) {
    const double x = *(const double *)a;
    const double y = *(const double *)b;
    return (x > y) - (x < y);
}

void frame_times_sort(FrameTimes *times, double first) {
    if (times->count == 0) {
        return;
    }
    qsort(times->t, times->count, sizeof(double), compare);
    double earliest = first - FILM_SAME_TIME;
    size_t kept = 0;
    for (size_t i = 0; i < times->count; i++) {
        if (times->t[i] >= earliest) {
            earliest = times->t[i] + FILM_SAME_TIME;
            times->t[kept++] = times->t[i];
        }
    }
    times->count = kept;
}

size_t frame_times_on_show(const FrameTimes *times, double t) {
    size_t low = 0;
    size_t high = times->count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (times->t[middle] < t + FILM_SAME_TIME) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

size_t frame_times_nearest(const FrameTimes *times, double t) {
    const size_t i = frame_times_on_show(times, t);
    return i + 1 < times->count && times->t[i + 1] - t < t - times->t[i] ? i + 1 : i;
}

// The mean of the gaps near the median (s): dropped frames do not count, and rounding cancels.
static double usual_gap(const FrameTimes *times) {
    const size_t count = times->count - 1;
    double *gaps = memory_unset(count, sizeof(double));
    for (size_t i = 0; i < count; i++) {
        gaps[i] = times->t[i + 1] - times->t[i];
    }
    qsort(gaps, count, sizeof(double), compare);
    const double median = gaps[count / 2];
    double sum = 0;
    double near = 0;
    for (size_t i = 0; i < count; i++) {
        if (fabs(gaps[i] - median) <= 0.3 * median) {
            sum += gaps[i];
            near++;
        }
    }
    free(gaps);
    return sum / near;
}

// Some editors give every frame the same whole number of milliseconds, so that a camera's 30 frames
// a second play as 30.3. That would cost the lengths 2%. Returns that camera's rate, or NaN.
static double rate_before_rounding(double gap) {
    static const double rates[] = {24, 30, 60};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        if (fabs(gap - round(1000 / rates[i]) / 1000) < 1e-6) {
            return rates[i];
        }
    }
    return NAN;
}

void frame_times_describe(const FrameTimes *times, double shot_at, FilmFacts *facts) {
    const double span = times->t[times->count - 1] - times->t[0];
    const double gap = usual_gap(times);
    facts->duration = span + gap;
    facts->fps = (double)(times->count - 1) / span;
    const double slowing = shot_at * gap;
    const bool is_retimed = slowing > least_slowing || (slowing > 0 && slowing < 1 / least_slowing);
    facts->true_fps = facts->fps * (is_retimed ? slowing : rate_before_rounding(gap) * gap);
}
