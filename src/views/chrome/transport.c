#include "views/chrome/transport.h"

#include "base/number.h"
#include "physics/methods/method.h"
#include "scene/hide.h"
#include "ui/menu.h"
#include "views/chrome/command_menu.h"
#include "views/chrome/pace_note.h"
#include "views/chrome/timeline.h"
#include "views/chrome/trust_label.h"
#include "views/common/wording.h"
#include "views/recording/race_timeline.h"

static const double speeds[] = {0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16};

double transport_next_speed(double speed, int direction) {
    double slower = speed;
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        if (direction > 0 && speeds[i] > speed) {
            return speeds[i];
        }
        if (direction < 0 && speeds[i] < speed) {
            slower = speeds[i];
        }
    }
    return slower;
}

static Text speed_label(double speed) {
    return text_format("%s×", number_short(speed, 2).s);
}

void transport_draw_speed(Frame *frame, Rect rect, Icon icon) {
    Text labels[COUNT_OF(speeds)];
    Choices choices = {.count = COUNT_OF(speeds), .tip = "Speed  ([ and ])"};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        labels[i] = speed_label(speeds[i]);
        choices.labels[i] = labels[i].s;
        if (speeds[i] <= frame->scene->speed) {
            choices.current = i;
        }
    }
    const Text label = speed_label(frame->scene->speed);
    const ButtonSpec spec = {.label = label.s, .icon = icon, .tip = choices.tip};
    const int picked = ui_menu_button(frame->ui, ui_id("speed", 0), rect, spec, &choices);
    if (picked >= 0) {
        frame_set(frame, KEY_SPEED, speeds[picked]);
    }
}

// "RK4, 1 ms".
static Text method_and_step(const Frame *frame) {
    const Pendulum *pendulum = &frame->experiment->run.pendulums[ROLE_A];
    const char *method = method_row(pendulum->method)->name;
    if (pendulum->method == METHOD_PRECISE) { // whose steps are its own
        return text_format("%s, 32 digits", method);
    }
    if (hide_covers_key(frame->scene, KEY_DT)) {
        return text_format("%s", method);
    }
    return text_format("%s, %s", method, wording_step(pendulum->dt).s);
}

// A warning that the method cannot keep up takes its place.
void transport_draw_numerics(Frame *frame, Rect *row, bool brief) {
    const Theme *theme = frame->theme;
    const double drift = frame->experiment->shown.moment.energy_error;
    const Text pace = pace_note(frame->status);
    const bool slowed = pace.s[0] != '\0';
    const Text stepping = slowed ? pace : method_and_step(frame);
    const Text first = text_format("%s%s", stepping.s, brief ? "" : "  ·  ");
    const Text error = text_format("energy error %s",
                                   frame_shows_readouts(frame) ? number_short(drift, 1).s : "?");
    const TextStyle first_style = {UI_SMALL, slowed ? theme->b : theme->quiet, ALIGN_RIGHT};
    const TextStyle error_style = {UI_SMALL, drift > RUN_ENERGY_WARNING ? theme->bad : theme->quiet,
                                   brief ? ALIGN_RIGHT : ALIGN_LEFT};

    // Room for the longest figure, so that nothing moves as it changes.
    const double error_width =
        canvas_text_width(frame->canvas, error_style, "energy error 8×10⁻¹⁰") + 2;
    const double first_width = canvas_text_width(frame->canvas, first_style, first.s);
    Rect box =
        rect_cut_right(row, brief ? fmax(error_width, first_width) : error_width + first_width);
    ui_tip(
        frame->ui, ui_id("numerics", 0), box,
        text_format(
            "The method and its step, and the largest drift of\nenergy so far as a share of the %s",
            run_is_driven(&frame->experiment->run) ? "largest energy" : "energy at the start")
            .s);
    const Rect first_box = brief ? rect_cut_top(&box, box.h / 2) : rect_cut_left(&box, first_width);
    canvas_text_fit(frame->canvas, first_box, first_style, first.s);
    canvas_text_fit(frame->canvas, box, error_style, error.s);
}

// With room for the latest time, so that rewinding does not move the timeline.
void transport_draw_time(Frame *frame, Rect *row) {
    const TextStyle style = {UI_TEXT + 2, frame->theme->text, ALIGN_RIGHT, WEIGHT_BOLD};
    const Text time = text_format("%s s", number_fixed(race_timeline_now(frame), 2).s);
    const Text longest = text_format("%05.2f s", race_timeline_end(frame));
    const double width = canvas_text_width(frame->canvas, style, longest.s) + UI_PAD;
    canvas_text_fit(frame->canvas, rect_cut_left(row, width), style, time.s);
}

static void draw_tools(Frame *frame, Rect rect) {
    const Text tip = text_format(
        "Keep a run to compare, draw, or time  (%s, %s, %s)", action_row(ACTION_KEEP)->shortcut,
        action_row(ACTION_PEN)->shortcut, action_row(ACTION_STOPWATCH)->shortcut);
    const ButtonSpec spec = {.label = "Tools", .icon = ICON_DOWN, .tip = tip.s};
    CommandMenu menu = {0};
    command_menu_add_tools(&menu, frame);
    command_menu_draw(frame, ui_id("tools", 0), rect, spec, menu);
}

void transport_draw(Frame *frame, Rect rect) {
    const bool brief = rect.w < 1150;
    Rect row = rect_around(rect_centre(rect), rect.w - 12, UI_CONTROL);
    frame_button(
        frame, rect_around(rect_centre(rect_cut_left(&row, 36)), 36, 36), ACTION_PLAY,
        (ButtonSpec){.icon = frame->status->playing ? ICON_PAUSE : ICON_PLAY, .look = LOOK_ACCENT});
    rect_cut_left(&row, UI_GAP);
    frame_button_left(frame, &row, ACTION_RESTART, LOOK_FILLED);
    frame_button_left(frame, &row, ACTION_STEP_BACK, LOOK_FILLED);
    frame_button_left(frame, &row, ACTION_STEP, LOOK_FILLED);
    const double speed_width = ui_button_width(frame->ui, speed_label(frame->scene->speed).s);
    const double arrow_width = 16;
    transport_draw_speed(frame, rect_cut_left(&row, fmax(76, speed_width + arrow_width)),
                         ICON_DOWN);
    rect_cut_left(&row, 6);
    draw_tools(frame, rect_cut_left(&row, ui_button_width(frame->ui, "Tools") + arrow_width));
    transport_draw_time(frame, &row);

    if (!race_timeline_shows_experiment(frame)) {
        timeline_draw(frame, rect_inset(row, UI_LARGE, 3));
        return;
    }
    transport_draw_numerics(frame, &row, brief);
    rect_cut_right(&row, 6);
    Rect trust = rect_cut_right(&row, trust_label_width(brief));
    timeline_draw(frame, rect_inset(row, UI_LARGE, 3));
    trust_label_draw(frame, &trust, brief);
}
