// A small table of live numbers in a corner of the stage.
#pragma once

#include "views/common/frame.h"

enum { READOUT_LINE = 19, READOUT_WIDTH = 180 }; // layout units; the width grows if it must
enum { READOUT_ROWS = 16 };

typedef struct {
    Text label;
    Text value; // empty for a heading
    Color dot;  // ties the row to a part of the drawing; transparent for none
} ReadoutRow;

typedef struct {
    ReadoutRow rows[READOUT_ROWS];
    int count;
} Readout;

// A steady number of digits for values up to about `size`, or a dash for what is not finite.
Text readout_value(double value, double size, const char *unit);

// Rows that do not fit are dropped.
void readout_add(Readout *readout, const char *label, Text value);
void readout_add_dotted(Readout *readout, const char *label, Text value, Color dot);
void readout_add_number(Readout *readout, const char *label, double value, double size,
                        const char *unit);
void readout_add_heading(Readout *readout, const char *heading);

// Takes its rows off the top of `column`.
void readout_draw(Frame *frame, Rect *column, const Readout *readout, Color value_color);
