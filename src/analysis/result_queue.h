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
    bool outran_step; // with `blown_up`: it was a drive that spun the pendulum beyond its step
} ResultQueue;

void result_queue_add(ResultQueue *queue, Result result);

// False, with a note, if the motion has blown up or a drive has spun it beyond its step.
bool result_queue_check_spin(ResultQueue *queue, const Pendulum *pendulum, const State *state);

// What a drive did over a motion, J.
typedef struct {
    double work;
    double scale; // the largest pendulum_energy_scale on the way, the start's included
} EnergyIntake;

// Notes the energy error of a pendulum that has moved from `start` to `end`.
// One that makes heat is left out, since the instruments do not add up their heat.
void result_queue_note_drift(ResultQueue *queue, const Pendulum *pendulum, const State *start,
                             const State *end, EnergyIntake intake);

// Empties `from` into `to`.
void result_queue_move(ResultQueue *to, ResultQueue *from);

// Empties it but keeps its memory.
void result_queue_clear(ResultQueue *queue);
