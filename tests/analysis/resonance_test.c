// The resonance curve, against closed forms.
#include "analysis/resonance_curve.h"

#include "analysis/measure.h"
#include "base/util.h"
#include "sim/run.h"
#include "support/check.h"

#define LEANING "system=simple\nfriction1=0.25\ndrive_torque=1.2\n"

// For m l² θ″ + b θ′ + m g l θ = (torque + m l shake ω²) cos ωt, with m = 2 kg and l = 0.5 m.
static double small_amplitude(const Scene *scene, double frequency) {
    const double rate = 2 * PI * frequency;
    const double push = scene->drive_torque + scene->shake_x * rate * rate;
    return push / hypot(scene->g - 0.5 * rate * rate, scene->friction1 * rate);
}

static void assert_small_curve(const char *keys) {
    Results results = measure(&resonance_instrument, keys);
    const Scene *scene = &results.plan.scene;
    for (int direction = 0; direction < RESONANCE_DIRECTIONS; direction++) {
        const DataSeries *series = &results.series[direction];
        assert_int_equal(series->count, 61);
        for (size_t i = 0; i < series->count; i++) {
            const double *values = series->points[i].values;
            assert_near(values[RESONANCE_AMPLITUDE] /
                            small_amplitude(scene, values[RESONANCE_FREQUENCY]),
                        1, 0.005);
        }
    }
    const ResonanceFindings findings = resonance_curve_findings(&results);
    const double natural = sqrt(2 * scene->g) / (2 * PI);
    assert_near(findings.peak_frequency / natural, 1, 0.005);
    assert_near(findings.peak_amplitude / small_amplitude(scene, natural), 1, 0.005);
    assert_true(isnan(findings.jumps[RESONANCE_UP]) && isnan(findings.jumps[RESONANCE_DOWN]));
    assert_string_equal(findings.remark.s, "");
    results_destroy(&results);
}

TEST(small_swings_match_the_closed_form) {
    assert_small_curve("system=simple\nm1=2\nl1=0.5\nfriction1=0.15\ndrive_torque=0.01\ncount=61");
    assert_small_curve("system=simple\nm1=2\nl1=0.5\nfriction1=0.15\nshake_x=0.5mm\ncount=61");
    // It hangs at 0.5 m, and is too stiff for the drive to make it bounce.
    assert_small_curve("system=spring\nm1=2\nl1=0.48\nstiffness=981\nfriction1=0.15\n"
                       "drive_torque=0.01\ncount=61");
}

TEST(a_peak_between_two_frequencies_is_found_or_said_to_be_too_narrow) {
    const char *keys = "system=simple\nfriction1=0.1\ndrive_torque=0.003\nfrom=0.405\nto=0.605";
    Results results = measure(&resonance_instrument, text_format("%s\ncount=21", keys).s);
    assert_near(resonance_curve_findings(&results).peak_amplitude * 0.1 * sqrt(9.81) / 0.003, 1,
                0.01);
    results_destroy(&results);
    results = measure(&resonance_instrument, text_format("%s\ncount=5", keys).s);
    assert_contains(resonance_curve_findings(&results).remark.s, "too narrow");
    results_destroy(&results);
}

TEST(a_double_pendulum_has_a_peak_at_each_mode) {
    static const char *const ranges[] = {"from=0.3\nto=0.5", "from=0.8\nto=1"};
    for (int mode = 0; mode < COUNT_OF(ranges); mode++) {
        Results results =
            measure(&resonance_instrument,
                    text_format("friction1=0.4\ndrive_torque=0.01\ncount=41\n%s", ranges[mode]).s);
        const double natural = sqrt((2 + (mode == 0 ? -1 : 1) * sqrt(2)) * 9.81) / (2 * PI);
        assert_near(resonance_curve_findings(&results).peak_frequency / natural, 1, 0.005);
        results_destroy(&results);
    }
}

// The largest angle that a run reaches between 40 s and 60 s.
static double late_amplitude(const Scene *scene) {
    Run run = run_start(scene, false);
    double largest = 0;
    for (int i = 4000; i < 6000; i++) {
        assert_true(run_advance(&run, run_tick_at(&run, 0.01 * i)));
        largest = fmax(largest, fabs(run.now.motions[ROLE_A].state.q[0]));
    }
    return largest;
}

TEST(a_large_swing_leans_and_jumps_and_each_branch_can_be_started) {
    Results results = measure(&resonance_instrument, LEANING "from=0.3\nto=0.6\ncount=121");
    const ResonanceFindings findings = resonance_curve_findings(&results);
    // At the peak the drive makes up for the friction, and the swing has its own free period.
    assert_near(findings.peak_amplitude * 2 * PI * findings.peak_frequency * 0.25 / 1.2, 1, 0.06);
    assert_true(findings.peak_frequency < 0.85 * sqrt(9.81) / (2 * PI));
    assert_near(findings.jumps[RESONANCE_DOWN], findings.peak_frequency, 0.005);
    assert_true(findings.jumps[RESONANCE_UP] > findings.jumps[RESONANCE_DOWN] + 0.02);

    const size_t index = 46; // 0.415 Hz, between the jumps
    const DataPoint *up = &results.series[RESONANCE_UP].points[index];
    const DataPoint *down = &results.series[RESONANCE_DOWN].points[120 - index];
    assert_true(down->values[RESONANCE_AMPLITUDE] > 3 * up->values[RESONANCE_AMPLITUDE]);
    const Scene lower = resonance_curve_start(&results, RESONANCE_UP, up, &results.plan.scene);
    const Scene upper = resonance_curve_start(&results, RESONANCE_DOWN, down, &results.plan.scene);
    assert_near(late_amplitude(&lower), up->values[RESONANCE_AMPLITUDE], 0.003);
    assert_near(late_amplitude(&upper), down->values[RESONANCE_AMPLITUDE], 0.003);
    assert_true(plan_same(&resonance_instrument, &lower, &upper));
    results_destroy(&results);
}

TEST(a_vertical_shake_pumps_at_twice_the_natural_frequency) {
    Results results =
        measure(&resonance_instrument, "system=simple\nfriction1=0.25\nshake_y=0.06\ncount=61");
    assert_near(resonance_curve_findings(&results).peak_frequency, 0.9, 0.1);
    results_destroy(&results);
    results =
        measure(&resonance_instrument, "system=simple\nfriction1=0.25\nshake_y=0.01\ncount=9");
    const ResonanceFindings findings = resonance_curve_findings(&results);
    assert_true(isnan(findings.peak_frequency));
    assert_contains(findings.remark.s, "too weak");
    results_destroy(&results);
}

TEST(over_the_top_there_is_no_amplitude) {
    Results results = measure(&resonance_instrument,
                              "system=simple\nfriction1=1\ndrive_torque=15\nfrom=0.2\ncount=9");
    assert_true(isnan(results.series[RESONANCE_UP].points[0].values[RESONANCE_AMPLITUDE]));
    assert_contains(resonance_curve_findings(&results).remark.s, "over the top");
    results_destroy(&results);
}

TEST(what_has_no_curve_is_refused) {
    static const char *const cases[][2] = {
        {"friction1=1", "has none"},
        {"drive_torque=1", "without friction"},
        {LEANING "g=0", "gravity"},
        {LEANING "from=0", "out of range"},
        {LEANING "from=2\nto=1", "does not rise"},
        {LEANING "duration=1e9", "steps"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(measure_refusal(&resonance_instrument, cases[i][0]).message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_swings_match_the_closed_form),
        cmocka_unit_test(a_peak_between_two_frequencies_is_found_or_said_to_be_too_narrow),
        cmocka_unit_test(a_double_pendulum_has_a_peak_at_each_mode),
        cmocka_unit_test(a_large_swing_leans_and_jumps_and_each_branch_can_be_started),
        cmocka_unit_test(a_vertical_shake_pumps_at_twice_the_natural_frequency),
        cmocka_unit_test(over_the_top_there_is_no_amplitude),
        cmocka_unit_test(what_has_no_curve_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
