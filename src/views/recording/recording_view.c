#include "views/recording/recording_view.h"

#include "sim/race.h"
#include "views/common/panes.h"
#include "views/plots/step_plots.h"
#include "views/recording/charts.h"
#include "views/recording/film_card.h"
#include "views/recording/marking.h"
#include "views/recording/side_card.h"
#include "views/recording/task_card.h"
#include "views/stage/measured_figure.h"

// In layout units.
enum {
    GAP = 8,
    ROW_HEIGHT = 180,
    FILM_MARGINS = 64,
    CARD_WIDTH = 266,
    CARD_FROM = 880,
    CARD_HEIGHT = 320,
    TASK_WIDTH = 300,
    ALONE_WIDTH = 480
};

static void draw_emblem(Frame *frame, Point pivot) {
    const Linkage linkage = {2, {pivot, point_moved(pivot, 44, 34), point_moved(pivot, 94, 14)}};
    canvas_disc(frame->canvas, pivot, 3, frame->theme->quiet);
    measured_figure_draw(frame->canvas, &linkage, 10, frame->theme->b);
    for (int end = 1; end <= linkage.rods; end++) {
        canvas_disc(frame->canvas, linkage.joints[end], 6, frame->theme->a);
    }
}

static void draw_task_alone(Frame *frame, Rect rect, const Task *task) {
    const double width = fmin(rect.w, ALONE_WIDTH);
    const double height = fmin(rect.h, task_card_height(frame, task, width));
    canvas_box(frame->canvas, rect, UI_ROUND + 2, frame->theme->card);
    const Rect card = rect_around(rect_centre(rect), width, height);
    task_card_draw(frame, card, task);
    if (!frame->race && card.y - rect.y > 70) {
        draw_emblem(frame, (Point){card.x + UI_PAD + 3, card.y - 52});
    }
}

// Under the film or beside it, whichever leaves that larger. A card that would scroll under the
// film goes beside it if it can.
static Rect cut_task(Frame *frame, Rect *rect, const Task *task) {
    const FilmFacts *facts = &frame->race->measurement.facts;
    const double aspect = (double)facts->width / facts->height;
    const double wanted = task_card_height(frame, task, rect->w);
    const double height = fmin(wanted, 0.55 * rect->h);
    const double width = fmin(TASK_WIDTH + (frame->ui->compact ? 20 : 0), 0.55 * rect->w);
    const double above = fmin(rect->w / aspect, rect->h - height);
    const double beside = fmin((rect->w - width) / aspect, rect->h);
    Rect card;
    if (width >= 0.85 * TASK_WIDTH && (beside > 1.1 * above || height < wanted)) {
        card = rect_cut_right(rect, width);
        rect_cut_right(rect, GAP);
    } else {
        card = rect_cut_bottom(rect, height);
        rect_cut_bottom(rect, GAP);
    }
    return card;
}

static void draw_with_task(Frame *frame, Rect rect) {
    const Task task = task_of(frame);
    if (!film_picture_exists(frame->race) || frame->drawer_open) {
        draw_task_alone(frame, rect, &task);
        return;
    }
    // The film comes last, since its magnifier may lie over the card.
    if (!task_is_in_side_column(frame)) {
        task_card_draw(frame, cut_task(frame, &rect, &task), &task);
    }
    film_card_draw(frame, rect, false);
}

// A wide swing in a wide film is larger above a row of charts, if there is the height for one.
static bool suits_row(const Frame *frame, Rect rect, double column_width) {
    if (!frame->race->measurement.is_film || frame->ui->compact || rect.h < 2.5 * ROW_HEIGHT) {
        return false;
    }
    const Rect above = {.w = rect.w, .h = rect.h - ROW_HEIGHT - FILM_MARGINS};
    const Rect beside = {.w = rect.w - column_width, .h = rect.h - FILM_MARGINS};
    return film_picture_place(frame->race, above).scale >
           1.12 * film_picture_place(frame->race, beside).scale;
}

// Beside the film, the charts get what a film of about square shape leaves.
static Rect cut_charts(const Frame *frame, Rect *rect) {
    const double width = clamp(rect->w - 0.92 * rect->h, 0.42 * rect->w, 0.6 * rect->w);
    Rect charts;
    if (suits_row(frame, *rect, width)) {
        charts = rect_cut_bottom(rect, ROW_HEIGHT);
        rect_cut_bottom(rect, GAP);
    } else if (rect->w > 0.9 * rect->h) {
        charts = rect_cut_right(rect, width);
        rect_cut_right(rect, GAP);
    } else {
        charts = rect_cut_bottom(rect, 0.5 * rect->h);
        rect_cut_bottom(rect, GAP);
    }
    return charts;
}

static void draw_pane(Frame *frame, Rect rect) {
    const bool two = fit_result(frame->race->measurement.fit)->rods > 1;
    const Choices tabs = two ? (Choices){{"Results", "θ₁", "θ₂", "Difference"}, 4}
                             : (Choices){{"Results", "θ", "Difference"}, 3};
    const int tab = panes_choose(frame, ui_id("recording panes", 0), &rect, tabs);
    if (tab == 0) {
        side_card_draw(frame, rect, false);
    } else {
        charts_draw_one(frame, rect,
                        tab == tabs.count - 1 ? CHART_DIFFERENCE : (RaceChart)(tab - 1));
    }
}

static void draw_race(Frame *frame, Rect rect, bool has_card) {
    enum { LEAST_WITH_PANE = 330 };
    const bool has_tabs = frame->ui->compact && frame->status->mode == MODE_CONTROLS;
    if (frame->drawer_open || (frame->ui->compact && fmax(rect.w, rect.h + 40) < LEAST_WITH_PANE) ||
        (panes_screen_is_narrow(frame) && rect.h < LEAST_WITH_PANE)) {
        film_card_draw(frame, rect, true);
        return;
    }
    const Rect charts = cut_charts(frame, &rect);
    if (has_tabs) {
        draw_pane(frame, charts);
    } else {
        charts_draw(frame, charts);
    }
    film_card_draw(frame, rect, !has_card && !has_tabs);
}

void recording_view_draw(Frame *frame, Rect rect) {
    const Status *status = frame->status;
    if (film_picture_exists(frame->race)) {
        marking_of(frame); // which follows the recording's marks, also while they are not drawn
    }
    const bool is_part = status->only.kind == PART_CHART || status->only.kind == PART_STAGE;
    if (!is_part && !frame->drawer_open) {
        step_plots_draw(frame, step_plots_cut_row(frame, &rect));
    }
    if (task_is_pending(frame)) {
        draw_with_task(frame, rect);
        return;
    }
    if (status->only.kind == PART_CHART) {
        charts_draw(frame, rect);
        return;
    }
    if (status->only.kind == PART_STAGE) {
        film_card_draw(frame, rect, true);
        return;
    }

    bool has_card = status->mode == MODE_CONTROLS && !frame->ui->compact;
    if (status->mode == MODE_PICTURE && !status->clean && rect.w >= CARD_FROM &&
        rect.h >= CARD_HEIGHT) {
        side_card_draw(frame, rect_cut_right(&rect, CARD_WIDTH), false);
        rect_cut_right(&rect, GAP);
        has_card = true;
    }
    draw_race(frame, rect, has_card);
}
