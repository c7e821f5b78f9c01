// Where metres land on the canvas.
#pragma once

#include "ui/ui.h"

// A part of the world, in m from the pivot with y up.
typedef struct {
    double left, right, bottom, top;
} Extent;

typedef struct {
    Rect area;    // the part of the canvas that it fills
    Point pivot;  // layout units
    double scale; // layout units to a metre
    double zoom;  // for sizes of bobs and strokes; 1 on the usual stage
} Camera;

// The least that holds both.
Extent camera_joined(Extent a, Extent b);

// Centres `extent` in `area`, as large as fits inside a margin.
Camera camera_fit(Rect area, Extent extent);

// From m, with y up, to layout units; and back.
Point camera_point(const Camera *camera, double x, double y);
Point camera_metres(const Camera *camera, Point point);

// What a stage shows, and what it is easing toward. A zeroed Framing is a valid start.
typedef struct {
    Extent goal, shown;
    uint64_t opened; // the scene that it was chosen for
} Framing;

// The extent to show now. With `follow` it tracks `needed`. Without, it changes only when `needed`
// no longer fits or has become small, and never during a drag. A new `opened` starts afresh.
Extent camera_frame(Ui *ui, Framing *framing, Extent needed, bool follow, uint64_t opened);
