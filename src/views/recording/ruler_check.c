#include "views/recording/ruler_check.h"

#include "base/number.h"
#include "scene/unit.h"
#include "sim/race.h"
#include "ui/field.h"
#include "views/recording/answer_field.h"
#include "views/recording/card_rows.h"
#include "views/recording/results.h"

#include <string.h>

enum { FIELD_WIDTH = 84 }; // layout units

static const double agreement = 0.05;  // of the length: what a camera a little askew may cost
static const double wrong_clock = 1.3; // the least ratio of lengths that suggests another rate

typedef struct {
    Text name;     // of the recording that it is for
    double length; // m; 0 until it is typed
} Ruler;

// A bare number is in millimetres, as the field shows it.
static void take_typed(Frame *frame, Ruler *ruler) {
    const char *typed = frame->ui->edit.text.s;
    double length = 0;
    Error error;
    if (unit_parse(typed, UNIT_NONE, &length, &error)) {
        length /= 1e3;
    } else if (typed[0] && !unit_parse(typed, UNIT_METRE, &length, &error)) {
        frame_act_on_text(frame, ACTION_COMPLAIN, error.message, 0);
        return;
    }
    if (typed[0] && !(length >= 1e-3 && length <= 100)) {
        frame_act_on_text(frame, ACTION_COMPLAIN, "the length must be 1 mm to 100 m", 0);
        return;
    }
    ruler->length = length;
    ui_animate(frame->ui);
}

static void draw_field(Frame *frame, Rect row, Ruler *ruler) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("ruler", 0);
    const bool focused = ui_focusable(ui, id, row) && ui->edit.id != id;
    ui_tip(ui, id, row, "Type the length that you have measured, in mm  (Enter)");
    const Text shown = ruler->length > 0
                           ? text_format("%s mm", number_short(1e3 * ruler->length, 5).s)
                           : (Text){""};
    const FieldSpec spec = {.shown = ruler->length > 0 ? shown.s : "? mm",
                            .editable = shown.s,
                            .align = ALIGN_RIGHT,
                            .open = focused && ui_key(ui, SDLK_RETURN)};
    if (ui_field(ui, id, rect_cut_right(&row, FIELD_WIDTH), spec)) {
        take_typed(frame, ruler);
    }
    if (ui->edit.id == id && ui->edit.seen) {
        ui->focus = id;
    }
    canvas_text_fit(frame->canvas, row, (TextStyle){UI_TEXT - 1, frame->theme->text},
                    "l₁ by your ruler");
}

// The fitted length goes as the square of the time between frames.
static Text verdict(const Frame *frame, double ratio) {
    const double rate = answer_field_rate(frame);
    const Text percent = number_fixed(100 * fabs(ratio - 1), 1);
    if (fabs(ratio - 1) <= agreement) {
        return text_format("They agree within %s%%, so the clock is right.", percent.s);
    }
    if (fmax(ratio, 1 / ratio) < wrong_clock) {
        return text_format("They differ by %s%%. %s", percent.s,
                           fit_result(frame->race->measurement.fit)->rods > 1
                               ? "Was the camera square on, and is the pivot well marked?"
                               : "A rigid rod swings like a shorter thread.");
    }
    if (isfinite(rate)) {
        return text_format("They would agree at a true rate of %s a second.",
                           number_short(rate * sqrt(ratio), 3).s);
    }
    return text_format("They would agree if the table's times were %s times as long.",
                       number_short(1 / sqrt(ratio), 3).s);
}

// A ruler is good to a few percent, so it tells only which of a camera's usual rates it was.
static void offer_rate(Frame *frame, Rect *column, double ratio) {
    static const int usual[] = {24, 30, 50, 60, 100, 120, 240, 480, 960};
    if (!frame->race->measurement.is_film || fmax(ratio, 1 / ratio) < wrong_clock) {
        return;
    }
    const double rate = answer_field_rate(frame) * sqrt(ratio);
    for (int i = 0; i < COUNT_OF(usual); i++) {
        if (fabs(rate / usual[i] - 1) > agreement / 2) {
            continue;
        }
        const Text label = text_format("Use %d frames a second", usual[i]);
        const ButtonSpec spec = {
            .label = label.s, .tip = "Take the film as shot at this rate", .look = LOOK_SUNKEN};
        if (ui_button(frame->ui, ui_id("ruler rate", 0), card_rows_control(frame, column), spec)) {
            frame_act_on_text(frame, ACTION_ANSWER, text_format("%d", usual[i]).s, QUESTION_FPS);
        }
    }
}

void ruler_check_draw(Frame *frame, Rect *column) {
    const MeasurementState *measurement = &frame->race->measurement;
    if (!results_show_lengths(frame) || frame->status->mode == MODE_PICTURE) {
        return;
    }
    Ruler *ruler = ui_memory(frame->ui, ui_id("ruler", 0), sizeof *ruler, NULL);
    if (strcmp(ruler->name.s, measurement->name.s) != 0) {
        *ruler = (Ruler){.name = measurement->name};
    }
    draw_field(frame, card_rows_control(frame, column), ruler);
    if (ruler->length > 0) {
        const double ratio = fit_result(measurement->fit)->l1.value / ruler->length;
        card_rows_note(frame, column, verdict(frame, ratio).s);
        offer_rate(frame, column, ratio);
    } else {
        card_rows_note(frame, column,
                       measurement->is_film
                           ? "Does l₁ match your ruler? If not, check the frame rate."
                           : "Does l₁ match your ruler? If not, check the table's times.");
    }
}
