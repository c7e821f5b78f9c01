// Plain CSV and `name = value` results, the same in every locale.
#pragma once

#include "base/util.h"

#include <stdio.h>

typedef enum {
    CSV_COMMA,
    CSV_SEMICOLON, // with decimal commas, as much of Europe writes numbers
} CsvStyle;

// A table that is being written.
typedef struct {
    FILE *stream;
    CsvStyle style;
} Csv;

// Names or numbers, given with commas between them and decimal points; at most a Text.
void csv_print(Csv csv, const char *format, ...) PRINTF_LIKE(2, 3);

// One row of numbers that read back to the same bits; what is not finite is an empty cell.
void csv_row(Csv csv, const double *values, int count);

// One result line; what is not finite is `none`.
void csv_result(FILE *stream, const char *name, double value);
