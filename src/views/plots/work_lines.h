// The energy plot's lines for a drive: the work put in, and the total less that work, which stays
// level while the books balance.
#pragma once

#include "views/plots/plot_card.h"
#include "views/plots/time_curve.h"

enum { WORK_LINES = 2 };

// Whether a drive acts on the point's pendulum, or has done.
bool work_lines_apply(const SeriesPoint *point);

// Of pendulum A up to the `shown` point, in J. They have no axes yet.
void work_lines_make(const Frame *frame, const SeriesPoint *shown, TimeCurve lines[WORK_LINES]);

// The least work (J) of pendulum A in the last seconds, or 0 if that is less.
double work_lines_recent_least(const Frame *frame);

void work_lines_add_legend(const Theme *theme, Legend *legend);
