// What `lyapunov` and `bifurcation` say where the obvious answer would be wrong.
#include "support/check.h"
#include "support/cli.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check_answer(const char *const *arguments, const char *name, const char *value,
                         const char *reason) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome = cli_ok(&sandbox, arguments);
    assert_string_equal(cli_text(&outcome, name).s, value);
    assert_contains(outcome.err, reason);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(a_sweep_of_gravity_from_rest_has_no_onset) {
    check_answer(ARGS("bifurcation", "--sweep=g", "--theta1=85", "--theta2=0", "--count=10"),
                 "onset", "none", "from rest, g only rescales time");
}

TEST(a_balance_is_no_regular_start) {
    check_answer(ARGS("bifurcation", "--from=-180", "--to=180", "--count=73", "--duration=100"),
                 "onset", "none", "a balance is no regular start");
}

TEST(a_coarse_sweep_says_how_little_it_knows) {
    check_answer(ARGS("bifurcation", "--from=40", "--to=120", "--count=2"), "onset", "120",
                 "only between 40° and 120°");
}

TEST(a_few_slow_swings_are_not_called_regular) {
    check_answer(ARGS("lyapunov", "--g=0.0001"), "verdict", "undecided", "too few swings");
    check_answer(ARGS("lyapunov", "--l1=10", "--l2=10", "--g=moon", "--theta1=85", "--theta2=0",
                      "--duration=300"),
                 "verdict", "undecided", "too few swings");
}

TEST(the_duration_that_is_advised_is_enough) {
    check_answer(ARGS("lyapunov", "--g=0.1", "--theta1=30", "--theta2=30", "--duration=100"),
                 "verdict", "undecided", "a duration of 940 s");
    check_answer(ARGS("lyapunov", "--g=0.1", "--theta1=30", "--theta2=30", "--duration=940"),
                 "verdict", "regular", "");
}

// Writes the manual's real pendulum to real.ini.
static void write_real_pendulum(const Sandbox *sandbox) {
    static char page[1U << 16U];
    FILE *file = fopen(SOURCE_DIR "/docs/physics.md", "r");
    assert_non_null(file);
    page[fread(page, 1, sizeof page - 1, file)] = '\0';
    fclose(file);
    assert_contains(page, "```ini\n");
    const char *block = strstr(page, "```ini\n") + strlen("```ini\n");
    sandbox_write_bytes(sandbox, "real.ini", block, strcspn(block, "`"));
}

TEST(friction_ends_the_chaos_of_the_real_pendulum) {
    const Sandbox sandbox = sandbox_create();
    write_real_pendulum(&sandbox);
    char *scene = sandbox_read(&sandbox, "real.ini", NULL);
    assert_contains(scene, "\nl2 = ");
    free(scene);
    Outcome outcome =
        cli_ok(&sandbox, ARGS("lyapunov", "real.ini", "--theta1=150", "--theta2=150"));
    assert_string_equal(cli_text(&outcome, "verdict").s, "transient");
    assert_contains(outcome.err, "friction ended the chaos after");
    assert_null(strstr(outcome.err, "duration"));
    // A plain measurement that stops at that time must find the same exponent.
    const Text until = text_format("--duration=%g", cli_number(&outcome, "chaos_end_s"));
    Outcome early =
        cli_ok(&sandbox, ARGS("lyapunov", "real.ini", "--theta1=150", "--theta2=150", until.s));
    assert_near(cli_number(&outcome, "chaos_lambda1_per_s"), cli_number(&early, "lambda1_per_s"),
                0.01);
    // It is 3 /s over the first 15 s, and falls with the energy.
    const double exponent = cli_number(&outcome, "chaos_lambda1_per_s");
    assert_true(exponent > 2 && exponent < 3);
    outcome_destroy(&early);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_of_gravity_from_rest_has_no_onset),
        cmocka_unit_test(a_balance_is_no_regular_start),
        cmocka_unit_test(a_coarse_sweep_says_how_little_it_knows),
        cmocka_unit_test(a_few_slow_swings_are_not_called_regular),
        cmocka_unit_test(the_duration_that_is_advised_is_enough),
        cmocka_unit_test(friction_ends_the_chaos_of_the_real_pendulum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
