// The measured angles and the model's against time, and their difference. They need a fit.
#pragma once

#include "views/common/frame.h"

typedef enum { CHART_UPPER, CHART_LOWER, CHART_DIFFERENCE, CHART_COUNT } RaceChart;

void charts_draw_one(Frame *frame, Rect rect, RaceChart chart);

// As many as can be read, in a column, or in a row if `rect` is low and wide.
void charts_draw(Frame *frame, Rect rect);
