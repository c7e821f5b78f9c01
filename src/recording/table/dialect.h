// How a table was saved: what parts its cells, and where its numbers begin.
#pragma once

#include "base/error.h"
#include "recording/table/row.h"

enum { LINES_ABOVE = 4 };

typedef struct {
    char separator;
    char grouping;    // the mark between thousands, or 0
    int width;        // columns, less those that are always empty at the right
    int number_width; // less those that hold only remarks
    const char *body;
    size_t body_line;        // from 1
    Span sample;             // a row that has the most numbers
    Span above[LINES_ABOVE]; // the lines with text just above the body, the nearest first
    int above_count;
} Dialect;

// From the start of the text. `named_columns` is how many the user has named, or 0.
bool dialect_find(const char *text, int named_columns, Dialect *dialect, Error *error);

// Splits a row of the body. False if it is not known which column each cell is in.
bool dialect_split(const Dialect *dialect, Span line, Row *row);
