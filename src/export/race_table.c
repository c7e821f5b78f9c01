#include "export/race_table.h"

#include "base/memory.h"

#include <stdlib.h>

// The time, and then each rod's measured angle, each one's model angle and each one's difference.
static int column_count(const RaceTable *table) {
    return 1 + 3 * table->rods;
}

static double *row_at(const RaceTable *table, size_t row) {
    return table->cells + row * (size_t)column_count(table);
}

RaceTable race_table_create(const Race *race) {
    const Recording *recording = fit_recording(race->measurement.fit);
    const int rods = recording->rods;
    RaceTable table = {.rods = rods, .row_count = recording->count};
    table.cells = memory_unset(table.row_count * (size_t)column_count(&table), sizeof(double));
    for (size_t i = 0; i < table.row_count; i++) {
        const RecordedFrame *frame = &recording->frames[i];
        const bool has_model = i >= race->model_first && i < race->model_end;
        double *row = row_at(&table, i);
        row[0] = frame->t;
        for (int rod = 0; rod < rods; rod++) {
            const double model = has_model ? race->model[i].angles[rod] : NAN;
            row[1 + rod] = frame->angles[rod];
            row[1 + rods + rod] = model;
            row[1 + 2 * rods + rod] = wrapped(model - frame->angles[rod]);
        }
    }
    return table;
}

void race_table_destroy(RaceTable *table) {
    free(table->cells);
    *table = (RaceTable){0};
}

void race_table_header(Csv csv, const RaceTable *table) {
    static const char *const stems[] = {"theta", "model_theta", "difference"};
    csv_print(csv, "t_s");
    for (int i = 0; i < COUNT_OF(stems); i++) {
        for (int rod = 0; rod < table->rods; rod++) {
            csv_print(csv, ",%s%d_rad", stems[i], rod + 1);
        }
    }
    csv_print(csv, "\n");
}

void race_table_row(Csv csv, const RaceTable *table, size_t row) {
    csv_row(csv, row_at(table, row), column_count(table));
}

void race_table_write(Csv csv, const Race *race) {
    RaceTable table = race_table_create(race);
    race_table_header(csv, &table);
    for (size_t row = 0; row < table.row_count; row++) {
        race_table_row(csv, &table, row);
    }
    race_table_destroy(&table);
}
