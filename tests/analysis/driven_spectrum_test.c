// The Lyapunov spectrum and its verdict under a drive, and for other than two angles.
#include "analysis/lyapunov.h"

#include "analysis/measure.h"
#include "support/check.h"

// J. R. Taylor's example, and Baker and Gollub's. Each lacks only its torque.
#define TAYLOR "system=simple\ntheta1=-90\ng=88.8264396098\nfriction1=4.71238898038\n"
#define BAKER                                                                                      \
    "system=simple\ntheta1=0.2rad\ng=1\nfriction1=0.5\ndrive_frequency=0.66666666667rad/"          \
    "s\ndt=0.02\n"

static LyapunovSpectrum spectrum_of(const char *scene) {
    const Scene parsed = check_scene(scene);
    return measure_spectrum(&parsed);
}

static double sum_of(const LyapunovSpectrum *spectrum) {
    double sum = 0;
    for (int i = 0; i < spectrum->count; i++) {
        sum += spectrum->exponents[i];
    }
    return sum;
}

TEST(the_strange_attractors_have_the_exponents_of_the_independent_derivation) {
    const LyapunovSpectrum taylor = spectrum_of(TAYLOR "drive_torque=98.153");
    assert_int_equal(taylor.count, 2);
    assert_near(taylor.exponents[0], 0.72, 0.05);
    assert_near(sum_of(&taylor), -4.71238898038, 1e-6);
    assert_int_equal(taylor.judgement.finding, FINDING_CHAOS);

    static const double table[][2] = {{1.15, 0.10}, {1.5, 0.115}};
    for (int i = 0; i < COUNT_OF(table); i++) {
        const LyapunovSpectrum baker =
            spectrum_of(text_format(BAKER "duration=10000\ndrive_torque=%g", table[i][0]).s);
        assert_near(baker.exponents[0], table[i][1], 0.015);
        assert_near(sum_of(&baker), -0.5, 1e-6);
        assert_int_equal(baker.verdict, VERDICT_CHAOTIC);
    }
}

TEST(a_periodic_attractor_is_regular_and_has_a_negative_exponent) {
    const char *const two_angles = "theta1=0\ntheta2=0\nfriction1=1\nfriction2=0.5\n"
                                   "drive_torque=2\ndrive_phase=90\nduration=400\ndt=0.004";
    const char *const scenes[] = {TAYLOR "duration=200\ndrive_torque=94.156",
                                  TAYLOR "duration=400\ndrive_torque=96.021",
                                  BAKER "drive_torque=0.9", BAKER "drive_torque=1.45", two_angles};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const LyapunovSpectrum spectrum = spectrum_of(scenes[i]);
        assert_int_equal(spectrum.judgement.finding, FINDING_ATTRACTED);
        assert_true(spectrum.exponents[0] < -0.01);
    }
}

TEST(chaos_that_finds_an_attractor_is_transient) {
    const LyapunovSpectrum spectrum = spectrum_of(
        "system=simple\ntheta1=170\nfriction1=0.03\nshake_y=0.25\ndt=0.004\nduration=2000");
    assert_int_equal(spectrum.verdict, VERDICT_TRANSIENT);
    assert_true(spectrum.judgement.chaos_exponent > 0.5 && spectrum.exponents[0] < 0.25);
    assert_contains(verdict_remark(spectrum.judgement, spectrum.pace).s, "settled");
}

TEST(without_friction_the_work_of_a_drive_is_no_error_of_the_step) {
    const LyapunovSpectrum wild =
        spectrum_of("system=simple\ntheta1=170\nshake_x=0.2\ndrive_frequency=0.6\nduration=300");
    assert_int_equal(wild.verdict, VERDICT_CHAOTIC);
    assert_near(sum_of(&wild), 0, 1e-6);
    assert_int_equal(spectrum_of("system=simple\ntheta1=0\ndrive_torque=1\nduration=200").verdict,
                     VERDICT_REGULAR);
}

TEST(a_shake_holds_the_upright_balance_and_topples_the_hanging_one) {
    static const struct {
        const char *keys;
        Finding finding;
    } cases[] = {{"theta1=180\nshake_y=0.1\ndrive_frequency=10", FINDING_AT_REST},
                 {"theta1=180\nshake_y=0.1\ndrive_frequency=5", FINDING_BALANCE},
                 {"theta1=0\nshake_y=0.1\ndrive_frequency=1", FINDING_BALANCE},
                 {"theta1=0\nshake_y=0.1\ndrive_frequency=3", FINDING_AT_REST},
                 {"theta1=20\nshake_y=0.1\ndrive_frequency=0.1", FINDING_FEW_CYCLES}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Text keys = text_format("system=simple\nduration=60\n%s", cases[i].keys);
        assert_int_equal(spectrum_of(keys.s).judgement.finding, cases[i].finding);
    }
}

TEST(a_drive_that_outruns_the_step_gets_no_verdict) {
    Results results = measure(&lyapunov_instrument,
                              "system=simple\ndrive_torque=100\ndrive_frequency=0.01\ndt=0.01");
    assert_true(results.outran_step);
    assert_int_equal(lyapunov_estimate(&results).verdict, VERDICT_UNDECIDED);
    results_destroy(&results);
}

TEST(one_undriven_angle_and_a_straight_bounce_are_never_chaotic) {
    assert_int_equal(spectrum_of("system=simple\ntheta1=179.999\nduration=50").verdict,
                     VERDICT_REGULAR);
    const LyapunovSpectrum bounce =
        spectrum_of("system=spring\ntheta1=0\nstretch=0.6\nduration=100");
    assert_true(bounce.exponents[0] > 0.3);
    assert_int_equal(bounce.judgement.finding, FINDING_NO_SWING);
}

TEST(ten_links_have_twenty_exponents_in_pairs) {
    const LyapunovSpectrum spectrum = spectrum_of("system=chain\nlinks=10\nduration=20");
    assert_int_equal(spectrum.count, 20);
    for (int i = 0; i < 10; i++) {
        assert_near(spectrum.exponents[i] + spectrum.exponents[19 - i], 0, 5e-3);
    }
    assert_true(spectrum.exponents[4] > 0.1);
    assert_int_equal(spectrum.verdict, VERDICT_CHAOTIC);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_strange_attractors_have_the_exponents_of_the_independent_derivation),
        cmocka_unit_test(a_periodic_attractor_is_regular_and_has_a_negative_exponent),
        cmocka_unit_test(chaos_that_finds_an_attractor_is_transient),
        cmocka_unit_test(without_friction_the_work_of_a_drive_is_no_error_of_the_step),
        cmocka_unit_test(a_shake_holds_the_upright_balance_and_topples_the_hanging_one),
        cmocka_unit_test(a_drive_that_outruns_the_step_gets_no_verdict),
        cmocka_unit_test(one_undriven_angle_and_a_straight_bounce_are_never_chaotic),
        cmocka_unit_test(ten_links_have_twenty_exponents_in_pairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
