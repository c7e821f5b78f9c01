#include "views/plots/plots.h"

#include "views/common/panes.h"
#include "views/plots/angles_plot.h"
#include "views/plots/bars_plot.h"
#include "views/plots/energy_plot.h"
#include "views/plots/forces_plot.h"
#include "views/plots/frequencies_plot.h"
#include "views/plots/gap_plot.h"
#include "views/plots/phase_plot.h"
#include "views/plots/separation_plot.h"
#include "views/plots/torus_plot.h"

enum { LEAST_WIDTH = 236, LEAST_HEIGHT = 140 };

typedef struct {
    ViewDraw *draw;
    double share; // of the strip, against the others
} PlotRow;

static const PlotRow rows[PLOT_COUNT] = {
    [PLOT_PHASE] = {phase_plot_draw, 1.15}, [PLOT_SEPARATION] = {separation_plot_draw, 1.05},
    [PLOT_ENERGY] = {energy_plot_draw, 1},  [PLOT_ANGLES] = {angles_plot_draw, 1},
    [PLOT_TORUS] = {torus_plot_draw, 1.15}, [PLOT_FORCES] = {forces_plot_draw, 1},
    [PLOT_BARS] = {bars_plot_draw, 1},      [PLOT_FREQUENCIES] = {frequencies_plot_draw, 1},
    [PLOT_GAP] = {gap_plot_draw, 1.15},
};

// Drops plots from the end until each gets `least` of the `length`. The phase plot always stays.
static WordList those_that_fit(WordList list, double length, double least) {
    while (list.count > 1 && length / list.count < least) {
        list.count--;
        if (list.items[list.count] == PLOT_PHASE) {
            list.items[list.count - 1] = PLOT_PHASE;
        }
    }
    return list;
}

static Rect cut_next(Rect *strip, bool wide, double length) {
    return wide ? rect_cut_left(strip, length) : rect_cut_top(strip, length);
}

void plots_draw(Frame *frame, Rect strip) {
    const bool wide = strip.w > 1.5 * strip.h;
    const double length = (wide ? strip.w : strip.h) + UI_GAP;
    const WordList list =
        those_that_fit(frame->scene->plots, length, (wide ? LEAST_WIDTH : LEAST_HEIGHT) + UI_GAP);
    double shares = 0;
    for (int i = 0; i < list.count; i++) {
        shares += rows[list.items[i]].share;
    }
    for (int i = 0; i < list.count; i++) {
        const PlotRow *row = &rows[list.items[i]];
        row->draw(frame, cut_next(&strip, wide, length * row->share / shares - UI_GAP));
        cut_next(&strip, wide, UI_GAP);
    }
}

void plots_draw_one(Frame *frame, Rect rect, PlotKind kind) {
    rows[kind].draw(frame, rect);
}

void plots_draw_first(Frame *frame, Rect rect) {
    plots_draw_one(frame, rect, (PlotKind)frame->scene->plots.items[0]);
}

// A full list that lacks the plot loses its last.
static WordList with_first(WordList list, int plot) {
    WordList result = {.count = 1, .items = {plot}};
    for (int i = 0; i < list.count && result.count < SCENE_PLOTS; i++) {
        if (list.items[i] != plot) {
            result.items[result.count++] = list.items[i];
        }
    }
    return result;
}

void plots_draw_tabs(Frame *frame, Rect *rect) {
    Choices tabs = {
        .count = PLOT_COUNT, .current = frame->scene->plots.items[0], .tip = "Show this plot"};
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        tabs.labels[plot] = key_row(KEY_PLOTS)->words[plot].label;
    }
    const int picked = panes_tabs(frame, ui_id("plot tabs", 0), rect, &tabs);
    if (picked >= 0 && picked != tabs.current) {
        Action action = {.kind = ACTION_EDIT, .scene = frame->experiment->scene};
        action.scene.plots = with_first(action.scene.plots, picked);
        frame_act(frame, action);
    }
}
