// Plot axes: round ticks, a grid, and the mapping between values and the canvas.
#pragma once

#include "ui/ui.h"

typedef enum {
    AXIS_PLAIN,
    AXIS_DEGREES, // ticks at 30°, 45°, 90° and so on
    AXIS_DECADES, // values are log10, shown as powers of ten
} AxisKind;

typedef struct {
    double value;
    const char *label;
} AxisTick;

typedef struct {
    double low, high; // low < high
    AxisKind kind;
    const char *unit;  // written after the last tick of a horizontal axis, as " s"; may be NULL
    const char *title; // as "time (s)"; may be NULL
    bool unnumbered;   // it has no ticks, which could give a hidden value away
    // In place of the round ticks, in rising order. Those that would crowd others are left out.
    const AxisTick *ticks;
    int tick_count;
} Axis;

typedef struct {
    Rect area; // inside the tick labels, on whole pixels
    Axis x, y; // `y` keeps its title only if that has a row above the area
} Axes;

// Lays the axes out in `rect`, and draws the grid and the tick labels. Titles show in a tall
// `rect`, or if the Ui asks for them. A very low `rect` leaves the vertical one to its card's
// title.
Axes axes_draw(Ui *ui, Rect rect, Axis x, Axis y);

Point axes_point(const Axes *axes, double x, double y);
Point axes_value(const Axes *axes, Point point);

// The smallest round number (1, 1.5, 2, 3, 4, 6 or 8 times a power of ten) at or above `size`.
// A size of zero gives 1.
double axes_round_up(double size);

// A round range about zero that holds ±`size`. Angles go no farther than ±180°.
Axis axes_centred(double size, AxisKind kind);

typedef struct {
    bool shown;
    bool clicked; // just now
    bool pinned;
    Point value;
} AxesReadout;

// Where a read-out belongs: under the pointer, or where a click has pinned it. A second click
// there unpins it, as does Esc or a new `epoch`.
AxesReadout axes_readout(Ui *ui, UiId id, const Axes *axes, uint64_t epoch);
