// What the commands of the instruments share: measure, then write tables, pictures and results.
#pragma once

#include "cli/outputs.h"

typedef struct {
    InstrumentKind slot;
    void (*table)(FILE *stream, const Results *results);
    void (*results)(const Results *results); // to standard output
    ViewDraw *view;                          // for pictures; NULL for the window's
} Measurement;

bool measurement_run(const Measurement *measurement, const Request *request, const Scene *scene,
                     Error *error);

// A row for each mark: `lead` unless it is NaN, the time, so many of its values, and `tail` if any.
void measurement_write_trace(FILE *stream, const DataSeries *trace, double lead, int values,
                             const double *tail);

// Says on standard error why a result does not exist.
void measurement_note(const char *reason);
