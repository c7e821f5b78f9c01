#include "views/plots/separation_curve.h"

// The lowest and highest point of each column stand for it. A column is a pixel wide, or wider for
// dashes, whose number grows with every zigzag.
void separation_curve_draw(Frame *frame, const Axes *axes, const SeparationLog *separation,
                           double until, Pen pen) {
    const double width = pen.dash == DASH_NONE ? 1 / frame->canvas->scale : 2;
    const double column = width * (axes->x.high - axes->x.low) / axes->area.w;
    const SeparationPoint *points = separation->points;
    int i = 0;
    while (i < separation->count && points[i].t <= until) {
        const double column_end = fmin(until, (floor(points[i].t / column) + 1.001) * column);
        int low = i;
        int high = i;
        for (i++; i < separation->count && points[i].t <= column_end; i++) {
            if (points[i].decades < points[low].decades) {
                low = i;
            }
            if (points[i].decades > points[high].decades) {
                high = i;
            }
        }
        const SeparationPoint earlier = points[low < high ? low : high];
        const SeparationPoint later = points[low < high ? high : low];
        canvas_to(frame->canvas, axes_point(axes, earlier.t, earlier.decades), pen);
        canvas_to(frame->canvas, axes_point(axes, later.t, later.decades), pen);
    }
    canvas_lift(frame->canvas);
}

double separation_curve_value(const SeparationLog *separation, double t) {
    const SeparationPoint *points = separation->points;
    int low = 0;
    int high = separation->count - 1;
    if (high < 1 || t < points[low].t || t > points[high].t) {
        return NAN;
    }
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        if (points[middle].t <= t) {
            low = middle;
        } else {
            high = middle;
        }
    }
    const double span = points[high].t - points[low].t;
    return lerp(points[low].decades, points[high].decades,
                span > 0 ? (t - points[low].t) / span : 0);
}
