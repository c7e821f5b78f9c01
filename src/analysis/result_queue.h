// What workers have measured, on its way to the Results.
#pragma once

#include "analysis/data_series.h"
#include "physics/pendulum.h"

typedef struct {
    size_t index; // of the series or the cell
    bool is_summary;
    DataPoint point;
} Result;

// A zeroed one is empty. Its owner frees `list`.
typedef struct {
    Result *list;
    size_t count, capacity;
    double progress; // in items
    double drift;    // the largest energy error, over the energy scale
    bool blown_up;
} ResultQueue;

void result_queue_add(ResultQueue *queue, Result result);

// Notes the energy error of a pendulum that has moved from `start` to `end` and taken in `work`
// (J). One that makes heat is left out, since the instruments do not add up their heat.
void result_queue_note_drift(ResultQueue *queue, const Pendulum *pendulum, const State *start,
                             const State *end, double work);

// Empties `from` into `to`.
void result_queue_move(ResultQueue *to, ResultQueue *from);

// Empties it but keeps its memory.
void result_queue_clear(ResultQueue *queue);
