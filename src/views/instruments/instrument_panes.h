// An instrument's view on a phone. What does not fit at once takes turns under tabs.
#pragma once

#include "views/common/frame.h"

// In the order of their claim to a place of their own.
typedef enum { PANE_CHART, PANE_STAGE, PANE_RESULTS, PANE_SECOND_CHART, PANE_COUNT } Pane;

typedef struct {
    double aspect;            // the widest that the chart can use, as width over height
    double results_height;    // layout units
    const char *second_chart; // the name on its tab; NULL if there is none
} PaneNeeds;

typedef struct {
    Rect of[PANE_COUNT]; // empty for one that is not shown
    Rect plots;          // that a lesson's step names; likewise
} PanePlaces;

// The least width of the results, in layout units.
double instrument_panes_results_width(const Frame *frame, Rect rect);

// Draws the tabs.
PanePlaces instrument_panes_place(Frame *frame, Rect rect, PaneNeeds needs);
