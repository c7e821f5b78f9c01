// The kept runs on the stage: each an outline in its own dashes, with its number on the last body.
#pragma once

#include "views/common/figure.h"
#include "views/common/frame.h"
#include "views/stage/label_space.h"

enum { GHOSTS_NUMBER_RADIUS = 8 }; // layout units

// `extent`, widened to hold them all.
Extent ghosts_extent(const Frame *frame, Extent extent);

// Brighter if it is the one that is `picked` out.
Pen ghosts_pen(const Frame *frame, const KeptRun *kept, bool picked);

// The ring with its number, as in the legend.
void ghosts_draw_number(const Frame *frame, const KeptRun *kept, Point at, double radius,
                        bool picked);

// One ghost, in the places of the `figures` of A and B.
void ghosts_draw(const Frame *frame, const KeptRun *kept, const Figure figures[MAX_SHOWN],
                 bool picked);

// The number and the range at each of its arcs.
void ghosts_draw_ranges(const Frame *frame, const KeptRun *kept, const Figure figures[MAX_SHOWN],
                        LabelSpace space, bool picked);
