// A table's numbers, and which of its columns is what.
#pragma once

#include "recording/recording.h"
#include "recording/table/table_limits.h"

// A zeroed one is empty.
typedef struct {
    double *columns[TABLE_MAX_COLUMNS]; // owned; NULL for those not read. NaN where lost
    bool is_clock[TABLE_MAX_COLUMNS];   // its cells are like 14:05:09.25, and its values in s
    size_t rows;
} Grid;

enum { NO_COLUMN = -1 };

typedef struct {
    int index;
    double scale; // of its unit, in s, rad or m; 0 if unknown
} Column;

typedef struct {
    Column x, y;
} PointColumns;

typedef struct {
    Column time;
    bool counts_frames;    // in place of time
    bool may_count_frames; // nothing but the numbers says that it is a time
    Column angles[MAX_RODS];
    int angle_count;
    PointColumns points[TABLE_MAX_POINTS];
    int point_count;
    // Once the points are known to be joints, they run from the pivot, if it is one, to the tip.
    bool are_joints, has_pivot;
    Down down;
    LowerAngle lower;
} Layout;

void grid_destroy(Grid *grid);

// Whether the column has any value at all.
bool grid_has_values(const Grid *grid, int column);

// NaN where either coordinate is lost.
Planar grid_point(const Grid *grid, PointColumns point, size_t row);

// Reorders the values. NaN if there are none.
double grid_quantile(double *values, size_t count, double share);
