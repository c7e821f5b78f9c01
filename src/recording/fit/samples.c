#include "recording/fit/samples.h"

#include "base/memory.h"
#include "base/util.h"
#include "physics/real_functions.h"
#include "recording/fit/robust.h"

#include <stdlib.h>

enum { SLICE = 1024, MARGIN = 8, PROBES = 2000, PER_PACE = 25 };

Samples samples_create(const Recording *recording, const Markers *markers, double unit) {
    return (Samples){.recording = recording,
                     .markers = markers,
                     .unit = unit,
                     .rods = markers ? markers->rods : recording->rods,
                     .lag = 1,
                     .items = memory_unset(recording->count, sizeof(Sample)),
                     .count = recording->count,
                     .pace = NAN};
}

void samples_destroy(Samples *samples) {
    free(samples->items);
    *samples = (Samples){0};
}

double samples_rod_angle(Planar from, Planar to) {
    return real_angle(to.x - from.x, from.y - to.y);
}

static Sample sample_of(const Samples *samples, size_t index) {
    const RecordedFrame *frame = &samples->recording->frames[index];
    Sample sample = {frame->t, frame->take, {NAN, NAN}, 1};
    Planar joints[MAX_JOINTS];
    if (samples->markers) {
        markers_joints(samples->markers, frame, joints);
        sample.radius = real_hypot(joints[1].x - joints[0].x, joints[1].y - joints[0].y) /
                        samples->markers->lengths[0];
    }
    for (int rod = 0; rod < samples->rods; rod++) {
        const double angle = samples->markers ? samples_rod_angle(joints[rod], joints[rod + 1])
                                              : frame->angles[rod] * samples->unit;
        sample.angles[rod] = isfinite(angle + sample.radius) ? wrapped(angle) : NAN;
    }
    return sample;
}

static double step_between(const Samples *samples, const Sample *a, const Sample *b) {
    const double upper = fabs(wrapped(b->angles[0] - a->angles[0]));
    return samples->rods == 1 ? upper : fmax(upper, fabs(wrapped(b->angles[1] - a->angles[1])));
}

// A frame shown twice stands still between two that move on in one direction.
static bool is_repeat(const Samples *samples, const Sample *four) {
    const double step = step_between(samples, &four[1], &four[2]);
    const double before = step_between(samples, &four[0], &four[1]);
    const double after = step_between(samples, &four[2], &four[3]);
    return step < 0.1 * before && step < 0.1 * after && before > radians(0.2) &&
           step_between(samples, &four[0], &four[3]) > 0.9 * (before + after);
}

static void read_frames(Samples *samples, size_t first, size_t end) {
    Sample four[4];
    for (size_t i = 0; i < 3; i++) {
        const size_t index = first + i < 2 ? 0 : first + i - 2;
        four[i + 1] = sample_of(samples, index);
    }
    for (size_t i = first; i < end; i++) {
        four[0] = four[1];
        four[1] = four[2];
        four[2] = four[3];
        four[3] = sample_of(samples, i + 1 < samples->count ? i + 1 : i);
        samples->items[i] = four[2];
        if (is_repeat(samples, four)) {
            samples->items[i].angles[0] = NAN;
            samples->items[i].angles[1] = NAN;
        }
    }
}

// The nearest sample with that angle on one `side` (±1), if it is near.
static const Sample *neighbour(const Samples *samples, const Sample *from, int rod, int side) {
    const ptrdiff_t index = from ? from - samples->items : 0;
    for (ptrdiff_t i = index + side; from && llabs(i - index) <= 4; i += side) {
        if (i < 0 || (size_t)i >= samples->count || samples->items[i].take != from->take) {
            break;
        }
        if (!isnan(samples->items[i].angles[rod])) {
            return &samples->items[i];
        }
    }
    return NULL;
}

static double miss_of_line(const Sample *a, const Sample *b, const Sample *at, int rod) {
    if (!a || !b) {
        return NAN;
    }
    const double slope = wrapped(b->angles[rod] - a->angles[rod]) / (b->t - a->t);
    return fabs(wrapped(at->angles[rod] - a->angles[rod] - slope * (at->t - a->t)));
}

// The least of three, so that the neighbours of a wrong point are not blamed for it.
static double miss_of(const Samples *samples, const Sample *at, int rod) {
    const Sample *before = neighbour(samples, at, rod, -1);
    const Sample *after = neighbour(samples, at, rod, 1);
    return fmin(miss_of_line(before, after, at, rod),
                fmin(miss_of_line(before, neighbour(samples, before, rod, -1), at, rod),
                     miss_of_line(after, neighbour(samples, after, rod, 1), at, rod)));
}

static void drop_wrong_points(Samples *samples, size_t first, size_t end, int rod) {
    double misses[SLICE + 2 * MARGIN];
    for (size_t i = 0; i < COUNT_OF(misses); i++) {
        const bool exists = first + i >= MARGIN && first + i - MARGIN < samples->count;
        misses[i] = exists ? miss_of(samples, &samples->items[first + i - MARGIN], rod) : NAN;
    }
    for (size_t i = 0; i < end - first; i++) {
        double near[2 * MARGIN + 1];
        int count = 0;
        for (size_t j = 0; j < COUNT_OF(near); j++) {
            near[count] = misses[i + j];
            count += isnan(near[count]) ? 0 : 1;
        }
        const double miss = misses[i + MARGIN];
        if (miss > radians(1) && miss > 10 * robust_median(near, count)) {
            samples->items[first + i].angles[rod] = NAN;
        }
    }
}

// The sum of all, with the largest few cut down to the size of the next.
static double tamed_sum(double *values, int count) {
    const double limit = robust_quantile(values, count, 0.97);
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += fmin(values[i], limit);
    }
    return sum;
}

// The size of second differences over that of first ones, for the rods' directions `lag` samples
// apart. A swing or a whirl of ω rad/s gives 2 sin(ω × the lag's time / 2), and noise √3.
static double bend_ratio(const Samples *samples, size_t lag) {
    double firsts[PROBES * MAX_RODS];
    double seconds[PROBES * MAX_RODS];
    int count = 0;
    for (size_t i = lag; i + lag < samples->count; i += samples->count / PROBES + 1) {
        const Sample *at = &samples->items[i];
        for (int rod = 0; rod < samples->rods && at[-(ptrdiff_t)lag].take == at[lag].take; rod++) {
            const Planar back =
                planar_rod(1, samples->items[i - lag].angles[rod] - at->angles[rod]);
            const Planar ahead = planar_rod(1, at[lag].angles[rod] - at->angles[rod]);
            const Planar bend = {back.x + ahead.x, back.y + ahead.y + 2};
            firsts[count] = 2 + back.y + ahead.y;
            seconds[count] = planar_dot(bend, bend);
            count += isfinite(firsts[count]) ? 1 : 0;
        }
    }
    return count < 8 ? NAN : sqrt(tamed_sum(seconds, count) / tamed_sum(firsts, count));
}

static double usual_interval(const Samples *samples) {
    double intervals[PROBES];
    int count = 0;
    for (size_t i = 1; i < samples->count; i += samples->count / PROBES + 1) {
        intervals[count++] = samples->items[i].t - samples->items[i - 1].t;
    }
    return robust_median(intervals, count);
}

// Tries longer and longer lags, until the ratio has left the noise behind and risen to about 1.
static bool try_lag(Samples *samples) {
    const double ratio = bend_ratio(samples, samples->lag);
    if (ratio < 1.3 && ratio > 0.85 && ratio > samples->last_ratio && samples->lag > 1) {
        samples->pace = (double)samples->lag * samples->interval / (2 * real_asin(ratio / 2));
        return true;
    }
    if (ratio >= 1.3 && samples->last_ratio < 1.3 && samples->lag > 1) {
        const size_t last_lag = samples->lag * 3 / 4;
        samples->pace =
            (double)last_lag * samples->interval / (2 * real_asin(samples->last_ratio / 2));
        return true;
    }
    if (!isnan(ratio) || samples->lag == 1) {
        samples->last_ratio = ratio;
    }
    samples->lag += samples->lag / 3 + 1;
    return 5 * samples->lag >= samples->count;
}

// The mean of a group with nothing lost, or else one of them.
static Sample merged(const Sample *group, size_t count, int rods) {
    Sample mean = group[0];
    for (size_t i = 1; i < count; i++) {
        mean.t += (group[i].t - group[0].t) / (double)count;
        mean.radius += (group[i].radius - group[0].radius) / (double)count;
        for (int rod = 0; rod < rods; rod++) {
            mean.angles[rod] +=
                wrapped(group[i].angles[rod] - group[0].angles[rod]) / (double)count;
        }
    }
    if (!isnan(mean.angles[0] + mean.angles[rods - 1])) {
        return mean;
    }
    size_t chosen = 0;
    while (chosen + 1 < count && isnan(group[chosen].angles[0] + group[chosen].angles[rods - 1])) {
        chosen++;
    }
    return group[chosen];
}

static bool thin(Samples *samples) {
    const double span = samples->pace / PER_PACE;
    if (!(span > 1.5 * samples->interval)) {
        return true;
    }
    for (int done = 0; done < SLICE && samples->cursor < samples->count; done++) {
        const Sample *group = &samples->items[samples->cursor];
        size_t count = 1;
        while (samples->cursor + count < samples->count && group[count].take == group->take &&
               group[count].t - group->t < span) {
            count++;
        }
        samples->items[samples->thinned++] = merged(group, count, samples->rods);
        samples->cursor += count;
    }
    if (samples->cursor < samples->count) {
        return false;
    }
    samples->count = samples->thinned;
    samples->interval = usual_interval(samples);
    return true;
}

bool samples_work(Samples *samples) {
    const size_t first = samples->cursor;
    const size_t end = first + SLICE < samples->count ? first + SLICE : samples->count;
    bool finished = end == samples->count;
    switch (samples->stage) {
    case SAMPLES_READING:
        read_frames(samples, first, end);
        samples->cursor = end;
        break;
    case SAMPLES_CLEANING:
        for (int rod = 0; rod < samples->rods; rod++) {
            drop_wrong_points(samples, first, end, rod);
        }
        samples->cursor = end;
        break;
    case SAMPLES_TIMING:
        samples->interval = usual_interval(samples);
        finished = try_lag(samples);
        break;
    case SAMPLES_THINNING:
        finished = thin(samples);
        break;
    case SAMPLES_READY:
        return true;
    }
    if (finished) {
        samples->stage++;
        samples->cursor = 0;
    }
    return samples->stage == SAMPLES_READY;
}

size_t samples_before(const Samples *samples, double t) {
    size_t low = 0;
    size_t high = samples->count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (samples->items[middle].t <= t) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}
