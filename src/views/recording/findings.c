#include "views/recording/findings.h"

#include "base/number.h"
#include "sim/race.h"
#include "ui/menu.h"
#include "views/recording/answer_field.h"
#include "views/recording/card_rows.h"

enum { MENU_WIDTH = 132, MOST_WORDS = 5 };

// Its labels and texts are in the order of the option's values, of which the first is unknown.
typedef struct {
    RecordingQuestion question;
    const char *label;
    int count;
    const char *labels[MOST_WORDS], *texts[MOST_WORDS];
} Finding;

static const Finding down = {QUESTION_DOWN,
                             "Down is",
                             5,
                             {"Find it", "rising x", "falling x", "rising y", "falling y"},
                             {"", "+x", "-x", "+y", "-y"}};
static const Finding lower = {QUESTION_LOWER,
                              "Lower angle",
                              3,
                              {"Find it", "absolute", "relative"},
                              {"", "absolute", "relative"}};
static const Finding unit = {QUESTION_ANGLE_UNIT,
                             "Angles in",
                             3,
                             {"Find it", "degrees", "radians"},
                             {"", "degrees", "radians"}};

static void draw_finding(Frame *frame, Rect *column, const Finding *finding, int found, int given) {
    if (found == 0) {
        return;
    }
    Rect row = card_rows_control(frame, column);
    if (row.h == 0) {
        card_rows_value(frame, column, finding->label, finding->labels[found], NULL);
        return;
    }
    Choices choices = {.count = finding->count,
                       .current = given,
                       .tip = given ? "As you have said"
                                    : "Found from the motion; choose if it is wrong"};
    for (int i = 0; i < finding->count; i++) {
        choices.labels[i] = finding->labels[i];
    }
    const int picked =
        ui_menu(frame->ui, ui_id("finding", (int)finding->question),
                rect_cut_right(&row, MENU_WIDTH), LOOK_SUNKEN, finding->labels[found], &choices);
    canvas_text_fit(frame->canvas, row, (TextStyle){UI_TEXT - 1, frame->theme->text},
                    finding->label);
    if (picked >= 0 && picked != given) {
        frame_act_on_text(frame, ACTION_ANSWER, finding->texts[picked], finding->question);
    }
}

static void draw_field(Frame *frame, Rect *column, RecordingQuestion question) {
    const Rect row = card_rows_control(frame, column);
    if (row.h > 0) {
        answer_field_draw(frame, row, question, 1);
    }
}

void findings_draw(Frame *frame, Rect *column) {
    const MeasurementState *measurement = &frame->race->measurement;
    const RecordingOptions *options = &measurement->options;
    const FitResult *result = fit_result(measurement->fit);
    card_rows_heading(frame, column, "HOW IT WAS TAKEN");
    if (isfinite(result->tilt)) {
        card_rows_value(frame, column, "Tilt",
                        text_format("%s°", number_fixed(degrees(result->tilt), 1).s).s,
                        "Of true down against the recording's; it is taken out");
    }
    if (result->released_at > 0) {
        card_rows_value(frame, column, "Held until",
                        text_format("%s s", number_fixed(result->released_at, 2).s).s,
                        "The fit leaves out the time before the release");
    }
    if (!measurement->is_film) {
        draw_finding(frame, column, &down, (int)result->down, (int)options->down);
        draw_finding(frame, column, &lower, (int)result->lower, (int)options->lower);
        draw_finding(frame, column, &unit, (int)result->angle_unit, (int)options->angle_unit);
    }
    if (measurement->is_film || isfinite(options->fps)) {
        draw_field(frame, column, QUESTION_FPS);
    }
    if (options->columns[0]) {
        draw_field(frame, column, QUESTION_COLUMNS);
    }
}
