// The samples of a run, every RUN_SAMPLE_S, for the last ten minutes or so.
#pragma once

#include "sim/run.h"

// The ring holds a margin beyond what is offered, so a recorder can copy samples as they expire.
enum { HISTORY_KEPT = 62000, HISTORY_MARGIN = 2048 };

typedef struct {
    Sample *ring;       // owned
    int64_t first, end; // samples are numbered from the start of the run
} History;

void history_init(History *history);
void history_destroy(History *history);

void history_append(History *history, const Sample *sample);

// `index` is below `end`, and at most the margin below `first`.
const Sample *history_at(const History *history, int64_t index);

// The first sample later than `t` (s), or `end`.
int64_t history_after(const History *history, double t);
