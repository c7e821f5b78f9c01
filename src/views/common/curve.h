// Draws a curve through a run's history: a trail, a phase path, an angle against time.
#pragma once

#include "views/common/frame.h"

// Where the curve is, a `fraction` of the way between two neighbouring samples.
typedef Point CurveLocate(const void *context, const Sample *from, const Sample *to,
                          double fraction);

// The pen for a point that is `age` seconds old.
typedef Pen CurvePen(const void *context, double age);

typedef struct {
    Rect area;           // the curve is clipped to it
    bool wrap_x, wrap_y; // what leaves by one side comes in by the other
    CurveLocate *locate;
    CurvePen *pen;
    const void *context;
    double from, to; // s; `to` is at most the shown time
} Curve;

// As smooth strokes. For the last seconds: the cost grows with the span.
void curve_draw(Frame *frame, const Curve *trace);

// Accumulated in an image, a little each frame, so that any span costs the same. It is redrawn
// when the area or the history changes, or `version` does; and all the time if the pen `fades`.
// All of it has the colour of the newest point.
void curve_accumulate(Frame *frame, UiId id, const Curve *trace, double version, bool fades);
