#include "views/recording/results.h"

#include "base/number.h"
#include "physics/modes.h"
#include "scene/hide.h"
#include "scene/scene_build.h"
#include "sim/race.h"
#include "views/recording/card_rows.h"

static const Text unknown = {"?"};

static const FitResult *result_of(const Frame *frame) {
    return fit_result(frame->race->measurement.fit);
}

bool results_show_lengths(const Frame *frame) {
    return !hide_has(frame->scene, HIDE_READOUTS) && !hide_covers(frame->scene, QUANTITY_LENGTH);
}

static bool shows_predictions(const Frame *frame) {
    return !hide_has(frame->scene, HIDE_READOUTS) &&
           !hide_covers(frame->scene, QUANTITY_PREDICTION);
}

// To the error's first digit, or its second if the first is a 1.
static Text with_error(Estimate estimate, const char *unit) {
    if (!(estimate.error > 0) || !isfinite(estimate.error)) {
        return text_format("%s%s", number_short(estimate.value, 4).s, unit);
    }
    const int decimals = (int)clamp(-floor(log10(estimate.error / 2)), 0, 5);
    const double error = fmax(estimate.error, pow(10, -decimals));
    return text_format("%s ± %s%s", number_fixed(estimate.value, decimals).s,
                       number_fixed(error, decimals).s, unit);
}

static Text length_of(const Frame *frame, Estimate length) {
    if (!results_show_lengths(frame)) {
        return unknown;
    }
    if (length.value >= 2) {
        return with_error(length, " m");
    }
    return with_error((Estimate){1e3 * length.value, 1e3 * length.error}, " mm");
}

static Text horizon_of(const Frame *frame) {
    const double predicts = result_of(frame)->predicts;
    if (hide_has(frame->scene, HIDE_READOUTS)) {
        return unknown;
    }
    return isfinite(predicts)
               ? text_format("%s%s s", result_of(frame)->predicts_is_least ? "over " : "",
                             number_fixed(predicts, predicts < 1 ? 2 : 1).s)
               : text_format("not tested");
}

Text results_length_line(const Frame *frame) {
    return text_format("l₁ = %s", length_of(frame, result_of(frame)->l1).s);
}

Text results_horizon_line(const Frame *frame) {
    return isfinite(result_of(frame)->predicts)
               ? text_format("predicts %s ahead", horizon_of(frame).s)
               : (Text){""};
}

static void draw_estimate(Frame *frame, Rect *column, const char *label, Estimate estimate,
                          const char *unit, const char *tip) {
    const Text value = shows_predictions(frame) ? with_error(estimate, unit) : unknown;
    card_rows_value(frame, column, label, value.s, tip);
}

static void draw_modes(Frame *frame, Rect *column) {
    static const char *const labels[MAX_RODS] = {"Slow mode", "Fast mode"};
    const Pendulum pendulum = scene_build_model(&result_of(frame)->scene);
    const Modes modes = modes_of(&pendulum);
    for (int i = 0; i < MAX_RODS; i++) {
        const Text value = text_format("%s Hz", number_fixed(1 / modes.mode[i].period, 2).s);
        card_rows_value(frame, column, labels[i], shows_predictions(frame) ? value.s : unknown.s,
                        "A frequency of its small swings");
    }
}

void results_draw_main(Frame *frame, Rect *column) {
    const FitResult *result = result_of(frame);
    const bool simulated = frame->race->measurement.facts.is_simulated;
    card_rows_heading(frame, column, simulated ? "THE SIMULATED PENDULUM" : "YOUR PENDULUM");
    if (result->rods > 1) {
        card_rows_value(
            frame, column, "Upper length l₁", length_of(frame, result->l1).s,
            "From pivot to elbow, found from the motion alone;\n± is one standard error");
        draw_modes(frame, column);
    } else {
        card_rows_value(frame, column, "Length l₁", length_of(frame, result->l1).s,
                        "Of a bob on a thread that swings alike;\n± is one standard error");
        draw_estimate(frame, column, "Period", result->period, " s", "Of small swings");
        draw_estimate(frame, column, "Damping", result->damping, " s⁻¹",
                      "Friction's torque for each unit of angular momentum");
    }
    card_rows_value(frame, column, "Predicts ahead for", horizon_of(frame).s,
                    "The median time to a 10° error,\non motion that the fit has not seen");
}

void results_draw_details(Frame *frame, Rect *column) {
    const FitResult *result = result_of(frame);
    if (result->rods == 1) {
        card_rows_note(frame, column, "Angles cannot tell the mass. The scene's is arbitrary.");
        return;
    }
    card_rows_heading(frame, column, "WHAT THE ANGLES TELL");
    card_rows_note(frame, column,
                   "Only ratios, never the masses. The scene's are one set of many.");
    draw_estimate(frame, column, "B/A", result->b_over_a, "", "The lower inertia over the upper");
    draw_estimate(frame, column, "C/A", result->c_over_a, "",
                  "The coupling over the upper inertia");
    draw_estimate(frame, column, "D/A", result->d_over_a, " s⁻²",
                  "Gravity's torque on the upper rod, over its inertia");
    draw_estimate(frame, column, "E/A", result->e_over_a, " s⁻²",
                  "Gravity's torque on the lower rod, over the upper inertia");
    const Estimate l2 = {number_rounded(result->l2, 3), NAN};
    card_rows_value(frame, column,
                    result->l2_is_guess ? "Lower length, a guess" : "Lower length l₂",
                    length_of(frame, l2).s,
                    result->l2_is_guess ? "Angles cannot tell it. It affects the drawing alone"
                                        : "From l₁ and the places of the joints");
}
