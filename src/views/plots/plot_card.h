// The card that a plot lies on, with its title and its legends.
#pragma once

#include "gfx/hatch.h"
#include "views/common/frame.h"

enum { PLOT_LEGEND_ENTRIES = 2 * MAX_BODIES };

typedef struct {
    Text label;
    Pen pen;
    const char *short_label; // for a narrow card; may be NULL
    bool is_area;            // filled with the pen's colour, or else with `hatch`
    Hatch hatch;
} LegendEntry;

typedef struct {
    LegendEntry entries[PLOT_LEGEND_ENTRIES];
    int count;
} Legend;

// As ui_card, with narrower margins on a small one.
Card plot_card_draw(Frame *frame, Rect rect, const char *title);

// Beside the title, or else in rows off the top of the body.
void plot_card_legend(Frame *frame, Card *card, const Legend *legend);

// Names the kept runs in rows off the top of the body, unless a stage has done so. Those of which
// `is_drawn`, which may be NULL, says no are left out.
void plot_card_name_kept(Frame *frame, Card *card, bool (*is_drawn)(const KeptRun *run));
