// What the pen has drawn. Each stroke is tied to what it began on, and moves and grows with that.
#pragma once

#include "ui/ui.h"

enum { DRAWING_POINTS = 4096, DRAWING_STROKES = 256 };

typedef struct {
    UiArea anchor; // where it was last seen, in shares of the window's width and height
    int first, count;
} DrawingStroke;

// A zeroed one is empty. When it is full, the oldest strokes go.
typedef struct {
    DrawingStroke strokes[DRAWING_STROKES];
    Point points[DRAWING_POINTS]; // in shares of their stroke's anchor
    int stroke_count, point_count;
} Drawing;

// All places are in layout units, and `window` is the whole picture.
void drawing_begin_stroke(Drawing *drawing, Rect window, UiArea anchor, Point at);
void drawing_extend_stroke(Drawing *drawing, Rect window, Point to);
void drawing_remove_last_stroke(Drawing *drawing);

// Moves the strokes that are tied to this anchor to where it lies now.
void drawing_follow(Drawing *drawing, Rect window, UiArea anchor);

void drawing_draw(const Drawing *drawing, Canvas *canvas, Rect window, Pen pen);
