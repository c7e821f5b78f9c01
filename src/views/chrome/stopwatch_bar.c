#include "views/chrome/stopwatch_bar.h"

#include "base/number.h"
#include "ui/target.h"

// In layout units.
enum { MARGIN = 4, READING_WIDTH = 104, BUTTON_WIDTH = 66, LINE = 18, LEAST_LAPS_WIDTH = 230 };

static void draw_button(Frame *frame, Rect rect, ActionKind kind, ButtonSpec spec) {
    const Text tip = action_tip(kind);
    spec.tip = tip.s;
    if (ui_button(frame->ui, ui_id("stopwatch", (int)kind), rect, spec)) {
        frame_act(frame, (Action){.kind = kind});
    }
}

// Takes the reading and the buttons off the left of `row`.
static void draw_controls(Frame *frame, Rect *row, double button_width) {
    const Stopwatch *watch = &frame->status->stopwatch;
    const double reading = stopwatch_reading(watch);
    const TextStyle style = {UI_LARGE + 4, frame->theme->text, ALIGN_RIGHT, WEIGHT_BOLD};
    canvas_text_fit(frame->canvas, rect_cut_left(row, READING_WIDTH), style,
                    text_format("%s s", number_fixed(reading, reading < 1000 ? 2 : 0).s).s);
    rect_cut_left(row, UI_PAD);
    const bool counting = stopwatch_is_counting(watch);
    draw_button(frame, rect_cut_left(row, button_width), ACTION_STOPWATCH_LAP,
                (ButtonSpec){.label = counting ? "Lap" : "Start",
                             .look = LOOK_ACCENT,
                             .disabled = counting && watch->lap_count == STOPWATCH_LAPS});
    rect_cut_left(row, 6);
    draw_button(frame, rect_cut_left(row, button_width), ACTION_STOPWATCH_STOP,
                (ButtonSpec){.label = watch->running ? "Stop" : "Reset",
                             .look = LOOK_SUNKEN,
                             .disabled = !watch->running && reading == 0});
    rect_cut_left(row, UI_PAD);
}

static Text lap_text(const Stopwatch *watch, int lap) {
    return text_format("%d: %s s", lap + 1, number_fixed(stopwatch_lap_time(watch, lap), 2).s);
}

// As many of the latest as there is room for.
static void draw_laps(Frame *frame, Rect row) {
    const Stopwatch *watch = &frame->status->stopwatch;
    TextStyle style = {UI_SMALL, frame->theme->quiet};
    int first = watch->lap_count;
    double room = row.w + UI_PAD;
    while (first > 0) {
        room -= canvas_text_width(frame->canvas, style, lap_text(watch, first - 1).s) + UI_PAD;
        if (room < 0) {
            break;
        }
        first--;
    }
    for (int lap = first; lap < watch->lap_count; lap++) {
        style.color = lap + 1 == watch->lap_count ? frame->theme->text : frame->theme->quiet;
        const Text text = lap_text(watch, lap);
        rect_cut_left(&row,
                      canvas_text_draw(frame->canvas, rect_left(row), style, text.s) + UI_PAD);
    }
}

static Text summary_of(const Stopwatch *watch) {
    const int count = watch->lap_count;
    if (count == 0) {
        return text_format("Stopwatch");
    }
    // A mean of several is known more closely than one lap.
    const Text mean = number_fixed(stopwatch_mean_lap(watch), count > 1 ? 3 : 2);
    return count > 1 ? text_format("Mean of %d laps: %s s", count, mean.s)
                     : text_format("One lap: %s s", mean.s);
}

static void draw_results(Frame *frame, Rect rect) {
    const Stopwatch *watch = &frame->status->stopwatch;
    const TextStyle quiet = {UI_SMALL, frame->theme->quiet};
    Rect lines = rect_around(rect_centre(rect), rect.w, 2 * LINE);
    Rect top = rect_cut_top(&lines, LINE);
    const TextStyle bold = {UI_TEXT, frame->theme->text, .weight = WEIGHT_BOLD};
    rect_cut_left(&top, canvas_text_fit(frame->canvas, top, bold, summary_of(watch).s) + UI_GAP);
    if (watch->outdated && canvas_text_width(frame->canvas, quiet, "earlier run") <= top.w) {
        canvas_text_fit(frame->canvas, top, quiet, "earlier run");
    }
    if (watch->lap_count > 0) {
        draw_laps(frame, lines);
    } else {
        canvas_text_fit(frame->canvas, lines, quiet,
                        watch->running ? "Press Lap after each whole swing."
                                       : "It keeps the pendulum's own time.");
    }
}

void stopwatch_bar_draw(Frame *frame, Rect *area) {
    if (!frame->status->stopwatch.shown) {
        return;
    }
    const double row_height = target_size(frame->ui, 38);
    const double fixed_width = 2 * MARGIN + READING_WIDTH + 2 * UI_PAD + 6 + row_height;
    const bool stacked = area->w < fixed_width + 2 * BUTTON_WIDTH + LEAST_LAPS_WIDTH;
    const double results_height = stacked ? 2 * LINE + MARGIN : 0;
    const Rect card = rect_cut_top(area, row_height + results_height + 2 * MARGIN);
    rect_cut_top(area, 6);
    canvas_box(frame->canvas, card, UI_ROUND + 2, frame->theme->card);

    Rect inside = rect_inset(card, MARGIN, MARGIN);
    Rect row = rect_cut_top(&inside, row_height);
    const Rect close = rect_cut_right(&row, row_height);
    const double spare = card.w - fixed_width - (stacked ? 0 : 2 * LEAST_LAPS_WIDTH);
    draw_controls(frame, &row, clamp(spare / 2, stacked ? TARGET_LEAST : BUTTON_WIDTH, 96));
    draw_results(frame, stacked ? rect_inset(inside, UI_GAP, 0) : row);
    draw_button(frame, close, ACTION_STOPWATCH,
                (ButtonSpec){.icon = ICON_CLOSE, .look = LOOK_BARE});
}
