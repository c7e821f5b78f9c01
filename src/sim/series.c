#include "sim/series.h"

#include "base/memory.h"
#include "physics/methods/method.h"

#include <stdlib.h>
#include <string.h>

// A stored point is these, then the positions, the rates, and what the method and the system keep.
enum { STORED_TIME, STORED_HEAT, STORED_WORK, STORED_STATE };

// A precise motion adds only its time to that. It is stepped on from the last knot that was kept.
enum { POINTS_FOR_KNOT = 32 };

static size_t particles_size(const Pendulum *pendulum) {
    return method_row(pendulum->method)->place_particles ? sizeof(Particles) : 0;
}

static size_t point_size(const Pendulum *pendulum) {
    const size_t numbers = STORED_STATE + 2 * (size_t)pendulum->coordinates.count;
    return numbers * sizeof(double) + particles_size(pendulum) + pendulum->system->memory_size +
           (pendulum->method == METHOD_PRECISE ? sizeof(DoubleDouble) : 0);
}

static size_t knot_capacity(const Series *series) {
    return (size_t)(series->capacity / POINTS_FOR_KNOT) + 2;
}

static PreciseKnot *stored_knot(const Series *series, int64_t index) {
    return &series->knots[(size_t)(index / POINTS_FOR_KNOT) % knot_capacity(series)];
}

static void *stored_point(const Series *series, int64_t index) {
    return series->ring + (size_t)(index % series->capacity) * series->point_size;
}

static void *stored_precise_time(const Series *series, int64_t index) {
    return (unsigned char *)stored_point(series, index) + series->point_size - sizeof(DoubleDouble);
}

static void add_part(Series *series, const Pendulum *pendulum) {
    series->parts = memory_reserve(series->parts, &series->part_capacity, series->part_count + 1,
                                   sizeof(SeriesPart));
    series->parts[series->part_count++] = (SeriesPart){series->end, *pendulum};
}

// The index of the part that a point belongs to.
static size_t part_of(const Series *series, int64_t index) {
    size_t low = 0;
    size_t high = series->part_count - 1;
    while (low < high) {
        const size_t middle = high - (high - low) / 2;
        if (series->parts[middle].first <= index) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

void series_restart(Series *series, const Pendulum *pendulum, int64_t capacity) {
    const size_t size = point_size(pendulum);
    if (size != series->point_size || capacity != series->capacity) {
        free(series->ring);
        series->ring = memory_unset((size_t)capacity, size);
        series->point_size = size;
        series->capacity = capacity;
    }
    free(series->knots);
    series->knots = pendulum->method == METHOD_PRECISE
                        ? memory_unset(knot_capacity(series), sizeof(PreciseKnot))
                        : NULL;
    series->first = 0;
    series->end = 0;
    series->part_count = 0;
    add_part(series, pendulum);
}

void series_destroy(Series *series) {
    free(series->ring);
    free(series->knots);
    free(series->parts);
    *series = (Series){0};
}

size_t series_slots_used(const Series *series) {
    return (size_t)(series->first > 0 ? series->capacity : series->end);
}

Series series_copy(const Series *series) {
    Series copy = *series;
    if (series->ring) {
        copy.ring = memory_unset((size_t)series->capacity, series->point_size);
        copy.parts = memory_zeroed(series->part_capacity, sizeof(SeriesPart));
        memcpy(copy.ring, series->ring, series_slots_used(series) * series->point_size);
        memcpy(copy.parts, series->parts, series->part_count * sizeof(SeriesPart));
    }
    if (series->knots) {
        const size_t used =
            series->first > 0 ? knot_capacity(series) : (size_t)(series->end / POINTS_FOR_KNOT) + 1;
        copy.knots = memory_unset(knot_capacity(series), sizeof(PreciseKnot));
        memcpy(copy.knots, series->knots, used * sizeof(PreciseKnot));
    }
    return copy;
}

void series_change(Series *series, int64_t end, const Pendulum *pendulum) {
    const size_t expired = part_of(series, series->first - SERIES_MARGIN);
    if (expired > 0) {
        series->part_count -= expired;
        memmove(series->parts, series->parts + expired, series->part_count * sizeof(SeriesPart));
    }
    while (series->part_count > 0 && series->parts[series->part_count - 1].first >= end) {
        series->part_count--;
    }
    series->end = end;
    add_part(series, pendulum);
}

void series_append(Series *series, double t, const Motion *motion) {
    const SeriesPart *part = &series->parts[series->part_count - 1];
    const Pendulum *pendulum = &part->pendulum;
    const int count = pendulum->coordinates.count;
    double *numbers = stored_point(series, series->end);
    numbers[STORED_TIME] = t;
    numbers[STORED_HEAT] = motion->heat;
    numbers[STORED_WORK] = motion->work;
    for (int i = 0; i < count; i++) {
        numbers[STORED_STATE + i] = motion->state.q[i];
        numbers[STORED_STATE + count + i] = motion->state.v[i];
    }
    unsigned char *rest = (unsigned char *)&numbers[STORED_STATE + 2 * count];
    memcpy(rest, &motion->particles, particles_size(pendulum));
    memcpy(rest + particles_size(pendulum), &motion->memory, pendulum->system->memory_size);
    if (series->knots) {
        memcpy(stored_precise_time(series, series->end), &motion->precise.t, sizeof(DoubleDouble));
        if (series->end % POINTS_FOR_KNOT == 0 || series->end == part->first) {
            *stored_knot(series, series->end) = motion->precise.knot;
        }
    }

    series->end++;
    if (series->end - series->first > series->capacity - SERIES_MARGIN) {
        series->first++;
    }
}

double series_time(const Series *series, int64_t index) {
    const double *numbers = stored_point(series, index);
    return numbers[STORED_TIME];
}

const SeriesPart *series_part(const Series *series, int64_t index) {
    return &series->parts[part_of(series, index)];
}

void series_read(const Series *series, int64_t index, SeriesPoint *point) {
    const Pendulum *pendulum = &series->parts[part_of(series, index)].pendulum;
    const int count = pendulum->coordinates.count;
    const double *numbers = stored_point(series, index);
    Motion *motion = &point->motion;
    point->pendulum = pendulum;
    point->t = numbers[STORED_TIME];
    motion->heat = numbers[STORED_HEAT];
    motion->work = numbers[STORED_WORK];
    for (int i = 0; i < count; i++) {
        motion->state.q[i] = numbers[STORED_STATE + i];
        motion->state.v[i] = numbers[STORED_STATE + count + i];
    }
    const unsigned char *rest = (const unsigned char *)&numbers[STORED_STATE + 2 * count];
    memcpy(&motion->particles, rest, particles_size(pendulum));
    memcpy(&motion->memory, rest + particles_size(pendulum), pendulum->system->memory_size);
}

Motion series_motion(const Series *series, int64_t index) {
    SeriesPoint point = {0};
    series_read(series, index, &point);
    if (series->knots) {
        memcpy(&point.motion.precise.t, stored_precise_time(series, index), sizeof(DoubleDouble));
        point.motion.precise.knot = *stored_knot(series, index);
    }
    return point.motion;
}

int64_t series_first(const Series *series) {
    return series->first;
}

int64_t series_after(const Series *series, double t) {
    int64_t low = series->first;
    int64_t high = series->end;
    while (low < high) {
        const int64_t middle = low + (high - low) / 2;
        if (series_time(series, middle) > t) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}
