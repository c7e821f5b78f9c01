// The bar at the bottom: play, speed, time, the timeline, and how far the picture can be trusted.
#include "views/chrome/chrome.h"

#include "base/number.h"
#include "ui/menu.h"

static const double speeds[] = {0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16};

double transport_next_speed(double speed, int direction) {
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        const double candidate = speeds[direction > 0 ? i : COUNT_OF(speeds) - 1 - i];
        if ((candidate - speed) * direction > 0) {
            return candidate;
        }
    }
    return speed;
}

static void draw_speed(Frame *frame, Rect *row) {
    Text labels[COUNT_OF(speeds)];
    Choices choices = {.count = COUNT_OF(speeds), .tip = "Speed  ([ and ])"};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        labels[i] = text_format("%s×", number_short(speeds[i], 2).s);
        choices.labels[i] = labels[i].s;
        choices.current = speeds[i] <= frame->scene->speed ? i : choices.current;
    }
    const Text label = text_format("%s×", number_short(frame->scene->speed, 2).s);
    const int picked = ui_menu(frame->ui, ui_id("speed", 0), rect_cut_left(row, 76), LOOK_FILLED,
                               label.s, &choices);
    if (picked >= 0) {
        frame_set(frame, KEY_SPEED, speeds[picked]);
    }
}

static void draw_numerics(Frame *frame, Rect *row, bool brief) {
    const Pendulum *pendulum = &frame->experiment->run.pendulums[ROLE_A];
    const double drift = frame->experiment->shown.moment.energy_error;
    const bool slow = frame->status->playing && frame->status->pace < 0.95;
    const bool small = pendulum->dt < 1e-4;
    const Text step =
        text_format("%s, %s %s", pendulum_method_name(pendulum->method),
                    number_short(pendulum->dt * (small ? 1e6 : 1e3), 3).s, small ? "µs" : "ms");
    const Text lead = slow ? text_format("slowed to %.0f%%", 100 * frame->status->pace) : step;
    const Text error = text_format("energy error %s", number_short(drift, 1).s);
    const Text first = text_format("%s%s", lead.s, brief ? "" : "  ·  ");
    TextStyle style = {UI_SMALL, slow ? frame->theme->b : frame->theme->quiet, ALIGN_RIGHT};
    // Room for the longest figure, so that nothing moves as it changes.
    const double error_width = canvas_text_width(frame->canvas, style, "energy error 8×10⁻¹⁰") + 2;
    const double first_width = canvas_text_width(frame->canvas, style, first.s);
    Rect box =
        rect_cut_right(row, brief ? fmax(error_width, first_width) : error_width + first_width);
    ui_tip(frame->ui, ui_id("numerics", 0), box,
           "The method and its step, and the largest drift of\nenergy so far as a share of the "
           "energy at the start");
    canvas_text_fit(frame->canvas,
                    brief ? rect_cut_top(&box, box.h / 2) : rect_cut_left(&box, first_width), style,
                    first.s);
    style.color = drift > RUN_ENERGY_WARNING ? frame->theme->bad : frame->theme->quiet;
    style.align = brief ? ALIGN_RIGHT : ALIGN_LEFT;
    canvas_text_fit(frame->canvas, box, style, error.s);
}

void trust_draw(Frame *frame, Rect *row, bool brief) {
    const Moment *moment = &frame->experiment->shown.moment;
    const bool lost = moment->horizon <= moment->t;
    const bool typical = run_is_plausible(&frame->experiment->run, moment);
    static const char *const labels[][2] = {{"Still the true motion", "Still true"},
                                            {"No longer the true motion", "Not true"},
                                            {"Now only a typical motion", "Only typical"}};
    const char *label = labels[lost ? 1 + typical : 0][brief];
    const UiId id = ui_id("trust", 0);
    Rect box = rect_cut_right(row, brief ? 112 : 202);
    const Interaction interaction = ui_interact(frame->ui, id, box);
    ui_tip(frame->ui, id, box, action_tip(ACTION_EXPLAIN_TRUST).s);
    if ((ui_focusable(frame->ui, id, box) && ui_key(frame->ui, SDLK_RETURN)) ||
        interaction.clicked) {
        frame_act(frame, (Action){ACTION_EXPLAIN_TRUST});
    }
    if (interaction.hovered) {
        canvas_box(frame->canvas, box, UI_ROUND, frame->theme->card);
    }
    canvas_ring(frame->canvas, rect_centre(rect_cut_left(&box, 22)), lost ? 3.5 : 4.2,
                (Pen){lost ? 1.6 : 0, lost ? frame->theme->b : frame->theme->good});
    canvas_text_fit(frame->canvas, box,
                    (TextStyle){UI_TEXT, frame->status->mode == MODE_CONTROLS
                                             ? frame->theme->text
                                             : frame->theme->quiet},
                    label);
}

// The part that is true is green, and the part that is only typical is amber.
static void draw_timeline(Frame *frame, Rect track) {
    Ui *ui = frame->ui;
    const Experiment *experiment = frame->experiment;
    const Moment *latest = experiment_latest(experiment);
    const UiId id = ui_id("timeline", 0);
    const double from = experiment_earliest(experiment);
    const double span = fmax(20, latest->t - from);
    const double known = (latest->t - from) / span;
    double fraction = (experiment->shown.moment.t - from) / span;

    const Interaction interaction = ui_track_drag(ui, id, track, &fraction);
    const int notches = ui_focusable(ui, id, rect_inset(track, -8, 3)) ? ui_arrows(ui) : 0;
    ui_tip(ui, id, track,
           "Drag to rewind; green is the true motion\nThe comma and full stop keys step");
    if (interaction.held || notches) {
        frame_act(frame, (Action){ACTION_SEEK,
                                  from + fraction * span + notches * (ui->input.shift ? 0.1 : 1)});
    }
    if (interaction.held && !interaction.released) {
        frame_act(frame, (Action){ACTION_HOLD});
    }
    Rect bar = rect_around(rect_centre(track), track.w, 4);
    const double trusted = clamp((latest->horizon - from) / span, 0, known);
    ui_progress(ui, track, known, trusted < known ? frame->theme->b : frame->theme->good);
    canvas_box(frame->canvas, rect_cut_left(&bar, track.w * trusted), 2, frame->theme->good);
    ui_track_knob(ui, track, fmin(fraction, known), interaction);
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
    draw_speed(frame, &row);

    const TextStyle style = {UI_TEXT + 2, frame->theme->text, ALIGN_RIGHT, WEIGHT_BOLD};
    const Text time = text_format("%s s", number_fixed(frame->experiment->shown.moment.t, 2).s);
    const Text longest = text_format("%05.2f s", experiment_latest(frame->experiment)->t);
    canvas_text_fit(
        frame->canvas,
        rect_cut_left(&row, canvas_text_width(frame->canvas, style, longest.s) + UI_PAD), style,
        time.s);
    draw_numerics(frame, &row, brief);
    rect_cut_right(&row, 6);
    Rect trust = rect_cut_right(&row, brief ? 112 : 206);
    draw_timeline(frame, rect_inset(row, UI_LARGE, 3));
    trust_draw(frame, &trust, brief);
}
