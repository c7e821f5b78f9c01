// The points that an instrument has measured along one curve.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Each instrument says what its values mean.
typedef struct {
    double t; // s
    double values[3];
} DataPoint;

typedef struct {
    DataPoint *points; // in order of time
    size_t count, capacity;
    bool has_summary;
    DataPoint summary; // of the whole series
} DataSeries;
