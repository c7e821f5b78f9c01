// Vectors in the plane of the swing, in double precision.
#pragma once

#include "physics/real.h"

// A place from the pivot with y up, or a velocity or force in the same axes.
typedef struct {
    double x, y;
} Planar;

static inline Planar planar_scaled(Planar v, double factor) {
    return (Planar){v.x * factor, v.y * factor};
}

// from + factor × by
static inline Planar planar_moved(Planar from, Planar by, double factor) {
    return (Planar){from.x + factor * by.x, from.y + factor * by.y};
}

static inline double planar_dot(Planar a, Planar b) {
    return a.x * b.x + a.y * b.y;
}

// A quarter turn counter-clockwise.
static inline Planar planar_turned(Planar v) {
    return (Planar){-v.y, v.x};
}

// A rod of `length` at `angle` (rad) from hanging.
static inline Planar planar_rod(double length, double angle) {
    const SinCos direction = real_sincos(angle);
    return (Planar){length * direction.sine, -length * direction.cosine};
}
