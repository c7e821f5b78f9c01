// The moments of a run, every RUN_SAMPLE_S, for the last ten minutes or so.
#pragma once

#include "sim/run.h"
#include "sim/series.h"

enum { HISTORY_KEPT = 62000 };

// The parts of a Moment that belong to no one pendulum.
typedef struct {
    int64_t ticks;
    double energy_error, parted, horizon;
    double twin_energy_error, twin_horizon;
    double energy_scales[MAX_SHOWN];
} HistoryRow;

// Moments are numbered from the start of the run, as the points of each series are.
typedef struct {
    Series series[ROLE_COUNT]; // empty for a role that the run lacks
    HistoryRow *rows;          // owned; a ring
    int64_t first, end;        // of the moments on offer
} History;

// Empties it for a run that starts. A zeroed History is a valid start.
void history_restart(History *history, const Run *run);
void history_destroy(History *history);

// A copy with memory of its own.
History history_copy(const History *history);

// Drops the moments after the run's time, and takes the run's changed pendulums for those to come.
void history_change(History *history, const Run *run);

// Stops offering the moments before `first`, which is one of those on offer.
void history_expire(History *history, int64_t first);

void history_append(History *history, const Moment *moment);

// `index` is below `end`, and at most SERIES_MARGIN below `first`. To draw many, read a series.
double history_time(const History *history, int64_t index); // s
Moment history_moment(const History *history, int64_t index);
Sample history_sample(const History *history, int64_t index);

// The first moment later than `t` (s), or `end`.
int64_t history_after(const History *history, double t);
