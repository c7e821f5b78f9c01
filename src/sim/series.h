// One pendulum's motion at successive times: what trails and plots draw.
//
// A point takes room only for the coordinates in use. Everything else is computed from it, with the
// pendulum as it was at the time.
#pragma once

#include "physics/pendulum.h"

#include <stdint.h>

typedef struct {
    double t;                 // s
    const Pendulum *pendulum; // valid until the series next changes
    Motion motion;
} SeriesPoint;

// From the point `first` on, the motion is this pendulum's.
typedef struct {
    int64_t first;
    Pendulum pendulum;
} SeriesPart;

// Points are numbered from the restart. Only the last `capacity` can be read.
typedef struct {
    int64_t first, end; // of the points that can be drawn
    int64_t capacity;
    size_t point_size;   // bytes
    unsigned char *ring; // owned
    PreciseKnot *knots;  // owned: a ring with one for many points, if the motion began precise
    SeriesPart *parts;   // owned
    size_t part_count, part_capacity;
} Series;

// Empties it, to hold `capacity` points of `pendulum`. A zeroed Series is a valid start.
void series_restart(Series *series, const Pendulum *pendulum, int64_t capacity);
void series_destroy(Series *series);

// How many slots at the ring's beginning may hold points.
size_t series_slots_used(const Series *series);

// A copy with memory of its own.
Series series_copy(const Series *series);

// Drops the points from `end` on. Those that follow are of `pendulum`, which differs from the one
// before only in values that can change in mid-swing.
void series_change(Series *series, int64_t end, const Pendulum *pendulum);

void series_append(Series *series, double t, const Motion *motion);

double series_time(const Series *series, int64_t index); // s

// The part that a point belongs to, valid until the series next changes.
const SeriesPart *series_part(const Series *series, int64_t index);

// Sets only what the pendulum uses, so `point` must be zeroed or hold an earlier one of the series.
void series_read(const Series *series, int64_t index, SeriesPoint *point);

// The whole motion at a point. If that is of the last part, stepping on repeats every bit.
Motion series_motion(const Series *series, int64_t index);

// The oldest point that can be drawn. SERIES_MARGIN more stay readable before it, so that a
// recorder can copy points as they expire.
enum { SERIES_MARGIN = 2048 };
int64_t series_first(const Series *series);

// The first point from series_first on that is later than `t` (s), or `end`.
int64_t series_after(const Series *series, double t);
