// A small table of live figures in a corner of the stage.
#pragma once

#include "views/common/frame.h"
#include "views/systems/figure.h"

enum { READOUT_LINE = 19, READOUT_WIDTH = 180 }; // the width grows if it must

typedef struct {
    const char *label;
    Text value;  // empty for a heading
    Color color; // of a dot that ties the row to the drawing; transparent for none
} ReadoutRow;

typedef struct {
    ReadoutRow rows[16];
    int count;
} Readout;

void readout_add(Readout *readout, const char *label, Text value, Color color);

// A steady number of digits for values up to about `size`, or a dash for what is not finite.
Text readout_value(double value, double size, const char *unit);

// What the figure's system and method have to tell.
void readout_add_system(Readout *readout, const Figure *figure);

// Takes its rows off the top of `column`.
void readout_draw(Frame *frame, Rect *column, const Readout *readout, Color value_color);
