// The normal modes: the matrices, each mode swinging, and its share of the live motion.
#include "views/instruments/instrument_views.h"

#include "views/common/panes.h"
#include "views/common/picked_link.h"
#include "views/instruments/instrument_layout.h"
#include "views/instruments/matrices_card.h"
#include "views/instruments/mode_cards.h"
#include "views/instruments/mode_grid.h"
#include "views/plots/plots.h"
#include "views/plots/step_plots.h"
#include "views/stage/stage.h"

// Heights in layout units.
enum { LEAST_MODES = 200, LEAST_PLOTS = 165, LEAST_PLOT = 120 };

static Modes modes_shown(const Frame *frame) {
    return modes_of(&frame->experiment->run.pendulums[ROLE_A]);
}

static void draw_modes(Frame *frame, Rect rect, const Modes *modes) {
    if (mode_grid_suits(modes) && !mode_cards_hide_shapes(frame)) {
        const Text remark =
            matrices_card_suits(modes) ? (Text){""} : matrices_card_remark(frame, modes);
        mode_grid_draw(frame, rect, modes, remark.s);
    } else {
        mode_cards_draw(frame, rect, modes);
    }
}

// Where not all fit, a class, a lesson or a picture keeps the plots, and otherwise they are the
// first to go.
static void draw_all_cards(Frame *frame, Rect cards) {
    const Status *status = frame->status;
    const Modes modes = modes_shown(frame);
    const bool has_matrices = matrices_card_suits(&modes);
    const double matrices = has_matrices ? matrices_card_height(frame, cards.w, &modes) : 0;
    const double least = mode_grid_suits(&modes) ? MODE_GRID_LEAST_HEIGHT : MODE_CARDS_LEAST_HEIGHT;
    const bool all_fit = cards.h >= matrices + LEAST_MODES + LEAST_PLOTS + 2 * UI_GAP;
    const bool keeps_plots = status->lesson || status->mode != MODE_CONTROLS;
    const bool has_plots = frame->scene->plots.count > 0 && status->only.kind != PART_CHART &&
                           (all_fit || keeps_plots) &&
                           (!mode_grid_suits(&modes) || cards.h >= least + LEAST_PLOT);
    const double others = least + (has_plots ? UI_GAP + LEAST_PLOTS : 0);
    if (has_matrices && cards.h >= matrices + UI_GAP + others) {
        matrices_card_draw(frame, rect_cut_top(&cards, matrices), &modes);
        rect_cut_top(&cards, UI_GAP);
    }
    if (has_plots) {
        const double most = cards.h - UI_GAP - least;
        const double height = fmin(most, clamp(0.42 * cards.h, LEAST_PLOTS, 280));
        plots_draw(frame, rect_cut_bottom(&cards, height));
        rect_cut_bottom(&cards, UI_GAP);
    }
    draw_modes(frame, cards, &modes);
}

static void draw_chosen_cards(Frame *frame, Rect rect) {
    enum { TAB_MODES, TAB_MATRICES };
    const Modes modes = modes_shown(frame);
    Choices tabs = {.labels = {[TAB_MODES] = "Modes"}, .count = 1, .tip = "Show this part"};
    if (matrices_card_suits(&modes)) {
        tabs.labels[tabs.count++] = "Matrices";
    }
    if (frame->scene->plots.count > 0 && step_plots_count(frame) == 0) {
        tabs.labels[tabs.count++] = "Plot";
    }
    const int tab =
        tabs.count > 1 ? panes_choose(frame, ui_id("mode panes", 0), &rect, tabs) : TAB_MODES;
    if (tab == TAB_MODES) {
        draw_modes(frame, rect, &modes);
    } else if (tab == TAB_MATRICES && matrices_card_suits(&modes)) {
        matrices_card_draw(frame, rect, &modes);
    } else {
        plots_draw_first(frame, rect);
    }
}

// Takes the room for one kind of card and the tabs. It is empty if the drawer needs it.
static Rect cut_pane(const Frame *frame, Rect *rect) {
    const double least_stage = frame->drawer_open ? PANE_LEAST_STAGE : 0;
    if (!panes_screen_is_narrow(frame) && rect->w > rect->h) {
        const double width = clamp(0.58 * rect->w, 310, 480);
        return rect->w - width >= least_stage ? rect_cut_right(rect, width) : (Rect){0};
    }
    const bool is_long = picked_link_stands_out(frame->scene) && !frame->drawer_open; // two rows
    const double height =
        PANE_TABS + clamp((is_long ? 0.52 : 0.41) * rect->h, LEAST_MODES - 14, is_long ? 360 : 280);
    return rect->h - height >= least_stage ? rect_cut_bottom(rect, height) : (Rect){0};
}

// Takes the room for all the cards.
static Rect cut_cards(const Frame *frame, Rect *rect) {
    if (frame->ui->compact && rect->w < rect->h) {
        return rect_cut_bottom(rect, 0.62 * rect->h);
    }
    const double least = instrument_layout_is_low(frame, *rect) ? 376 : 430;
    const Rect cards = rect_cut_right(rect, clamp(0.62 * rect->w, least, 680));
    rect_cut_right(rect, UI_GAP);
    return cards;
}

void modes_view_draw(Frame *frame, Rect rect) {
    if (frame->status->only.kind == PART_CHART) {
        draw_all_cards(frame, rect);
        return;
    }
    const bool all_fit = panes_all_fit(frame, rect);
    const Rect cards = all_fit ? cut_cards(frame, &rect) : cut_pane(frame, &rect);
    const bool has_own_plots = !all_fit && !frame->drawer_open;
    const Rect plots = has_own_plots ? step_plots_cut_from_stage(frame, &rect) : (Rect){0};
    stage_draw(frame, rect);
    step_plots_draw(frame, plots);
    if (all_fit) {
        draw_all_cards(frame, cards);
    } else if (cards.w > 0) {
        draw_chosen_cards(frame, cards);
    }
}
