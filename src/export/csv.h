// Plain CSV and `name = value` results, the same in every locale.
#pragma once

#include <stdio.h>

// One row of numbers that read back to the same bits; what is not finite is an empty cell.
void csv_row(FILE *stream, const double *values, int count);

// One result line; what is not finite is `none`.
void csv_result(FILE *stream, const char *name, double value);
