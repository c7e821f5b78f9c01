// Two cursors on a plot against time, which give Δt and the difference in value. A drag across the
// plot places them, as does a button. They settle on a peak that is near.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

// The value of a curve at the time `t` (s), as it is plotted. NAN where the curve is not drawn.
typedef double CursorValue(const void *context, int curve, double t);

// The cursors follow the curve nearest to where the drag began. The button takes the first.
typedef struct {
    int count;
    CursorValue *value;
    const void *context;
    const char *symbol; // "θ", for "Δθ = 3°". On an axis of decades the difference is a factor
    const char *unit;   // follows a value, as " N"
} CursorCurves;

// As axes_draw, but leaves a row above the axes for the read-out while the cursors are placed.
// `id` is the plot's, as for time_plot_pick.
Axes cursors_draw_axes(Frame *frame, UiId id, Rect rect, Axis time, Axis values);

// Call it after drawing the curves. An unnumbered axis of values leaves only Δt.
void cursors_draw(Frame *frame, UiId id, const Axes *axes, const CursorCurves *curves);

typedef struct {
    bool placed;
    bool has_pointer; // in this pass, so that it is no click on the plot
    uint64_t placings;
} CursorsState;

CursorsState cursors_state(const Frame *frame, UiId id);
