// What the name of a column says about it.
#pragma once

#include <stdbool.h>

typedef enum {
    MEANING_UNKNOWN,
    MEANING_OTHER, // known to be of no use, as a speed is
    MEANING_TIME,
    MEANING_FRAME,
    MEANING_ANGLE,
    MEANING_X,
    MEANING_Y
} Meaning;

enum { UNNUMBERED = -1 };

typedef struct {
    Meaning meaning;
    int number;       // of the rod or the joint, as in "theta2" or "lower angle"
    double scale;     // of its unit, in s, rad or m; 0 if it gives none
    bool is_in_units; // it is nothing but a unit, as in a header's second row
} ColumnName;

ColumnName column_name_read(const char *name);
