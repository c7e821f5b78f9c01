// Axes on the canvas that turn with a body, so that its shape is drawn the same way at any angle.
#pragma once

#include "gfx/canvas.h"

typedef struct {
    Point origin;
    Point along; // the layout units of one unit of distance along the body
} BodyAxes;

// For a body at `angle` (rad from straight down), with `scale` layout units to a unit of distance.
static inline BodyAxes body_axes_turned(Point origin, double angle, double scale) {
    return (BodyAxes){.origin = origin, .along = {scale * sin(angle), scale * cos(angle)}};
}

// `across` is the way that a positive spin goes.
static inline Point body_axes_point(BodyAxes axes, double along, double across) {
    return point_moved(axes.origin, along * axes.along.x + across * axes.along.y,
                       along * axes.along.y - across * axes.along.x);
}
