#include "views/plots/step_plots.h"

#include "views/common/panes.h"
#include "views/plots/plots.h"

enum { LEAST_WIDTH = 170, LEAST_HEIGHT = 116, MOST_HEIGHT = 240, GAP = 6 }; // layout units

int step_plots_count(const Frame *frame) {
    return plots_are_named_by_step(frame) ? frame->scene->plots.count : 0;
}

double step_plots_least_width(const Frame *frame) {
    return step_plots_count(frame) * (LEAST_WIDTH + UI_GAP) - UI_GAP;
}

bool step_plots_fit(const Frame *frame, Rect rect) {
    const double column = step_plots_count(frame) * (LEAST_HEIGHT + UI_GAP) - UI_GAP;
    return (rect.w >= step_plots_least_width(frame) && rect.h >= LEAST_HEIGHT) ||
           (rect.w >= LEAST_WIDTH && rect.h >= column);
}

Rect step_plots_cut_row(const Frame *frame, Rect *rect) {
    if (step_plots_count(frame) == 0) {
        return (Rect){0};
    }
    const bool has_tabs = frame->ui->compact && rect->w < step_plots_least_width(frame);
    const double least = LEAST_HEIGHT + (has_tabs ? PANE_TABS : 0);
    const Rect row = rect_cut_bottom(rect, clamp(0.36 * rect->h, least, MOST_HEIGHT));
    rect_cut_bottom(rect, GAP);
    return row;
}

Rect step_plots_cut_from_stage(const Frame *frame, Rect *rect) {
    if (step_plots_count(frame) == 0) {
        return (Rect){0};
    }
    if (rect->w > rect->h) {
        return rect_cut_right(rect, fmax(0.56 * rect->w, rect->w - rect->h));
    }
    return rect_cut_bottom(rect, fmax(0.45 * rect->h, rect->h - rect->w));
}

void step_plots_draw(Frame *frame, Rect rect) {
    const WordList list = frame->scene->plots;
    if (rect.w == 0) {
        return;
    }
    if (step_plots_fit(frame, rect) || list.count == 1 || !frame->ui->compact) {
        plots_draw(frame, rect);
        return;
    }
    Choices tabs = {.count = list.count, .tip = "Show this plot"};
    for (int i = 0; i < list.count; i++) {
        tabs.labels[i] = key_row(KEY_PLOTS)->words[list.items[i]].label;
    }
    const int tab = panes_choose(frame, ui_id("step plots", 0), &rect, tabs);
    plots_draw_one(frame, rect, (PlotKind)list.items[tab]);
}
