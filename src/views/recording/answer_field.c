#include "views/recording/answer_field.h"

#include "base/number.h"
#include "sim/race.h"
#include "ui/field.h"

enum { RATE_WIDTH = 76, MOST_WIDTH = 260 }; // layout units

double answer_field_rate(const Frame *frame) {
    const MeasurementState *measurement = &frame->race->measurement;
    if (isfinite(measurement->options.fps) || !measurement->is_film) {
        return measurement->options.fps;
    }
    return isfinite(measurement->facts.true_fps) ? measurement->facts.true_fps
                                                 : measurement->facts.fps;
}

void answer_field_draw(Frame *frame, Rect row, RecordingQuestion question, int place) {
    Ui *ui = frame->ui;
    const MeasurementState *measurement = &frame->race->measurement;
    const UiId id = ui_id("recording answer", 8 * place + (int)question);
    const char *label = "Columns";
    const char *tip = "In order, from t, theta1, theta2, x0, y0, x1, y1, x2, y2, and - to skip one";
    Text value = text_format("%s", measurement->options.columns);
    if (question == QUESTION_FPS) {
        const double rate = answer_field_rate(frame);
        label = measurement->is_film ? "True frames a second" : "Rows a second";
        tip = measurement->is_film ? "For slow motion, the rate at which it was shot  (Enter)"
                                   : "For a table without times  (Enter)";
        value = isfinite(rate) ? number_short(rate, 5) : (Text){""};
    }
    const bool focused = ui_focusable(ui, id, row) && ui->edit.id != id;
    ui_tip(ui, id, row, tip);
    const TextStyle style = {UI_TEXT - 1, frame->theme->text};
    const double room = row.w - canvas_text_width(frame->canvas, style, label) - 6;
    const Rect field =
        rect_cut_right(&row, fmin(room, question == QUESTION_FPS ? RATE_WIDTH : MOST_WIDTH));
    canvas_text_fit(frame->canvas, row, style, label);
    const FieldSpec spec = {.shown = value.s,
                            .editable = value.s,
                            .align = question == QUESTION_FPS ? ALIGN_RIGHT : ALIGN_LEFT,
                            .open = focused && ui_key(ui, SDLK_RETURN)};
    if (ui_field(ui, id, field, spec) && ui->edit.changed) {
        frame_act_on_text(frame, ACTION_ANSWER, ui->edit.text.s, question);
    }
    if (ui->edit.id == id && ui->edit.seen) {
        ui->focus = id;
    }
}
