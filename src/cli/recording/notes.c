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

// In the free motion, rad from hanging.
static double widest_swing(const Fit *fit) {
    enum { PROBES = 2000 };
    const Recording *recording = fit_recording(fit);
    double widest = 0;
    for (size_t i = 0; i < recording->count; i += recording->count / PROBES + 1) {
        State state;
        if (fit_state_at(fit, recording->frames[i].t, &state)) {
            widest = fmax(widest, fabs(wrapped(state.q[0])));
        }
    }
    return widest;
}

// Two mistakes in a table of angles give the motion of another pendulum, which fits as well.
static void note_angles(const MeasurementState *state) {
    const FitResult *result = fit_result(state->fit);
    const bool has_unit = state->measured->angle_unit != ANGLES_UNKNOWN ||
                          state->options.angle_unit != ANGLES_UNKNOWN;
    if (result->rods == 1 && !has_unit) {
        instrument_report_note(
            text_format(
                "the table names no unit, and is read as a swing of up to %.0f°; if it was not so "
                "wide, l1 is wrong: turn a sensor's counts or a position into degrees first",
                degrees(widest_swing(state->fit)))
                .s);
    }
    if (result->rods == 2 && result->lower == LOWER_ABSOLUTE && result->b_over_a.value > 1) {
        instrument_report_note(
            "b_over_a is above 1, as it seldom is unless the two angles are exchanged; if the "
            "lower one comes first, l1 is wrong: name them with --columns");
    }
}

// How many takes have more frames left out than fitted.
static int count_unfitted_takes(const Fit *fit) {
    const Recording *recording = fit_recording(fit);
    int unfitted = 0;
    int lead = 0;
    for (size_t i = 0; i < recording->count; i++) {
        const RecordedFrame *frame = &recording->frames[i];
        State state;
        lead += fit_state_at(fit, frame->t, &state) ? 1 : -1;
        if (i + 1 == recording->count || frame[1].take != frame->take) {
            unfitted += lead < 0 ? 1 : 0;
            lead = 0;
        }
    }
    return unfitted;
}

static void note_takes(const Fit *fit) {
    const Recording *recording = fit_recording(fit);
    const int takes = recording->frames[recording->count - 1].take + 1;
    if (takes == 1) {
        return;
    }
    const int unfitted = count_unfitted_takes(fit);
    const Text left =
        unfitted > 0 ? text_format(", with %d mostly left out", unfitted) : (Text){""};
    instrument_report_note(text_format("the %d takes are fitted as one pendulum%s; if it was "
                                       "changed between them, give each take a file of its own",
                                       takes, left.s)
                               .s);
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
    note_takes(state->fit);
    if (!state->measured->has_joints) {
        note_angles(state);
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
