// How each system looks: the rows of the table in views/figure.c.
#pragma once

#include "views/systems/sketch.h"

typedef struct {
    Extent (*extent)(const Run *run, const Sample *sample, Role role);
    Grip (*grip)(const Figure *figure, Joint joint);
    void (*backdrop)(const Figure *figure);
    void (*draw)(const Figure *figure);
    bool follows; // the view tracks the extent as it changes
} FigureRow;

extern const FigureRow pendulum_figure, bell_figure, trebuchet_figure;

// Where a bell and its clapper are grabbed, in clapper lengths below the hinge.
#define BELL_WAIST 0.25
#define BELL_BALL 0.8
