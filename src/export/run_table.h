// The table of a run, as `run`, `--record` and the window's export all write it.
//
// Every table has the columns of two angles and two bodies. Where the pendulum has fewer, an angle
// or force is 0 and a body's end is the last body's. Any more come after all of those, and a
// drive's work last.
#pragma once

#include "export/csv.h"
#include "sim/run.h"

typedef enum {
    COLUMN_TIME,
    COLUMN_KINETIC,
    COLUMN_POTENTIAL,
    COLUMN_HEAT,
    COLUMN_WORK,
    COLUMN_SEPARATION,
    // Of a coordinate:
    COLUMN_POSITION,
    COLUMN_RATE,
    COLUMN_TWIN_POSITION,
    COLUMN_TWIN_RATE,
    COLUMN_FORCE,
    COLUMN_MOMENTUM,
    // Of a body:
    COLUMN_X,
    COLUMN_Y,
    COLUMN_TENSION,
    COLUMN_KINDS
} ColumnKind;

typedef struct {
    ColumnKind kind;
    int index;   // of the coordinate or body, from 0
    bool absent; // the pendulum lacks this angle
} RunColumn;

typedef struct {
    Coordinates coordinates;
    int body_count;
    int count;
    RunColumn list[COLUMN_KINDS * MAX_COORDINATES];
} RunColumns;

// With B's columns if the run has a twin, and the work if a drive acts or has acted. `forces` adds
// tensions, generalized forces and momenta.
RunColumns run_table_columns(const Run *run, bool forces);

void run_table_header(Csv csv, const RunColumns *columns);
void run_table_row(Csv csv, const RunColumns *columns, const Sample *sample);

// Copies a table from before a drive was switched on, and adds the work, which was 0. False if it
// cannot be read.
bool run_table_copy_with_work(FILE *from, Csv to);
