// What plots against time share: the window of time, marks of changes, the read-out, and rewinding.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

// Usually the few seconds that hold the shown time. Kept runs and a lesson's pause widen it, the
// modes view widens it to show their beat, and a system may keep it on the start.
Axis time_plot_window(const Frame *frame);

// A span from zero that holds the present run and the kept ones, for a plot of a whole run.
Axis time_plot_whole_run(const Frame *frame);

// How far a kept run is drawn, s.
double time_plot_kept_end(const Frame *frame, const KeptRun *run);

// Marks the changes in mid-swing, and rewinds on a click. If the pointer or a pin picks a moment of
// the history, draws a line there, sets `index` to it and returns true. Call it after cursors_draw.
bool time_plot_pick(Frame *frame, UiId id, const Axes *axes, int64_t *index);

// Shows the time `t` (s) and `lines` beside that line, unless read-outs are hidden.
void time_plot_read_out(Frame *frame, const Axes *axes, double t, const char *lines);
