// The table of a run, as `run`, `--record` and the window's export all write it.
#pragma once

#include "sim/run.h"

#include <stdio.h>

typedef struct {
    bool twin, forces;
} RunColumns;

void run_table_header(FILE *stream, RunColumns columns);
void run_table_row(FILE *stream, RunColumns columns, const Sample *sample);
