// The one thing that a picture shows, in place of the whole screen.
#pragma once

#include "scene/scene.h"

typedef enum {
    PART_ALL,
    PART_VIEW, // without the title and the caption
    PART_STAGE,
    PART_PLOT,
    PART_CHART,    // what a view has beside its stage and results: a map, the equations
    PART_SPECTRUM, // the Lyapunov exponents, which are the divergence view's second chart
} PartKind;

// Zeroed, it is the whole screen.
typedef struct {
    PartKind kind;
    PlotKind plot; // of PART_PLOT
    ViewKind view; // that a chart belongs to; VIEW_SWING for whichever the scene has
} Part;

enum { PART_CHOICES = PLOT_COUNT + VIEW_COUNT + 2 };

// Those that can be asked for by name, from 0 to PART_CHOICES − 1.
Part part_choice(int index);

// As `--only` takes it. NULL for the two kinds that have no name.
const char *part_name(Part part);

bool part_is_chart(Part part);
