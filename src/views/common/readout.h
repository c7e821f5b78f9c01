// A small table of live numbers in a corner of the stage.
#pragma once

#include "views/common/frame.h"

// In layout units. The width grows if it must.
enum { READOUT_LINE = 19, READOUT_SMALL_LINE = 16, READOUT_WIDTH = 180 };
enum { READOUT_ROWS = 16 };

typedef struct {
    Text label;
    Text value;  // empty for a heading
    Color dot;   // ties the row to a part of the drawing; transparent for none
    bool detail; // the first to go where there is little room
} ReadoutRow;

typedef struct {
    ReadoutRow rows[READOUT_ROWS];
    int count;
    bool shortened; // and so in smaller type
} Readout;

// A steady number of digits for values up to about `size`, or a dash for what is not finite.
Text readout_value(double value, double size, const char *unit);

// Rows that do not fit are dropped.
void readout_add(Readout *readout, const char *label, Text value);
void readout_add_dotted(Readout *readout, const char *label, Text value, Color dot);
void readout_add_number(Readout *readout, const char *label, double value, double size,
                        const char *unit);
void readout_add_heading(Readout *readout, const char *heading);

// Makes the row that was added last a detail.
void readout_mark_detail(Readout *readout);

// For a small stage: drops details, and then the last rows, until there are `most` at most.
void readout_shorten(Readout *readout, int most);

// About what it takes of a column of this `width`, whatever its values are; layout units.
double readout_height(const Frame *frame, const Readout *readout, double width);

// Takes its rows off the top of `column`.
void readout_draw(Frame *frame, Rect *column, const Readout *readout, Color value_color);
