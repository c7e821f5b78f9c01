// What one cell of a table holds.
#pragma once

#include "recording/table/row.h"

typedef enum {
    CELL_LOST, // empty, or a word such as NaN
    CELL_NUMBER,
    CELL_CLOCK, // such as 14:05:09.25, perhaps after a date
    CELL_WORDS
} CellKind;

typedef struct {
    CellKind kind;
    double value; // NaN for what is lost and for words; s for a clock
    char decimal; // the mark, if it cannot be one that groups thousands; else 0
    // What a number came with, as in "angle: 12.5°".
    char label[32], unit[8];
} Cell;

// `grouping` is the mark that groups thousands in this table, or 0 if none is known to.
Cell cell_read(Span span, char grouping);

static inline bool cell_has_value(const Cell *cell) {
    return cell->kind == CELL_NUMBER || cell->kind == CELL_CLOCK;
}
