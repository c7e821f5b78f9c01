#include "views/plots/plots.h"

#include "ui/menu.h"
#include "ui/target.h"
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

bool plots_are_named_by_step(const Frame *frame) {
    const Status *status = frame->status;
    return status->lesson && status->lesson->steps[status->step].names_plots;
}

bool plots_all_show(const Frame *frame) {
    const Status *status = frame->status;
    return status->mode == MODE_PRESENTER || (status->mode == MODE_PICTURE && status->lesson) ||
           plots_are_named_by_step(frame);
}

// The number of columns that suits `count` plots best. A plot reads best when it is wider than
// tall.
static int columns_for(Rect rect, int count) {
    const double aspect = 1.6;
    int best = 1;
    double largest = 0;
    for (int columns = 1; columns <= count; columns++) {
        const double size = fmin(rect.w / columns / aspect, rect.h / ceil((double)count / columns));
        if (size > largest) {
            best = columns;
            largest = size;
        }
    }
    return best;
}

// If the columns cannot hold equally many, the first plots get the taller places.
static void draw_in_columns(Frame *frame, Rect rect) {
    const WordList list = frame->scene->plots;
    int drawn = 0;
    for (int columns = columns_for(rect, list.count); columns > 0; columns--) {
        Rect column = rect_cut_left(&rect, (rect.w + UI_GAP) / columns - UI_GAP);
        rect_cut_left(&rect, UI_GAP);
        for (int left = (list.count - drawn) / columns; left > 0; left--) {
            const Rect cell = rect_cut_top(&column, (column.h + UI_GAP) / left - UI_GAP);
            rect_cut_top(&column, UI_GAP);
            plots_draw_one(frame, cell, (PlotKind)list.items[drawn++]);
        }
    }
}

void plots_draw(Frame *frame, Rect strip) {
    if (plots_all_show(frame)) {
        draw_in_columns(frame, strip);
        return;
    }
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

// The plots that the scene has chosen, or else the others, in an order that picking does not
// change.
typedef struct {
    Choices choices;
    int plots[PLOT_COUNT];
} PlotChoices;

static PlotChoices choices_of(WordList list, bool chosen, const char *tip) {
    PlotChoices result = {.choices = {.current = -1, .tip = tip}};
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        if (word_list_has(list, plot) == chosen) {
            if (plot == list.items[0]) {
                result.choices.current = result.choices.count;
            }
            result.plots[result.choices.count] = plot;
            result.choices.labels[result.choices.count++] = key_row(KEY_PLOTS)->words[plot].label;
        }
    }
    return result;
}

static void show_first(Frame *frame, const PlotChoices *choices, int picked) {
    if (picked >= 0 && picked != choices->choices.current) {
        Action action = {.kind = ACTION_EDIT, .scene = frame->experiment->scene};
        action.scene.plots = with_first(action.scene.plots, choices->plots[picked]);
        frame_act(frame, action);
    }
}

void plots_draw_tabs(Frame *frame, Rect *rect) {
    enum { MENU_WIDTH = 74, MENU_HEIGHT = 32 };
    const PlotChoices tabs = choices_of(frame->scene->plots, true, "Show this plot");
    const PlotChoices others = choices_of(frame->scene->plots, false, "Show another plot");
    Rect row = rect_cut_top(rect, PANE_TABS);
    Rect menu = rect_cut_right(&row, MENU_WIDTH);
    rect_cut_right(&row, 6);
    show_first(frame, &tabs, panes_tabs(frame, ui_id("plot tabs", 0), &row, &tabs.choices));
    menu = rect_around(rect_centre(rect_cut_top(&menu, TARGET_LEAST)), MENU_WIDTH, MENU_HEIGHT);
    show_first(
        frame, &others,
        ui_menu(frame->ui, ui_id("other plots", 0), menu, LOOK_BARE, "More", &others.choices));
}
