// Reads a table of text into numbers, and finds which column is what.
#pragma once

#include "base/error.h"
#include "recording/table/grid.h"

// What went wrong, beside the message.
typedef struct {
    size_t line;         // at fault, or 0
    bool needs_columns;  // a list of them would settle it
    bool has_wrong_list; // the one that was given is at fault
} TableFault;

// Fills an empty grid. `list` names the columns, unless it is empty.
bool text_table_read(const char *text, const char *list, Grid *grid, Layout *layout,
                     TableFault *fault, Error *error);
