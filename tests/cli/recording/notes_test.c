// What `fit` and `track` say of their assumptions, and how they name the file.
#include "base/util.h"
#include "support/check.h"
#include "support/cli.h"
#include "support/table.h"

#include <stdio.h>
#include <string.h>

// Appends the angles of a run, times `scale`, under `header`. The lower angle may be NULL.
static void add_run(const Sandbox *sandbox, const char *const *run, const char *header,
                    const char *first, const char *second, double scale) {
    Outcome outcome = cli_ok(sandbox, run);
    Table table = table_parse(outcome.out);
    FILE *file = fopen(sandbox_path(sandbox, "log.csv").s, "a");
    assert_non_null(file);
    fputs(header, file);
    uint64_t seed = 1;
    for (int row = 0; row < table.rows; row++) {
        fprintf(file, "%g", table_number(&table, row, "t_s"));
        for (int rod = 0; rod < (second ? 2 : 1); rod++) {
            const double angle = table_number(&table, row, rod == 0 ? first : second);
            fprintf(file, ",%g", scale * (angle + check_random(&seed, -0.01, 0.01)));
        }
        fputc('\n', file);
    }
    fclose(file);
    table_destroy(&table);
    outcome_destroy(&outcome);
}

static void assert_note(const Sandbox *sandbox, const char *const *arguments, const char *part,
                        bool is_given) {
    Outcome outcome = cli_ok(sandbox, arguments);
    assert_int_equal(strstr(outcome.err, part) != NULL, is_given);
    outcome_destroy(&outcome);
}

#define SIMPLE(l1) ARGS("run", "--system", "simple", "--theta1", "25", "--fps", "30", "--l1", l1)
#define DOUBLE(theta1, theta2)                                                                     \
    ARGS("run", "--l1", "0.3", "--l2", "0.2", "--fps", "60", "--duration", "5", "--theta1",        \
         theta1, "--theta2", theta2)

TEST(a_sensors_counts_are_not_silently_taken_for_degrees) {
    const Sandbox sandbox = sandbox_create();
    add_run(&sandbox, SIMPLE("0.5"), "t,angle\n", "theta1_rad", NULL, 3 * degrees(1));
    assert_note(&sandbox, ARGS("fit", "log.csv"), "a swing of up to 75°", true);
    assert_note(&sandbox, ARGS("fit", "log.csv", "--angles", "degrees"), "no unit", false);
    assert_note(&sandbox, ARGS("fit", "log.csv", "--lower", "relative"), "--lower is not", true);
    assert_note(&sandbox, ARGS("fit", "log.csv", "--down", "+y"), "--down is not", true);
    sandbox_destroy(&sandbox);
}

TEST(angles_that_look_exchanged_are_noted) {
    const Sandbox sandbox = sandbox_create();
    add_run(&sandbox, DOUBLE("100", "20"), "t,angle,angle\n", "theta2_rad", "theta1_rad", 1);
    assert_note(&sandbox, ARGS("fit", "log.csv"), "exchanged", true);
    assert_note(&sandbox, ARGS("fit", "log.csv", "--columns", "t,theta2,theta1"), "exchanged",
                false);
    sandbox_destroy(&sandbox);
}

TEST(a_take_of_another_pendulum_is_not_silently_left_out) {
    const Sandbox sandbox = sandbox_create();
    add_run(&sandbox, SIMPLE("0.5"), "t,angle_rad\n", "theta1_rad", NULL, 1);
    assert_note(&sandbox, ARGS("fit", "log.csv"), "takes", false);
    add_run(&sandbox, SIMPLE("0.5"), "", "theta1_rad", NULL, 1);
    assert_note(&sandbox, ARGS("fit", "log.csv"), "2 takes are fitted as one pendulum;", true);
    add_run(&sandbox, SIMPLE("1"), "", "theta1_rad", NULL, 1);
    assert_note(&sandbox, ARGS("fit", "log.csv"), "with 1 mostly left out", true);
    sandbox_destroy(&sandbox);
}

TEST(our_own_names_say_that_the_lower_angle_is_absolute) {
    const Sandbox sandbox = sandbox_create();
    add_run(&sandbox, DOUBLE("10", "-5"), "t_s,theta1_rad,theta2_rad\n", "theta1_rad", "theta2_rad",
            1);
    Outcome outcome = cli_ok(&sandbox, ARGS("fit", "log.csv"));
    assert_string_equal(cli_text(&outcome, "lower").s, "absolute");
    assert_near(cli_number(&outcome, "l1_m"), 0.3, 0.015);
    outcome_destroy(&outcome);
    cli_refuses(&sandbox, ARGS("fit", "log.csv", "--columns", "t,theta1,theta2"), 2,
                ARGS("--lower"));
    sandbox_destroy(&sandbox);
}

TEST(a_recording_is_named_as_it_was_typed) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "short.csv", "t,angle\n0,1\n0.1,2\n0.2,3\n");
    sandbox_write(&sandbox, "wrong.csv", "t,angle\n0,1\n0.1,oops\n0.2,3\n0.3,4\n");
    sandbox_write(&sandbox, "broken.mp4", "not a film");
    cli_refuses(&sandbox, ARGS("fit", "./short.csv"), 2, ARGS("pendula: ./short.csv: too few"));
    cli_refuses(&sandbox, ARGS("fit", "./wrong.csv"), 2, ARGS("pendula: ./wrong.csv:3: "));
    cli_refuses(&sandbox, ARGS("run", "./wrong.csv"), 2, ARGS("pendula: ./wrong.csv:3: "));
    cli_refuses(&sandbox, ARGS("track", "./broken.mp4"), 2, ARGS("pendula: ./broken.mp4"));
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sensors_counts_are_not_silently_taken_for_degrees),
        cmocka_unit_test(angles_that_look_exchanged_are_noted),
        cmocka_unit_test(a_take_of_another_pendulum_is_not_silently_left_out),
        cmocka_unit_test(our_own_names_say_that_the_lower_angle_is_absolute),
        cmocka_unit_test(a_recording_is_named_as_it_was_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
