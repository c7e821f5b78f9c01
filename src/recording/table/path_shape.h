// Measures of the path of a tracked point, which a few wrong points do not sway.
#pragma once

#include "recording/table/grid.h"

// How far it strays from its middle. NaN if it was never seen.
double path_spread(const Grid *grid, PointColumns point);

// How far it typically lies from the nearest circle, and from the nearest straight line.
typedef struct {
    double circle, line;
} PathMisfit;

PathMisfit path_misfit(const Grid *grid, PointColumns point);

// The typical distance between two points, and how much it varies. NaN if never seen together.
typedef struct {
    double length, variation;
} PathGap;

PathGap path_gap(const Grid *grid, PointColumns a, PointColumns b);
