// The plots that a lesson's step itself names, in the views that have none otherwise.
#pragma once

#include "views/common/frame.h"

// 0 unless the step names them.
int step_plots_count(const Frame *frame);

// Of a row of them that can be read, in layout units.
double step_plots_least_width(const Frame *frame);

// Whether all can be read in `rect`, in a row or in a column.
bool step_plots_fit(const Frame *frame, Rect rect);

// Each of these two takes their room out of `rect`. It is empty if there are none.
Rect step_plots_cut_row(const Frame *frame, Rect *rect);
// Off the longer side, where they and the pendulum have `rect` between them.
Rect step_plots_cut_from_stage(const Frame *frame, Rect *rect);

// Call once the stage has been drawn. On a phone, several take turns under tabs.
void step_plots_draw(Frame *frame, Rect rect);
