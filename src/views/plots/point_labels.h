// Labels above points of a plot, which keep clear of each other.
#pragma once

#include "views/common/frame.h"

enum { POINT_LABELS = 24 };

// Start it with the bounds, and zeros for the rest.
typedef struct {
    Rect bounds;
    Point points[POINT_LABELS];
    Rect taken[POINT_LABELS];
    int count;
} PointLabels;

// Above the point, or beside that place if an earlier label has it. Left out if there is no room,
// or if the point has one already.
void point_labels_draw(Frame *frame, PointLabels *labels, Point point, TextStyle style,
                       const char *text);
