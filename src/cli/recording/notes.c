#include "cli/recording/notes.h"

#include "base/number.h"
#include "cli/instruments/instrument_report.h"

void notes_on_film(const MeasurementState *state) {
    if (state->is_film && isnan(state->options.fps) && !isnan(state->facts.true_fps)) {
        instrument_report_note(
            text_format(
                "the film plays at %s frames a second, and its file suggests that it was shot at "
                "%s, which is used; if that is wrong, give the true rate with --fps",
                number_short(state->facts.fps, 4).s, number_short(state->facts.true_fps, 4).s)
                .s);
    }
}

static void note_unused_options(const MeasurementState *state) {
    const FitResult *result = fit_result(state->fit);
    if (state->options.down != DOWN_UNKNOWN && result->down == DOWN_UNKNOWN) {
        instrument_report_note("--down is not used, since it is for positions");
    }
    if (state->options.lower != LOWER_UNKNOWN && result->lower == LOWER_UNKNOWN) {
        instrument_report_note("--lower is not used, since it is for a table of two angles");
    }
    if (state->options.angle_unit != ANGLES_UNKNOWN && result->angle_unit == ANGLES_UNKNOWN) {
        instrument_report_note("--angles is not used, since the table's positions are");
    }
}

void notes_on_fit(const MeasurementState *state) {
    const FitResult *result = fit_result(state->fit);
    note_unused_options(state);
    for (int i = 0; i < result->caution_count; i++) {
        instrument_report_note(result->cautions[i].note.s);
    }
    instrument_report_note(result->rods == 1 ? "angles do not determine the mass; l1 is the length "
                                               "of the point pendulum that swings alike"
                                             : "angles do not determine the masses; a fitted scene "
                                               "has one of the many sets that move alike");
    if (result->rods > 1 && result->l2_is_guess) {
        instrument_report_note(
            "angles do not determine l2; it is a guess, which affects only the drawing");
    }
    if (result->predicts_is_least) {
        instrument_report_note("the model predicts for at least predicts_s, which is the longest "
                               "time that could be checked");
    }
}
