#include "views/instruments/data_plot.h"

static void draw_to(Canvas *canvas, const Axes *axes, const DataPoint *point, Pen pen) {
    const double y = axes->y.kind == AXIS_DECADES ? log10(point->values[0]) : point->values[0];
    // A value far off the plot is drawn nearer, so that its place stays finite.
    const double margin = axes->y.high - axes->y.low;
    const double nearer = clamp(y, axes->y.low - margin, axes->y.high + margin);
    canvas_to(canvas, axes_point(axes, point->t, nearer), pen);
}

void data_plot_draw(Frame *frame, const Axes *axes, const DataSeries *series, double until,
                    Pen pen) {
    const DataPoint *points = series->points;
    const double pixel = (axes->x.high - axes->x.low) / (axes->area.w * frame->canvas->scale); // s
    const double end = fmin(until, axes->x.high);
    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes->area, -1, -1));
    size_t i = 0;
    while (i < series->count && points[i].t <= end) {
        // Each column of pixels gets its lowest and highest point, in order of time.
        const double column_end = fmin(end, points[i].t + pixel);
        size_t lowest = i;
        size_t highest = i;
        for (; i < series->count && points[i].t <= column_end; i++) {
            if (points[i].values[0] < points[lowest].values[0]) {
                lowest = i;
            }
            if (points[i].values[0] > points[highest].values[0]) {
                highest = i;
            }
        }
        draw_to(frame->canvas, axes, &points[lowest < highest ? lowest : highest], pen);
        draw_to(frame->canvas, axes, &points[lowest < highest ? highest : lowest], pen);
    }
    canvas_lift(frame->canvas);
    canvas_unclip(frame->canvas, outer);
}

const DataPoint *data_plot_point_at(const DataSeries *series, double t) {
    size_t i = 0;
    while (series->points[i].t < t && i + 1 < series->count) {
        i++;
    }
    return &series->points[i];
}
