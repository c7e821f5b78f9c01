// One value of a series against time.
#pragma once

#include "gfx/canvas.h"
#include "ui/axes.h"
#include "views/common/measured_series.h"

typedef struct {
    MeasuredSeries *values;
    int value;               // which of them
    const SeriesPoint *last; // the shown moment, where the present run's ends; may be NULL
    double end;              // s
    const Axes *axes;        // one in degrees that spans 360 wraps
    Pen pen;
    bool coarse; // it is faint, so in the window fewer points will do
} TimeCurve;

// Its dashes stay on it as the window moves on.
void time_curve_draw(Canvas *canvas, const TimeCurve *curve);

// To hold its values after the time `from`, up to `to` (s). It needs no axes yet.
void time_curve_widen(Axis *range, const TimeCurve *curve, double from, double to);

// On an axis in degrees, the angle within half a turn of its middle.
double time_curve_wrapped(Axis axis, double value);

// A CursorValue, whose context is an array of TimeCurve.
double time_curve_value(const void *context, int curve, double t);
