#include "views/recording/side_card.h"

#include "base/number.h"
#include "scene/hide.h"
#include "views/recording/card_rows.h"
#include "views/recording/findings.h"
#include "views/recording/overview.h"
#include "views/recording/results.h"
#include "views/recording/ruler_check.h"
#include "views/recording/task_card.h"

enum { STEP_OPEN, STEP_MARK, STEP_FIT, STEP_COUNT };
enum { BADGE_RADIUS = 11, BADGE_ROOM = 30, TITLE_ROW = 24 }; // layout units

// The step that is under way or has stopped; STEP_COUNT if all are done.
static int present_step(const Race *race) {
    if (!race) {
        return STEP_OPEN;
    }
    const MeasurementStep step = race->measurement.step;
    const bool stopped =
        step == MEASUREMENT_ASKING || step == MEASUREMENT_REFUSED || step == MEASUREMENT_CANCELLED;
    switch (stopped ? race->measurement.stopped_in : step) {
    case MEASUREMENT_MARKING:
    case MEASUREMENT_TRACKING:
        return STEP_MARK;
    case MEASUREMENT_FITTING:
        return STEP_FIT;
    case MEASUREMENT_FITTED:
        return STEP_COUNT;
    default:
        return STEP_OPEN;
    }
}

static Text say_present(const Race *race) {
    if (!race) {
        return text_format("or try the simulated sample");
    }
    static const char *const words[MEASUREMENT_STEPS] = {[MEASUREMENT_MARKING] =
                                                             "or the tip of a single rod",
                                                         [MEASUREMENT_ASKING] = "needs an answer",
                                                         [MEASUREMENT_REFUSED] = "did not work",
                                                         [MEASUREMENT_CANCELLED] = "cancelled"};
    const char *word = words[race->measurement.step];
    return word ? text_format("%s", word)
                : text_format("%s%% done", number_fixed(100 * race->measurement.progress, 0).s);
}

static Text say_opened(Frame *frame) {
    const MeasurementState *measurement = &frame->race->measurement;
    if (measurement->is_film) {
        return text_format(
            "%s, %s s", measurement->facts.is_simulated ? "a simulated film" : measurement->name.s,
            number_fixed(measurement->facts.duration, 1).s);
    }
    return text_format("%s, %zu rows", measurement->name.s, overview_of(frame)->frames);
}

static Text say_followed(Frame *frame) {
    const MeasurementState *measurement = &frame->race->measurement;
    const Overview *overview = overview_of(frame);
    Text text = measurement->is_film
                    ? text_format("followed in %zu frames", overview->frames - overview->lost)
                    : text_format("the table has them");
    if (overview->lost > 0) {
        text_append(text.s, sizeof text.s, "; %zu lost", overview->lost);
    }
    if (measurement->corrections > 0) {
        text_append(text.s, sizeof text.s, "; %d put right", measurement->corrections);
    }
    return text;
}

static Text say_done(Frame *frame, int step) {
    if (step != STEP_FIT) {
        return step == STEP_OPEN ? say_opened(frame) : say_followed(frame);
    }
    if (hide_has(frame->scene, HIDE_READOUTS)) {
        return text_format("done");
    }
    return text_format(
        "within %s° over short pieces",
        number_short(degrees(fit_result(frame->race->measurement.fit)->residual), 2).s);
}

// Filled once it is done, so that they differ by more than colour.
static void draw_badge(Frame *frame, Point at, int step, int present) {
    const Theme *theme = frame->theme;
    const bool refused = frame->race && frame->race->measurement.step == MEASUREMENT_REFUSED;
    TextStyle style = {UI_TEXT - 1, theme->background, ALIGN_CENTRE, WEIGHT_BOLD};
    if (step < present) {
        canvas_disc(frame->canvas, at, BADGE_RADIUS, theme->good);
    } else {
        const Color busy = refused ? theme->bad : theme->a;
        style.color = step == present ? busy : theme->quiet;
        canvas_ring(frame->canvas, at, BADGE_RADIUS - 1,
                    (Pen){step == present ? 2 : 1, style.color});
    }
    canvas_text_draw(frame->canvas, at, style, text_format("%d", step + 1).s);
}

static void draw_steps(Frame *frame, Rect *column) {
    static const char *const titles[STEP_COUNT] = {"Open a film or a table",
                                                   "Mark pivot, elbow and tip", "Fit"};
    const int present = present_step(frame->race);
    for (int step = 0; step < STEP_COUNT; step++) {
        Rect row = rect_cut_top(column, TITLE_ROW);
        draw_badge(frame, point_moved(rect_left(rect_cut_left(&row, BADGE_ROOM)), BADGE_RADIUS, 0),
                   step, present);
        const Color color = step <= present ? frame->theme->text : frame->theme->quiet;
        canvas_text_fit(frame->canvas, row, (TextStyle){UI_TEXT, color, .weight = WEIGHT_BOLD},
                        titles[step]);
        Text detail = step == present ? say_present(frame->race) : (Text){""};
        if (step < present) {
            detail = say_done(frame, step);
        }
        const double height =
            canvas_text_paragraph(frame->canvas, (Rect){row.x, column->y - 1, row.w, column->h},
                                  (TextStyle){UI_SMALL, frame->theme->quiet}, detail.s);
        rect_cut_top(column, fmax(height, 17) + 5);
    }
}

static void draw_action(Frame *frame, Rect *column, ActionKind kind, bool disabled) {
    const Rect row = card_rows_control(frame, column);
    const Text tip = action_tip(kind);
    const ButtonSpec spec = {
        .label = action_row(kind)->label, .tip = tip.s, .look = LOOK_SUNKEN, .disabled = disabled};
    if (row.h > 0 && ui_button(frame->ui, ui_id("recording action", (int)kind), row, spec)) {
        frame_act(frame, (Action){.kind = kind});
    }
}

static void draw_main_actions(Frame *frame, Rect *column) {
    const Race *race = frame->race;
    const Rect row = card_rows_control(frame, column);
    const ButtonSpec use = {
        .label = "Use it as the scene",
        .tip = "Go to the Swing view with the fitted pendulum;\nevery instrument works on it",
        .look = LOOK_ACCENT};
    if (row.h > 0 && ui_button(frame->ui, ui_id("use the fit", 0), row, use)) {
        frame_act(frame, (Action){.kind = ACTION_USE_FIT, .value = 1});
    }
    draw_action(frame, column, ACTION_RELEASE_HERE, !race->can_release);
    if (race->has_model && !race->is_as_fitted) {
        draw_action(frame, column, ACTION_USE_FIT, false);
    }
}

static bool draw_values_button(Frame *frame, Rect *column) {
    const ButtonSpec spec = {.label = "Change the model's values",
                             .tip = "Show the sliders here, and see how the race changes",
                             .look = LOOK_SUNKEN};
    return ui_button(frame->ui, ui_id("model values", 0), card_rows_control(frame, column), spec);
}

// In a picture, which cannot scroll, a group of rows is left out unless there is this much room.
static bool has_room(const Frame *frame, Rect column, Rect view, double height) {
    return frame->status->mode != MODE_PICTURE || column.y + height <= view.y + view.h;
}

static void draw_fit(Frame *frame, Rect *column, Rect view) {
    enum { DETAILS_HEIGHT = 210, FINDINGS_HEIGHT = 112 };
    results_draw_main(frame, column);
    const FitResult *result = fit_result(frame->race->measurement.fit);
    for (int i = 0; i < result->caution_count; i++) {
        card_rows_note(frame, column, result->cautions[i].window_note.s);
    }
    ruler_check_draw(frame, column);
    draw_main_actions(frame, column);
    if (has_room(frame, *column, view, DETAILS_HEIGHT) && !hide_has(frame->scene, HIDE_READOUTS)) {
        results_draw_details(frame, column);
    }
    if (has_room(frame, *column, view, FINDINGS_HEIGHT)) {
        findings_draw(frame, column);
    }
}

static void draw_with_task(Frame *frame, Rect rect) {
    canvas_box(frame->canvas, rect, UI_ROUND + 2, frame->theme->card);
    Rect column = rect_inset(rect, UI_PAD, UI_PAD);
    draw_steps(frame, &column);
    canvas_rule(frame->canvas, (Point){column.x, column.y}, (Point){column.x + column.w, column.y},
                frame->theme->line);
    rect_cut_top(&rect, column.y + 4 - rect.y);
    const Task task = task_of(frame);
    task_card_draw(frame, rect, &task);
}

bool side_card_draw(Frame *frame, Rect rect, bool offers_values) {
    if (task_is_in_side_column(frame)) {
        draw_with_task(frame, rect);
        return false;
    }
    const UiId id = ui_id("recording card", 0);
    const Race *race = frame->race;
    const Rect view = rect_inset(rect, 0, 4);
    canvas_box(frame->canvas, rect, UI_ROUND + 2, frame->theme->card);
    ui_note_area(frame->ui, id, rect);
    Rect column = rect_inset(ui_scroll_begin(frame->ui, id, view), UI_PAD, UI_GAP);
    const bool fitted = race && race->measurement.fit;
    // A phone's pane is low, and the results matter more than how they came about.
    if (!fitted || !frame->ui->compact) {
        draw_steps(frame, &column);
    }
    if (fitted && (race->measurement.step == MEASUREMENT_TRACKING ||
                   race->measurement.step == MEASUREMENT_FITTING)) {
        draw_action(frame, &column, ACTION_CANCEL_MEASUREMENT, false);
    }
    bool wants_values = false;
    if (fitted) {
        draw_fit(frame, &column, view);
        rect_cut_top(&column, UI_GAP);
        wants_values = offers_values && race->has_model && draw_values_button(frame, &column);
    }
    if (fitted && race->measurement.is_film) {
        draw_action(frame, &column, ACTION_MARK_AGAIN, false);
    }
    if (fitted && frame->ui->compact) {
        rect_cut_top(&column, UI_PAD);
        draw_steps(frame, &column);
    }
    if (fitted) {
        draw_action(frame, &column, ACTION_CLOSE_RECORDING, false);
    }
    rect_cut_top(&column, frame->status->mode == MODE_PICTURE ? 0 : UI_GAP);
    ui_scroll_end(frame->ui, id, view, column);
    return wants_values;
}
