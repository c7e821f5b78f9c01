// The comparison as a table: a row for each frame, with measured and model angles and their
// difference. What is lost, or comes before the model's release, is an empty cell.
#pragma once

#include "export/csv.h"
#include "sim/race.h"

// It has its own copy of the numbers. A zeroed one is empty.
typedef struct {
    int rods;
    double *cells; // owned
    size_t row_count;
} RaceTable;

// The race must have a model.
RaceTable race_table_create(const Race *race);
void race_table_destroy(RaceTable *table);

void race_table_header(Csv csv, const RaceTable *table);
void race_table_row(Csv csv, const RaceTable *table, size_t row);

// All of the above.
void race_table_write(Csv csv, const Race *race);
