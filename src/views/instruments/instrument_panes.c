#include "views/instruments/instrument_panes.h"

#include "views/common/panes.h"
#include "views/plots/step_plots.h"

enum { LEAST_CHART = 250, SIDE_WIDTH = 280, LEAST_PANE = 150 }; // layout units

static bool is_side_by_side(const Frame *frame, Rect rect) {
    return !panes_screen_is_narrow(frame) && rect.w > rect.h;
}

static bool has_two_columns(const Frame *frame, Rect rect) {
    return is_side_by_side(frame, rect) && rect.w >= LEAST_CHART + UI_GAP + SIDE_WIDTH;
}

double instrument_panes_results_width(const Frame *frame, Rect rect) {
    return has_two_columns(frame, rect) ? SIDE_WIDTH : rect.w;
}

// Gives `rect` to one of the panes from `first` on that have no place, with tabs if several.
static void share(Frame *frame, PanePlaces *places, Rect rect, Pane first, PaneNeeds needs) {
    const char *names[PANE_COUNT] = {[PANE_CHART] = "Chart",
                                     [PANE_STAGE] = "Pendulum",
                                     [PANE_RESULTS] = "Results",
                                     [PANE_SECOND_CHART] = needs.second_chart};
    Choices tabs = {.tip = "Show this part"};
    Pane panes[PANE_COUNT] = {first};
    for (Pane pane = first; pane < PANE_COUNT && names[pane]; pane++) {
        if (places->of[pane].w == 0) {
            panes[tabs.count] = pane;
            tabs.labels[tabs.count++] = names[pane];
        }
    }
    const int tab = tabs.count > 1 ? panes_choose(frame, ui_id("panes", 0), &rect, tabs) : 0;
    const Pane pane = panes[tab];
    places->of[pane] = pane == PANE_RESULTS ? rect_cut_top(&rect, needs.results_height) : rect;
}

// The pendulum always shows while its values are being set.
static PanePlaces place_beside_drawer(const Frame *frame, Rect rect, PaneNeeds needs) {
    PanePlaces places = {0};
    if (is_side_by_side(frame, rect) && rect.w >= LEAST_CHART + LEAST_PANE) {
        places.of[PANE_CHART] =
            rect_cut_left(&rect, clamp(needs.aspect * rect.h, LEAST_CHART, 0.64 * rect.w));
    } else if (rect.h >= 200 + PANE_LEAST_STAGE) {
        places.of[PANE_CHART] =
            rect_cut_top(&rect, fmin(rect.h - PANE_LEAST_STAGE, rect.w + UI_PAD));
    }
    places.of[PANE_STAGE] = rect;
    return places;
}

static PanePlaces place_in_columns(Frame *frame, Rect rect, PaneNeeds needs) {
    PanePlaces places = {0};
    const double width = clamp(needs.aspect * rect.h, LEAST_CHART, rect.w - UI_GAP - SIDE_WIDTH);
    places.of[PANE_CHART] = rect_cut_left(&rect, width);
    rect_cut_left(&rect, UI_GAP);
    if (rect.w >= SIDE_WIDTH + LEAST_PANE) {
        share(frame, &places, rect_cut_right(&rect, SIDE_WIDTH), PANE_RESULTS, needs);
        places.of[PANE_STAGE] = rect;
    } else {
        share(frame, &places, rect, PANE_STAGE, needs);
    }
    return places;
}

static PanePlaces place_in_rows(Frame *frame, Rect rect, PaneNeeds needs) {
    PanePlaces places = {0};
    const double shared = PANE_TABS + fmax(needs.results_height, LEAST_PANE);
    const double last = needs.second_chart ? shared : needs.results_height;
    if (rect.h >= LEAST_CHART + LEAST_PANE + last) {
        const double room = rect.h - last;
        places.of[PANE_CHART] = rect_cut_top(&rect, fmin(0.63 * room, rect.w + UI_PAD));
        places.of[PANE_STAGE] = rect_cut_top(&rect, rect.h - last);
        share(frame, &places, rect, PANE_RESULTS, needs);
    } else if (rect.h >= LEAST_CHART + shared) {
        places.of[PANE_CHART] = rect_cut_top(&rect, fmin(rect.h - shared, rect.w + UI_PAD));
        share(frame, &places, rect, PANE_STAGE, needs);
    } else {
        share(frame, &places, rect, PANE_CHART, needs);
    }
    return places;
}

static PanePlaces place_with_plots(Frame *frame, Rect rect, PaneNeeds needs) {
    PanePlaces places = {0};
    Rect stage;
    if (is_side_by_side(frame, rect)) {
        stage = rect_cut_right(&rect, clamp(rect.w - SIDE_WIDTH, 0.4 * rect.w, 0.55 * rect.w));
        rect_cut_right(&rect, UI_GAP);
    } else {
        stage = rect_cut_bottom(&rect, 0.42 * rect.h);
        rect_cut_bottom(&rect, UI_GAP);
    }
    places.plots = step_plots_cut_from_stage(frame, &stage);
    places.of[PANE_STAGE] = stage;
    share(frame, &places, rect, PANE_CHART, needs);
    return places;
}

PanePlaces instrument_panes_place(Frame *frame, Rect rect, PaneNeeds needs) {
    if (frame->drawer_open) {
        return place_beside_drawer(frame, rect, needs);
    }
    if (step_plots_count(frame) > 0) {
        return place_with_plots(frame, rect, needs);
    }
    return has_two_columns(frame, rect) ? place_in_columns(frame, rect, needs)
                                        : place_in_rows(frame, rect, needs);
}
