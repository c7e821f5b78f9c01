// The time of each row of a table.
#pragma once

#include "base/error.h"
#include "recording/table/grid.h"

typedef struct {
    const double *values; // the column; NULL if the rows are simply counted
    double origin;        // the value that --start and --end count from
    double shown, real;   // s for each unit of the values: on the table's own clock, and in truth
    double step;          // the usual one from row to row, in those units
    bool is_reversed;     // the last row is the earliest
} RowTimes;

// `fps` is the true rate, or NaN. False if that is needed.
bool row_times_find(const Grid *grid, const Layout *layout, double fps, RowTimes *times,
                    Error *error);

// Follows the rows in order of time. Start with a zeroed one.
typedef struct {
    size_t rows_passed;
    bool has_begun;
    double take_value, take_t; // where the take began
    // Of the row reached:
    size_t row;
    double value, t; // t in s of true time from the first row used
    int take;
} RowWalk;

// On to the next row between the options' start and end. False if there is none.
bool row_times_next(const RowTimes *times, const Grid *grid, const RecordingOptions *options,
                    RowWalk *walk);
