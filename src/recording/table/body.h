// Reads the rows of numbers below a table's header.
#pragma once

#include "recording/table/dialect.h"
#include "recording/table/grid.h"

// Fills an empty grid with the `wanted` columns, a flag for each. Lines of words between the rows,
// such as a repeated header, are passed over. A failure sets `line`, if one is at fault.
bool body_read(const Dialect *dialect, const bool *wanted, Grid *grid, size_t *line, Error *error);
