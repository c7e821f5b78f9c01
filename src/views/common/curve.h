// Draws a curve through a series: a trail, a phase path, an angle against time. It breaks where a
// change in mid-swing makes it jump.
#pragma once

#include "gfx/canvas.h"
#include "views/common/measured_series.h"

// Where the curve is, a `fraction` of the way between two neighbouring points.
typedef Point CurveLocate(const void *context, const MeasuredPoint *from, const MeasuredPoint *to,
                          double fraction);

// The pen for a part of the curve that is `age` seconds old.
typedef Pen CurvePen(const void *context, double age);

typedef struct {
    MeasuredSeries *points;
    const SeriesPoint *last; // may be NULL. The curve ends here, if `to` reaches its time
    double from, to;         // s
    double now;              // s, from which ages count

    Rect area;           // the curve is clipped to it
    bool wrap_x, wrap_y; // what leaves by one side comes in by the other
    int skipped; // points left out between two that are joined, where there are more than can show
    CurveLocate *locate;
    CurvePen *pen;
    const void *context;
} Curve;

// As smooth strokes. For a few seconds of motion: the cost grows with the span. In a live
// window, a dashed curve that is twice as long as the rim of its area goes on solid from there.
void curve_draw(Canvas *canvas, const Curve *curve);

// How far a curve has been drawn into a mask.
typedef struct {
    int64_t reached; // the last point drawn
    DashPlace dash;
} CurveProgress;

// Into a mask that covers the curve's area, with `scale` pixels to a layout unit. It carries on to
// the point `last`, whatever its time.
void curve_draw_mask(Image *mask, double scale, const Curve *curve, CurveProgress *progress,
                     int64_t last);

// The point at or just before time `t` (s), or else the oldest.
int64_t curve_index_at(const Curve *curve, double t);
