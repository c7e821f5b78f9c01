#include "cli/recording/fit_report.h"

#include "export/csv.h"
#include "scene/value.h"

static void print_values(const FitResult *result) {
    if (result->rods == 1) {
        csv_result(stdout, "period_s", result->period.value);
        csv_result(stdout, "damping_per_s", result->damping.value);
        csv_result(stdout, "period_error_s", result->period.error);
        csv_result(stdout, "damping_error_per_s", result->damping.error);
        return;
    }
    csv_result(stdout, "b_over_a", result->b_over_a.value);
    csv_result(stdout, "c_over_a", result->c_over_a.value);
    csv_result(stdout, "d_over_a_per_s2", result->d_over_a.value);
    csv_result(stdout, "e_over_a_per_s2", result->e_over_a.value);
    csv_result(stdout, "b_over_a_error", result->b_over_a.error);
    csv_result(stdout, "c_over_a_error", result->c_over_a.error);
    csv_result(stdout, "d_over_a_error_per_s2", result->d_over_a.error);
    csv_result(stdout, "e_over_a_error_per_s2", result->e_over_a.error);
    csv_result(stdout, "l2_m", result->l2);
    printf("l2_from = %s\n", result->l2_is_guess ? "guess" : "marks");
}

// In the words of the option that would override it. Each kind's 0 is its unknown.
static void print_convention(const char *name, Key key, int found) {
    printf("%s = %s\n", name, found == 0 ? "none" : key_row(key)->words[found].name);
}

void fit_report_results(const Fit *fit) {
    const FitResult *result = fit_result(fit);
    const Recording *recording = fit_recording(fit);
    printf("system = %s\n", value_text(&result->scene, KEY_SYSTEM).s);
    csv_result(stdout, "frames", (double)recording->count);
    csv_result(stdout, "lost", (double)recording_lost(recording));
    csv_result(stdout, "residual_deg", degrees(result->residual));
    csv_result(stdout, "predicts_s", result->predicts);
    csv_result(stdout, "l1_m", result->l1.value);
    csv_result(stdout, "l1_error_m", result->l1.error);
    print_values(result);
    csv_result(stdout, "takes", recording->frames[recording->count - 1].take + 1);
    csv_result(stdout, "released_s", result->released_at);
    csv_result(stdout, "tilt_deg", degrees(result->tilt));
    print_convention("down", KEY_RECORDING_DOWN, (int)result->down);
    print_convention("lower", KEY_RECORDING_LOWER, (int)result->lower);
    print_convention("angles", KEY_RECORDING_ANGLES, (int)result->angle_unit);
}
