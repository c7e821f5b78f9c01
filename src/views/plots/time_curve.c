#include "views/plots/time_curve.h"

#include "sim/run.h"
#include "views/common/curve.h"

enum { MOST_SKIPPED = 5 };

static Point locate(const void *context, const MeasuredPoint *from, const MeasuredPoint *to,
                    double fraction) {
    const TimeCurve *curve = context;
    return axes_point(curve->axes, lerp(from->t, to->t, fraction),
                      lerp(from->values[curve->value], to->values[curve->value], fraction));
}

static Pen pen_of(const void *context, double age) {
    (void)age;
    const TimeCurve *curve = context;
    return curve->pen;
}

static bool wraps(Axis axis) {
    return axis.kind == AXIS_DEGREES && axis.high - axis.low == 360;
}

double time_curve_wrapped(Axis axis, double value) {
    const double middle = (axis.low + axis.high) / 2;
    return axis.kind == AXIS_DEGREES ? middle + remainder(value - middle, 360) : value;
}

void time_curve_draw(Canvas *canvas, const TimeCurve *curve) {
    const Axes *axes = curve->axes;
    const double end = fmin(axes->x.high + RUN_SAMPLE_S, curve->end);
    Curve part = {.points = curve->values,
                  .last = curve->last,
                  .from = axes->x.low,
                  .to = end,
                  .area = axes->area,
                  .wrap_y = wraps(axes->y),
                  .locate = locate,
                  .pen = pen_of,
                  .context = curve};
    // For a kept run or a faint line in the window, a point to a pixel will do.
    if ((!curve->last || curve->coarse) && canvas->use == CANVAS_LIVE) {
        const double pixel = (axes->x.high - axes->x.low) / (axes->area.w * canvas->scale); // s
        part.skipped = (int)clamp(round(pixel / RUN_SAMPLE_S) - 1, 0, MOST_SKIPPED);
    }
    if (curve->pen.dash == DASH_NONE) {
        curve_draw(canvas, &part);
        return;
    }
    // The pattern starts anew at fixed times.
    const double apart = axes_round_up((axes->x.high - axes->x.low) / 3);
    for (int64_t i = (int64_t)(axes->x.low / apart); (double)i * apart < end; i++) {
        part.from = (double)i * apart;
        part.to = fmin(end, (double)(i + 1) * apart);
        curve_draw(canvas, &part);
    }
}

static void include(Axis *range, double value) {
    if (value < range->low) {
        range->low = value;
    }
    if (value > range->high) {
        range->high = value;
    }
}

void time_curve_widen(Axis *range, const TimeCurve *curve, double from, double to) {
    const Series *series = curve->values->spec.series;
    // The present run's axis also holds what a rewind has put ahead of it.
    const int64_t end = series_after(series, curve->last ? to : fmin(to, curve->end));
    for (int64_t i = series_after(series, from); i < end; i++) {
        include(range, measured_series_at(curve->values, i)->values[curve->value]);
    }
    // After a change while paused, no point of the series has the new value yet.
    if (curve->last && curve->last->t <= to) {
        include(range, measured_series_measure(curve->values, curve->last).values[curve->value]);
    }
}

double time_curve_value(const void *context, int curve, double t) {
    const TimeCurve *own = (const TimeCurve *)context + curve;
    const double value = t <= own->end ? measured_series_value(own->values, own->value, t) : NAN;
    return wraps(own->axes->y) ? time_curve_wrapped(own->axes->y, value) : value;
}
