// `pendula frequencies`, against closed forms.
#include "support/check.h"
#include "support/cli.h"
#include "support/table.h"

#include <stdlib.h>

typedef struct {
    double m1, m2, l1, l2, g, theta1, theta2;
} Swing;

// Of two point masses, Hz. `sign` is −1 for the slow mode and 1 for the fast.
static double mode_frequency(Swing s, double sign) {
    const double mass = s.m1 + s.m2;
    const double sum = mass * (s.l1 + s.l2);
    const double root = sqrt(sum * sum - 4 * s.m1 * mass * s.l1 * s.l2);
    return sqrt(s.g * (sum + sign * root) / (2 * s.m1 * s.l1 * s.l2)) / (2 * PI);
}

static void check_modes(const Sandbox *sandbox, Swing s, const char *more) {
    sandbox_write(sandbox, "swing.ini",
                  text_format("m1=%.17g\nm2=%.17g\nl1=%.17g\nl2=%.17g\ng=%.17g\ntheta1=%g\n"
                              "theta2=%g\n%s",
                              s.m1, s.m2, s.l1, s.l2, s.g, s.theta1, s.theta2, more)
                      .s);
    Outcome outcome = cli_ok(sandbox, ARGS("frequencies", "swing.ini"));
    const double first = cli_number(&outcome, "peak1_hz");
    const double second = cli_number(&outcome, "peak2_hz");
    assert_near(fmin(first, second) / mode_frequency(s, -1), 1, 0.005);
    assert_near(fmax(first, second) / mode_frequency(s, 1), 1, 0.005);
    assert_string_equal(outcome.err, "");
    outcome_destroy(&outcome);
}

TEST(both_modes_of_a_small_swing_are_found) {
    const Sandbox sandbox = sandbox_create();
    check_modes(&sandbox, (Swing){1, 1, 1, 1, 9.81, 2, 2}, "");
    check_modes(&sandbox, (Swing){1, 1, 1, 1, 1.62, 2, 0}, "");
    check_modes(&sandbox, (Swing){10, 0.02, 1, 1, 9.81, 0.1, 0}, "");
    check_modes(&sandbox, (Swing){1, 1, 1, 1, 9.81, 2, 0}, "friction1=0.1\nfriction2=0.02");
    // Its fast mode, at 57 Hz, would pass for 43 Hz at the usual 100 angles a second.
    check_modes(&sandbox, (Swing){1, 6, 0.01, 0.01, 95, 1, 0}, "duration=5");
    uint64_t seed = 11;
    for (int i = 0; i < 12; i++) {
        Swing swing = {.theta1 = 0.5};
        swing.m1 = pow(10, check_random(&seed, -0.5, 0.5));
        swing.m2 = pow(10, check_random(&seed, -1, 0.5));
        swing.l1 = pow(10, check_random(&seed, -0.7, 0.5));
        swing.l2 = pow(10, check_random(&seed, -0.7, 0.5));
        swing.g = check_random(&seed, 1, 25);
        swing.theta2 = check_random(&seed, -0.5, 0.2);
        check_modes(&sandbox, swing, "");
    }
    sandbox_destroy(&sandbox);
}

TEST(the_strongest_comes_first_and_the_table_agrees) {
    const Sandbox sandbox = sandbox_create();
    // θ2 is 0.29° of the slow mode and 1.71° of the fast one: (θ2 ± √2 θ1) / 2.
    Outcome outcome = cli_ok(&sandbox, ARGS("frequencies", "--theta1=1", "--theta2=-2",
                                            "--method=linear", "-o", "f.csv", "-o", "f.svg"));
    const Swing swing = {1, 1, 1, 1, 9.81};
    assert_near(cli_number(&outcome, "peak1_hz"), mode_frequency(swing, 1), 1e-5);
    assert_near(cli_number(&outcome, "peak2_hz"), mode_frequency(swing, -1), 1e-5);
    assert_string_equal(cli_text(&outcome, "peak3_hz").s, "none");
    assert_true(sandbox_has(&sandbox, "f.svg"));
    char *text = sandbox_read(&sandbox, "f.csv", NULL);
    Table table = table_parse(text);
    int top = 0;
    for (int row = 0; row < table.rows; row++) {
        top = table_number(&table, row, "power") > table_number(&table, top, "power") ? row : top;
    }
    const double amplitude = radians(1 + sqrt(0.5));
    assert_near(table_number(&table, top, "frequency_hz"), mode_frequency(swing, 1), 0.001);
    assert_near(table_number(&table, top, "power") / (amplitude * amplitude / 2), 1, 0.04);
    table_destroy(&table);
    free(text);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(a_pendulum_that_goes_round_peaks_at_its_rate_of_turning) {
    const Sandbox sandbox = sandbox_create();
    Outcome exact = cli_ok(&sandbox, ARGS("modes", "--system=simple", "--omega1=500"));
    Outcome outcome = cli_ok(&sandbox, ARGS("frequencies", "--system=simple", "--omega1=500"));
    assert_near(cli_number(&outcome, "peak1_hz") * cli_number(&exact, "period_s"), 1, 1e-5);
    assert_contains(outcome.err, "sine");
    outcome_destroy(&exact);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

static void check_none(const Sandbox *sandbox, const char *const *arguments, const char *reason) {
    Outcome outcome = cli_ok(sandbox, arguments);
    assert_string_equal(outcome.out, "peak1_hz = none\npeak2_hz = none\npeak3_hz = none\n");
    assert_contains(outcome.err, reason);
    outcome_destroy(&outcome);
}

TEST(without_a_peak_it_says_why) {
    const Sandbox sandbox = sandbox_create();
    check_none(&sandbox, ARGS("frequencies", "chaos", "--duration=14"), "spread over a band");
    check_none(&sandbox, ARGS("frequencies", "chaos"), "spread over a band");
    check_none(&sandbox, ARGS("frequencies", "--theta1=0", "--theta2=0", "-o", "rest.svg"),
               "does not move");
    check_none(&sandbox, ARGS("frequencies", "simple", "--duration=4"), "three swings");
    check_none(&sandbox, ARGS("frequencies", "--duration=1e-6", "-o", "none.svg"), "three swings");
    sandbox_destroy(&sandbox);
}

TEST(too_much_work_and_aliasing_are_refused) {
    const Sandbox sandbox = sandbox_create();
    cli_refuses(&sandbox, ARGS("frequencies", "--duration=1e6", "-o", "f.csv"), 2,
                ARGS("--duration", "40000 s"));
    cli_refuses(&sandbox, ARGS("frequencies", "--dt=1e-8"), 2, ARGS("--duration", "1e10 steps"));
    cli_refuses(&sandbox,
                ARGS("frequencies", "--theta1=2", "--theta2=0", "--l1=1cm", "--l2=1cm",
                     "--method=linear", "--dt=0.1", "-o", "f.csv"),
                1, ARGS("0.1 s", "pass for lower ones"));
    assert_false(sandbox_has(&sandbox, "f.csv"));
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_modes_of_a_small_swing_are_found),
        cmocka_unit_test(the_strongest_comes_first_and_the_table_agrees),
        cmocka_unit_test(a_pendulum_that_goes_round_peaks_at_its_rate_of_turning),
        cmocka_unit_test(without_a_peak_it_says_why),
        cmocka_unit_test(too_much_work_and_aliasing_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
