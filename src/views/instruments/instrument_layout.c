#include "views/instruments/instrument_layout.h"

#include "views/common/panes.h"
#include "views/instruments/instrument_card.h"
#include "views/instruments/instrument_panes.h"
#include "views/plots/step_plots.h"
#include "views/stage/stage.h"

enum { RESULTS_WIDTH = 290, LOW_BELOW = 330, LEAST_BRIEF_CHART = 300, BRIEF_MARGINS = 50 };

bool instrument_layout_is_low(const Frame *frame, Rect rect) {
    return !frame->ui->compact && (frame->status->mode == MODE_PRESENTER || rect.h < LOW_BELOW);
}

// Both of these leave the pendulum's part in `rect`.
static InstrumentLayout cut_upright(Rect *rect, double card_height) {
    InstrumentLayout layout = {0};
    layout.chart = rect_cut_top(rect, rect->h - fmax(card_height, 0.3 * rect->h) - UI_GAP);
    rect_cut_top(rect, UI_GAP);
    Rect column = rect_cut_right(rect, 0.55 * rect->w);
    layout.results = rect_cut_top(&column, card_height);
    return layout;
}

static InstrumentLayout cut_wide(Rect *rect, double aspect, double card_height) {
    InstrumentLayout layout = {0};
    const double side = clamp(0.34 * rect->w, 250, 400);
    layout.chart = rect_cut_left(rect, fmin(aspect * rect->h, rect->w - side - UI_GAP));
    rect_cut_left(rect, UI_GAP);
    // The card goes beside the pendulum or below it, whichever leaves that more room.
    if (rect->w - RESULTS_WIDTH > rect->h - card_height) {
        Rect column = rect_cut_right(rect, RESULTS_WIDTH);
        layout.results = rect_cut_bottom(&column, card_height);
    } else {
        layout.results = rect_cut_bottom(rect, card_height);
    }
    return layout;
}

static InstrumentLayout cut(Rect *rect, double aspect, double card_height) {
    return rect->w < 0.9 * rect->h ? cut_upright(rect, card_height)
                                   : cut_wide(rect, aspect, card_height);
}

static InstrumentLayout draw_all(Frame *frame, Rect rect, PaneNeeds needs, const char *remark) {
    // A taller card may move beside the pendulum, where it is no wider than RESULTS_WIDTH.
    Rect trial = rect;
    const double width =
        fmin(cut(&trial, needs.aspect, needs.results_height).results.w, RESULTS_WIDTH);
    const double extra = instrument_card_remark_height(frame, width - 2 * UI_PAD, remark);
    InstrumentLayout layout = cut(&rect, needs.aspect, needs.results_height + extra);
    stage_draw(frame, rect);
    return layout;
}

static InstrumentLayout draw_brief(Frame *frame, Rect rect, double aspect) {
    InstrumentLayout layout = {.brief = true};
    if (rect.w < 0.9 * rect.h) {
        layout.chart = rect_cut_top(&rect, 0.62 * rect.h);
    } else {
        const double wanted = fmax(LEAST_BRIEF_CHART, aspect * rect.h + BRIEF_MARGINS);
        layout.chart = rect_cut_left(&rect, fmin(wanted, rect.w - fmin(rect.h, 0.4 * rect.w)));
    }
    stage_draw(frame, rect);
    return layout;
}

// The step's plots stand under the chart, so that the pendulum keeps its height. Only if they would
// be too narrow there do they run under the whole view.
static InstrumentLayout draw_at_once(Frame *frame, Rect rect, PaneNeeds needs, const char *remark) {
    const double plots_width = step_plots_least_width(frame);
    const bool under_all = plots_width > 0.6 * rect.w;
    Rect plots = under_all ? step_plots_cut_row(frame, &rect) : (Rect){0};
    if (!under_all) {
        needs.aspect = fmax(needs.aspect, plots_width / rect.h);
    }
    const bool brief = instrument_layout_is_low(frame, rect) || !frame_shows_readouts(frame);
    InstrumentLayout layout =
        brief ? draw_brief(frame, rect, needs.aspect) : draw_all(frame, rect, needs, remark);
    if (!under_all) {
        plots = step_plots_cut_row(frame, &layout.chart);
    }
    step_plots_draw(frame, plots);
    if (!brief && needs.second_chart && layout.chart.h > 400) {
        layout.second_chart = rect_cut_bottom(&layout.chart, 0.34 * layout.chart.h);
        rect_cut_bottom(&layout.chart, UI_GAP);
    }
    return layout;
}

static InstrumentLayout draw_panes(Frame *frame, Rect rect, PaneNeeds needs, const char *remark) {
    const double width = instrument_panes_results_width(frame, rect);
    needs.results_height += instrument_card_remark_height(frame, width - 2 * UI_PAD, remark);
    const PanePlaces places = instrument_panes_place(frame, rect, needs);
    if (places.of[PANE_STAGE].w > 0) {
        stage_draw(frame, places.of[PANE_STAGE]);
    }
    step_plots_draw(frame, places.plots);
    if (!frame_shows_readouts(frame)) {
        for (Pane pane = PANE_RESULTS; pane < PANE_COUNT; pane++) {
            if (places.of[pane].w > 0) {
                frame_explain(frame, places.of[pane], "The results are hidden.");
            }
        }
        return (InstrumentLayout){.chart = places.of[PANE_CHART], .brief = true};
    }
    return (InstrumentLayout){.chart = places.of[PANE_CHART],
                              .results = places.of[PANE_RESULTS],
                              .second_chart = places.of[PANE_SECOND_CHART]};
}

InstrumentLayout instrument_layout_draw_two_charts(Frame *frame, Rect rect, double aspect,
                                                   double results_height, const char *remark,
                                                   const char *name) {
    const double foot = frame->status->mode == MODE_PICTURE ? 0 : INSTRUMENT_CARD_FOOT;
    const PaneNeeds needs = {
        .aspect = aspect, .results_height = results_height + foot, .second_chart = name};
    if (frame->status->only.kind == PART_CHART) {
        return (InstrumentLayout){.chart = rect, .brief = true};
    }
    if (!panes_all_fit(frame, rect)) {
        return draw_panes(frame, rect, needs, remark);
    }
    return draw_at_once(frame, rect, needs, remark);
}

InstrumentLayout instrument_layout_draw_with_remark(Frame *frame, Rect rect, double aspect,
                                                    double results_height, const char *remark) {
    return instrument_layout_draw_two_charts(frame, rect, aspect, results_height, remark, NULL);
}

InstrumentLayout instrument_layout_draw(Frame *frame, Rect rect, double aspect,
                                        double results_height) {
    return instrument_layout_draw_with_remark(frame, rect, aspect, results_height, "");
}

Rect instrument_layout_axes_area(Frame *frame, Rect rect, Axis x, Axis y) {
    const Rect outer = canvas_clip(frame->canvas, (Rect){0});
    const Rect area = axes_draw(frame->ui, rect, x, y).area;
    canvas_unclip(frame->canvas, outer);
    return area;
}

bool instrument_layout_titles_axes(Frame *frame, Rect rect) {
    const Axis plain = {0, 1};
    const Axis titled = {0, 1, .title = ""};
    return instrument_layout_axes_area(frame, rect, plain, titled).h <
           instrument_layout_axes_area(frame, rect, plain, plain).h;
}
