// Which column is what, from the shape of the numbers alone.
#pragma once

#include "recording/table/grid.h"

// No more columns than this can be told apart: a count, a time and three points.
enum { GUESSED_COLUMNS = 8 };

// Takes a column that rises evenly, among the first two that were read, for the time.
void guessed_layout_time(const Grid *grid, Layout *layout);

// Takes the other columns for angles or points. False unless their shape leaves no doubt.
bool guessed_layout_motion(Grid *grid, Layout *layout);
