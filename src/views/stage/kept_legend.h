// The legend of the kept runs and the present one. Pointing at an entry picks out its ghost; a
// click holds that, and offers to drop it.
#pragma once

#include "views/common/frame.h"

// What the user has chosen, as numbers of kept runs from 1; 0 for none. Zeroed is a valid start.
typedef struct {
    int pointed, pinned;
    uint64_t added; // of the kept runs, when it was pinned
} KeptChoice;

typedef struct {
    Text label;
    Rect rect;
} KeptEntry;

typedef struct {
    KeptEntry entries[KEPT_RUNS + 1]; // the present run's is the last, if it has one
    int count;
    double type;  // its size, in layout units
    bool brief;   // there is no room for the kept runs' labels
    Rect buttons; // a row below the entries
    Rect
        lasting; // around all that does not come and go with the choice; no height if there is none
    double height; // of all that is shown now
} KeptLegend;

typedef enum {
    KEPT_COLUMN,  // or lines, if it would be too tall
    KEPT_LINES,   // as text flows
    KEPT_CORNERS, // to the left and the right in turn
} KeptShape;

// Begins a legend, with the labels alone.
void kept_legend_name(KeptLegend *legend, const Frame *frame, Rect stage);

// At the top of `stage`, under the twins' names.
void kept_legend_lay_out(KeptLegend *legend, const Frame *frame, const KeptChoice *choice,
                         Rect stage, KeptShape shape);
void kept_legend_draw(const KeptLegend *legend, Frame *frame, KeptChoice *choice);

bool kept_legend_picks(const KeptChoice *choice, const KeptRun *kept);
