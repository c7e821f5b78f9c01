// Runs an instrument for its command, and writes the tables, the pictures and the results.
#pragma once

#include "cli/outputs.h"

typedef struct {
    InstrumentKind instrument;
    void (*write_table)(Csv csv, const Results *results);
    void (*print_results)(const Results *results); // to standard output
    ViewDraw *view;                                // for pictures; NULL for the window's
    bool shows_spectrum;  // its picture also needs the Lyapunov spectrum, over the usual duration
    bool shows_attractor; // likewise the fine picture of the attractor, if there is friction
} InstrumentReport;

bool instrument_report_write(const InstrumentReport *report, const Request *request,
                             const Scene *scene, Error *error);

// The scene as an instrument measures and shows it: one pendulum, with a title.
Scene instrument_report_scene(const Scene *scene, ViewKind view);

// On standard error, if the error is too large.
void instrument_report_warn_of_drift(double energy_error);

// The name, in tables, of one variable of the pendulum that was measured.
const char *instrument_report_column(const Results *results, VariableKind kind, int coordinate);

// Remarks on a result on standard error, as to why it does not exist.
void instrument_report_note(const char *remark);
