// Zooms and pans a chart by the wheel, a drag, a box or two fingers.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

// In the values of the axes.
typedef struct {
    double x_from, x_to, y_from, y_to;
} ChartRange;

typedef struct {
    bool hovered, clicked; // the pointer rests on the chart, or has clicked it without moving
    bool moving;           // it is being dragged or pinched, and `range` follows
    bool chosen;           // the wheel has turned, or a drag or a box has just ended, at `range`
    ChartRange range;
} ChartGesture;

// Call it after drawing the chart, since it draws the box. A drag draws one if `drag_draws_box` or
// with Shift, and otherwise pans.
ChartGesture chart_gesture_take(Frame *frame, UiId id, const Axes *axes, bool drag_draws_box);

// For a chart that is slow to measure: sets `range` to where it was being moved in the last pass,
// if it was, so that the scene need change only once the range is chosen.
void chart_gesture_preview(Frame *frame, UiId id, ChartRange *range);

// Rounds the ends of a range to four digits of its width.
void chart_gesture_round(double *from, double *to);
