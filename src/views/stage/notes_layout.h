// Arranges the stage's lasting notes so that they leave the pendulum as large as they can.
#pragma once

#include "views/stage/kept_legend.h"
#include "views/stage/placing.h"

typedef struct {
    Rect stage;
    Rect area;     // of pendulum A
    Extent extent; // that it must show
    bool bare;     // as a Figure is
} NotesRoom;

// Lays out the legend, and returns what it and the other notes take.
Notes notes_layout_choose(KeptLegend *legend, const Frame *frame, const KeptChoice *choice,
                          NotesRoom room);
