// `pendula modes`, against closed forms.
#include "support/check.h"
#include "support/cli.h"

TEST(modes_prints_the_golden_frequencies) {
    const Sandbox sandbox = sandbox_create();
    const double golden = (1 + sqrt(5)) / 2;
    Outcome outcome = cli_ok(&sandbox, ARGS("modes", "golden"));
    assert_near(cli_number(&outcome, "mode1_omega_rad_s"), sqrt(9.81) / golden, 1e-14);
    assert_near(cli_number(&outcome, "mode2_omega_rad_s"), sqrt(9.81) * golden, 1e-14);
    assert_near(cli_number(&outcome, "mode1_period_s"), 2 * PI * golden / sqrt(9.81), 1e-14);
    assert_near(cli_number(&outcome, "mode1_ratio"), 2 / golden, 1e-14);
    assert_near(cli_number(&outcome, "mode2_ratio"), -2 * golden, 1e-14);
    assert_near(cli_number(&outcome, "beat_period_s"), 2 * PI / sqrt(9.81), 1e-14);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(modes_gives_a_simple_pendulum_its_periods) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome = cli_ok(&sandbox, ARGS("modes", "simple", "--theta1", "90"));
    // K(sin 45°) = 1.8540746773013719, from tables of the elliptic integral.
    assert_near(cli_number(&outcome, "period_s"), 4 * 1.8540746773013719 / sqrt(9.81), 1e-14);
    assert_near(cli_number(&outcome, "small_angle_period_s"), 2 * PI / sqrt(9.81), 1e-14);
    outcome_destroy(&outcome);
    outcome = cli_ok(&sandbox, ARGS("modes", "simple", "--theta1", "180"));
    assert_string_equal(cli_text(&outcome, "period_s").s, "none");
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(modes_notes_that_it_leaves_out_a_drive) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome = cli_ok(&sandbox, ARGS("modes", "kapitza"));
    assert_contains(outcome.err, "leave out the drive");
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(modes_prints_the_golden_frequencies),
        cmocka_unit_test(modes_gives_a_simple_pendulum_its_periods),
        cmocka_unit_test(modes_notes_that_it_leaves_out_a_drive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
