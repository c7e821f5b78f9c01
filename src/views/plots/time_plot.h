// What plots against time share: the moving window, marks of changes, the read-out, and rewinding.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

// The few seconds that hold the shown time.
Axis time_plot_window(const Frame *frame);

// Marks the changes in mid-swing, and rewinds on a click. If there is something to read out, draws
// a line there and returns its sample; else NULL.
const Sample *time_plot_probe(Frame *frame, UiId id, const Axes *axes);

// Shows the sample's time and `lines` beside that line.
void time_plot_read_out(Frame *frame, const Axes *axes, const Sample *sample, const char *lines);
