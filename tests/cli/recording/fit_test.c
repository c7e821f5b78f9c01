// `pendula fit` on tables, with its results, its files and its refusals.
#include "base/util.h"
#include "support/check.h"
#include "support/cli.h"
#include "support/pixels.h"
#include "support/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Two point masses, for which A = (m1 + m2) l1², B = m2 l2², C = m2 l1 l2 and E = g m2 l2.
static const double m1 = 0.3;
static const double m2 = 0.2;
static const double l1 = 0.25;
static const double l2 = 0.2;
#define DESK                                                                                       \
    "--m1", "0.3", "--m2", "0.2", "--l1", "0.25", "--l2", "0.2", "--theta1", "70", "--theta2",     \
        "10", "--duration", "4"

static void succeed(const Sandbox *sandbox, const char *const *arguments) {
    Outcome outcome = cli_ok(sandbox, arguments);
    outcome_destroy(&outcome);
}

static Table read_table(const Sandbox *sandbox, const char *name) {
    char *text = sandbox_read(sandbox, name, NULL);
    const Table table = table_parse(text);
    free(text);
    return table;
}

// As a sensor's log: a column to skip, and wrapped degrees with the lower one from the upper rod.
static void write_log(const Sandbox *sandbox, const char *name) {
    succeed(sandbox, ARGS("run", DESK, "--fps", "100", "-o", "source.csv"));
    Table table = read_table(sandbox, "source.csv");
    FILE *file = fopen(sandbox_path(sandbox, name).s, "w");
    assert_non_null(file);
    for (int row = 0; row < table.rows; row++) {
        const double upper = table_number(&table, row, "theta1_rad");
        const double lower = table_number(&table, row, "theta2_rad");
        fprintf(file, "%d\t%.3f\t%.3f\r\n", row * 7 % 5, degrees(wrapped(upper)),
                degrees(wrapped(lower - upper)));
    }
    fclose(file);
    table_destroy(&table);
}

static void assert_ratios(const Outcome *outcome) {
    const double a = (m1 + m2) * l1 * l1;
    assert_string_equal(cli_text(outcome, "system").s, "double");
    assert_near(cli_number(outcome, "l1_m") / l1, 1, 1e-3);
    assert_near(cli_number(outcome, "b_over_a") / (m2 * l2 * l2 / a), 1, 1e-3);
    assert_near(cli_number(outcome, "c_over_a") / (m2 * l1 * l2 / a), 1, 1e-3);
    assert_near(cli_number(outcome, "d_over_a_per_s2") / (9.81 / l1), 1, 1e-3);
    assert_near(cli_number(outcome, "e_over_a_per_s2") / (9.81 * m2 * l2 / a), 1, 1e-3);
}

static void assert_names_begin(const char *results, const char *const *names) {
    for (; *names; names++) {
        assert_true(text_starts(results, text_format("%s = ", *names).s));
        results += strcspn(results, "\n") + 1;
    }
}

TEST(a_table_of_run_gives_its_pendulum_back) {
    const Sandbox sandbox = sandbox_create();
    succeed(&sandbox, ARGS("run", DESK, "--twin", "side", "--csv", "semicolon", "-o", "desk.csv"));
    Outcome outcome = cli_ok(&sandbox, ARGS("fit", "desk.csv"));
    assert_names_begin(outcome.out, ARGS("system", "frames", "lost", "residual_deg", "predicts_s",
                                         "l1_m", "l1_error_m", "b_over_a", "c_over_a",
                                         "d_over_a_per_s2", "e_over_a_per_s2", "b_over_a_error"));
    assert_ratios(&outcome);
    assert_near(cli_number(&outcome, "frames"), 401, 0);
    assert_near(cli_number(&outcome, "l2_m") / l2, 1, 1e-3);
    assert_string_equal(cli_text(&outcome, "l2_from").s, "marks");
    assert_contains(outcome.err, "do not determine the masses");
    assert_null(strstr(outcome.err, "guess"));
    outcome_destroy(&outcome);
    outcome = cli_ok(&sandbox,
                     ARGS("fit", "desk.csv", "--g", "4.905", "--start", "1", "--end", "3500ms"));
    assert_near(cli_number(&outcome, "l1_m") / l1, 0.5, 1e-3);
    assert_near(cli_number(&outcome, "frames"), 251, 0);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(one_rod_gives_its_period_and_damping) {
    const Sandbox sandbox = sandbox_create();
    succeed(&sandbox, ARGS("run", "--system", "simple", "--m1", "2", "--l1", "0.5", "--theta1",
                           "40", "--friction1", "0.05", "-o", "one.csv"));
    Outcome outcome = cli_ok(&sandbox, ARGS("fit", "one.csv"));
    assert_names_begin(outcome.out, ARGS("system", "frames", "lost", "residual_deg", "predicts_s",
                                         "l1_m", "l1_error_m", "period_s", "damping_per_s"));
    assert_string_equal(cli_text(&outcome, "system").s, "simple");
    assert_near(cli_number(&outcome, "period_s"), 2 * PI * sqrt(0.5 / 9.81), 1e-4);
    assert_near(cli_number(&outcome, "damping_per_s"), 0.05 / (2 * 0.5 * 0.5), 1e-3);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(a_bare_log_asks_for_what_it_lacks_and_reports_what_it_finds) {
    const Sandbox sandbox = sandbox_create();
    write_log(&sandbox, "log.txt");
    cli_refuses(&sandbox, ARGS("fit", "log.txt"), 2, ARGS("log.txt", "--columns"));
    cli_refuses(&sandbox, ARGS("fit", "log.txt", "--columns=-,theta1,theta2"), 2,
                ARGS("log.txt", "--fps"));
    Outcome outcome =
        cli_ok(&sandbox, ARGS("fit", "log.txt", "--columns", "-,theta1,theta2", "--fps", "100"));
    assert_ratios(&outcome);
    assert_string_equal(cli_text(&outcome, "lower").s, "relative");
    assert_string_equal(cli_text(&outcome, "angles").s, "degrees");
    assert_string_equal(cli_text(&outcome, "l2_from").s, "guess");
    assert_contains(outcome.err, "it is a guess");
    outcome_destroy(&outcome);
    cli_refuses(
        &sandbox,
        ARGS("fit", "log.txt", "--columns=-,theta1,theta2", "--fps", "100", "--angles", "radians"),
        2, ARGS("log.txt"));
    sandbox_destroy(&sandbox);
}

TEST(the_scene_the_table_and_the_picture_show_one_fit) {
    const Sandbox sandbox = sandbox_create();
    sandbox_make_folder(&sandbox, "out");
    succeed(&sandbox, ARGS("run", DESK, "-o", "desk.csv"));
    Outcome outcome = subprocess_run(
        &sandbox, (Launch){.program = PENDULA,
                           .environment = ARGS(NO_LEAK_CHECK),
                           .arguments = ARGS("fit", "desk.csv", "-o", "out/fitted.ini", "-o",
                                             "fit.png", "-o", "fit.csv", "-o", "-")});
    assert_exit(&outcome, 0);
    sandbox_assert_text(&sandbox, "fit.csv", outcome.out);
    outcome_destroy(&outcome);

    char *scene = sandbox_read(&sandbox, "out/fitted.ini", NULL);
    assert_contains(scene, "recording = ../desk.csv\n");
    free(scene);
    succeed(&sandbox,
            ARGS("run", "out/fitted.ini", "--duration", "4", "--fps", "100", "-o", "model.csv"));
    Table measured = read_table(&sandbox, "desk.csv");
    Table model = read_table(&sandbox, "model.csv");
    Table race = read_table(&sandbox, "fit.csv");
    assert_int_equal(race.rows, measured.rows);
    for (int row = 0; row <= 100; row++) {
        const double truth = table_number(&measured, row, "theta2_rad");
        assert_near(table_number(&race, row, "theta2_rad"), truth, 1e-4);
        assert_near(table_number(&race, row, "model_theta2_rad"), truth, 1e-3);
        assert_near(table_number(&model, row, "theta2_rad"), truth, 1e-3);
    }
    table_destroy(&measured);
    table_destroy(&model);
    table_destroy(&race);

    Pixels picture = pixels_load(sandbox_path(&sandbox, "fit.png").s);
    assert_true(pixels_count(&picture, pixels_whole(&picture), PIXEL_A, 8) > 100);
    assert_true(pixels_count(&picture, pixels_whole(&picture), PIXEL_B, 8) > 100);
    pixels_destroy(&picture);
    sandbox_destroy(&sandbox);
}

TEST(neither_the_recording_nor_a_lesson_is_replaced) {
    const Sandbox sandbox = sandbox_create();
    succeed(&sandbox, ARGS("run", DESK, "-o", "desk.csv"));
    succeed(&sandbox, ARGS("save", "butterfly", "-o", "lesson.ini"));
    assert_int_equal(symlink("desk.csv", sandbox_path(&sandbox, "link.csv").s), 0);
    char *recording = sandbox_read(&sandbox, "desk.csv", NULL);
    char *lesson = sandbox_read(&sandbox, "lesson.ini", NULL);
    cli_refuses(&sandbox, ARGS("fit", "desk.csv", "-o", "./desk.csv"), 2,
                ARGS("-o", "never overwritten"));
    cli_refuses(&sandbox, ARGS("fit", "desk.csv", "-o", "link.csv"), 2, ARGS("never overwritten"));
    cli_refuses(&sandbox, ARGS("fit", "link.csv", "-o", "desk.csv"), 2, ARGS("never overwritten"));
    cli_refuses(&sandbox, ARGS("fit", "desk.csv", "-o", "fit.csv", "-o", "lesson.ini"), 2,
                ARGS("lesson.ini"));
    sandbox_assert_text(&sandbox, "desk.csv", recording);
    sandbox_assert_text(&sandbox, "lesson.ini", lesson);
    assert_int_equal(sandbox_count(&sandbox, "."), 3);
    free(recording);
    free(lesson);
    sandbox_destroy(&sandbox);
}

TEST(what_cannot_be_fitted_is_refused_and_leaves_no_file) {
    const Sandbox sandbox = sandbox_create();
    FILE *file = fopen(sandbox_path(&sandbox, "noise.csv").s, "w");
    assert_non_null(file);
    fputs("t,theta1,theta2\n", file);
    uint64_t seed = 3;
    for (int row = 0; row < 400; row++) {
        const double upper = check_random(&seed, -1, 1);
        fprintf(file, "%g,%g,%g\n", row / 50.0, upper, check_random(&seed, -1, 1));
    }
    fclose(file);
    sandbox_write(&sandbox, "book.xlsx", "PK\x03\x04");
    succeed(&sandbox, ARGS("run", "spring", "-o", "spring.csv"));
    succeed(&sandbox, ARGS("run", "triple", "-o", "triple.csv"));
    cli_refuses(&sandbox, ARGS("fit", "noise.csv", "-o", "fitted.ini"), 2,
                ARGS("noise.csv", "like noise"));
    cli_refuses(&sandbox, ARGS("fit", "book.xlsx", "-o", "fit.csv"), 2, ARGS("book.xlsx", "CSV"));
    cli_refuses(&sandbox, ARGS("fit", "spring.csv"), 2, ARGS("rigid rods"));
    cli_refuses(&sandbox, ARGS("fit", "triple.csv"), 2, ARGS("3 angles"));
    assert_int_equal(sandbox_count(&sandbox, "."), 4);
    sandbox_destroy(&sandbox);
}

TEST(a_wrong_option_is_named) {
    const Sandbox sandbox = sandbox_create();
    succeed(&sandbox, ARGS("run", DESK, "-o", "desk.csv"));
    succeed(&sandbox, ARGS("save", "-o", "scene.ini"));
    cli_refuses(&sandbox, ARGS("fit"), 2, ARGS("RECORDING"));
    cli_refuses(&sandbox, ARGS("fit", "gone.csv"), 2, ARGS("gone.csv", "no such file"));
    cli_refuses(&sandbox, ARGS("fit", "scene.ini"), 2, ARGS("not a recording"));
    cli_refuses(&sandbox, ARGS("fit", "desk.csv", "desk.csv"), 2, ARGS("both be the recording"));
    cli_refuses(&sandbox, ARGS("fit", "desk.csv", "--m1", "2"), 2, ARGS("--m1 is not an option"));
    cli_refuses(&sandbox, ARGS("fit", "desk.csv", "--tip", "1:2"), 2, ARGS("--tip", "is a table"));
    cli_refuses(&sandbox, ARGS("fit", "desk.csv", "--down", "z"), 2, ARGS("--down", "+x"));
    cli_refuses(&sandbox, ARGS("fit", "desk.csv", "--fps", "10001"), 2, ARGS("--fps", "10000"));
    cli_refuses(&sandbox, ARGS("fit", "desk.csv", "--g", "0"), 2, ARGS("--g", "allowed"));
    cli_refuses(&sandbox, ARGS("fit", "desk.csv", "--start", "3", "--end", "2"), 2,
                ARGS("--end", "--start"));
    cli_refuses(&sandbox, ARGS("fit", "desk.csv", "--columns", "t,phi9"), 2,
                ARGS("--columns", "'phi9'"));
    cli_refuses(&sandbox, ARGS("fit", "desk.csv", "--at", "9", "-o", "fit.svg"), 2,
                ARGS("--at", "4 s"));
    cli_refuses(&sandbox, ARGS("fit", "sample", "--lower", "relative"), 2,
                ARGS("--lower", "is a film"));
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_of_run_gives_its_pendulum_back),
        cmocka_unit_test(one_rod_gives_its_period_and_damping),
        cmocka_unit_test(a_bare_log_asks_for_what_it_lacks_and_reports_what_it_finds),
        cmocka_unit_test(the_scene_the_table_and_the_picture_show_one_fit),
        cmocka_unit_test(neither_the_recording_nor_a_lesson_is_replaced),
        cmocka_unit_test(what_cannot_be_fitted_is_refused_and_leaves_no_file),
        cmocka_unit_test(a_wrong_option_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
