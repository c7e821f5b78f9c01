// The five commands of the instruments, as a user runs them.
#include "support/check.h"
#include "support/cli.h"
#include "support/pixels.h"
#include "support/table.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

// The table that the command prints, which must begin with `header`.
static Table table_of(const char *const *arguments, const char *header) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome = cli_ok(&sandbox, arguments);
    assert_memory_equal(outcome.out, header, strlen(header));
    assert_null(strstr(outcome.out, "nan"));
    const Table table = table_parse(outcome.out);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
    return table;
}

static void check_column(const Table *table, const Table *truth, const char *name,
                         double tolerance) {
    assert_int_equal(table->rows, truth->rows);
    for (int row = 0; row < truth->rows; row++) {
        if (isnan(table_number(truth, row, name))) {
            assert_string_equal(table_text(table, row, name), "");
        } else {
            assert_near(table_number(table, row, name), table_number(truth, row, name), tolerance);
        }
    }
}

TEST(flipmap_prints_the_table_of_the_independent_derivation) {
    Table table = table_of(ARGS("flipmap", "--grid=12", "--duration=5", "-o", "-"),
                           "theta1_rad,theta2_rad,flip_s\n");
    Table truth = table_reference("flipmap.csv");
    check_column(&table, &truth, "theta1_rad", 1e-15);
    check_column(&table, &truth, "theta2_rad", 1e-15);
    check_column(&table, &truth, "flip_s", 1e-3);
    table_destroy(&table);
    table_destroy(&truth);
}

TEST(poincare_prints_the_table_of_the_independent_derivation) {
    Table truth = table_reference("poincare.csv");
    const Text duration =
        text_format("--duration=%g", table_number(&truth, truth.rows - 1, "t_s") + 0.1);
    Table table = table_of(
        ARGS("poincare", "--theta1=60", "--theta2=20", "--orbits=1", duration.s, "-o", "-"),
        "orbit,t_s,theta2_rad,omega2_rad_s,p2_Js\n");
    static const char *const columns[] = {"t_s", "theta2_rad", "omega2_rad_s", "p2_Js"};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        check_column(&table, &truth, columns[i], 1e-6);
    }
    table_destroy(&table);
    table_destroy(&truth);
}

TEST(bifurcation_has_a_row_for_each_turn_and_for_a_value_that_never_turns) {
    Table table = table_of(ARGS("bifurcation", "--to=30", "--count=2", "--duration=2", "-o", "-"),
                           "value,t_s,omega1_rad_s,lambda1_per_s\n");
    Table truth = table_reference("bifurcation.csv");
    assert_int_equal(table.rows, 2);
    assert_string_equal(table_text(&table, 0, "t_s"), "");
    assert_near(table_number(&table, 1, "value"), 30, 0);
    assert_near(table_number(&table, 1, "omega1_rad_s"), table_number(&truth, 0, "omega1_rad_s"),
                1e-5);
    assert_true(isfinite(table_number(&table, 1, "lambda1_per_s")));
    table_destroy(&table);
    table_destroy(&truth);
}

TEST(an_upright_balance_is_not_called_chaos) {
    const Sandbox sandbox = sandbox_create();
    Outcome sweep = cli_ok(&sandbox, ARGS("bifurcation", "damped", "--count=3"));
    Outcome spectrum =
        cli_ok(&sandbox, ARGS("lyapunov", "--theta1=180", "--theta2=180", "--duration=100"));
    assert_true(isnan(cli_number(&sweep, "onset")));
    // The faster normal mode of the hanging pendulum, turned over: √((2 + √2) g / l).
    assert_near(cli_number(&spectrum, "lambda1_per_s"), 5.787, 0.06);
    assert_string_equal(cli_text(&spectrum, "verdict").s, "undecided");
    assert_contains(spectrum.err, "balance");
    outcome_destroy(&sweep);
    outcome_destroy(&spectrum);
    sandbox_destroy(&sandbox);
}

TEST(divergence_starts_1e_8_apart_whatever_the_twin) {
    Table table = table_of(ARGS("divergence", "twins", "--nudge=5", "--duration=1", "-o", "-"),
                           "t_s,separation\n");
    assert_int_equal(table.rows, 101);
    assert_near(table_number(&table, 0, "separation"), 1e-8, 1e-15);
    assert_near(table_number(&table, 100, "t_s"), 1, 1e-12);
    table_destroy(&table);
}

TEST(results_come_with_a_table_and_a_picture) {
    static const struct {
        const char *arguments[4];
        const char *result;
        double value, tolerance;
    } cases[] = {
        {{"divergence", "--duration=20", "--dt=0.005", "--threads=2"}, "slope_per_s", 1.42, 0.7},
        {{"lyapunov", "--duration=200", "--dt=0.002", "--threads=1"}, "lambda1_per_s", 1.42, 0.3},
        {{"poincare", "--duration=10", "--theta1=90", "--theta2=90"}, "energy_J", 3 * 9.81, 1e-12},
        {{"bifurcation", "--from=40", "--to=120", "--count=2"}, "onset", 120, 0},
        {{"flipmap", "--grid=9", "--duration=3", "--bodies=rods"}, "cells", 81, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Sandbox sandbox = sandbox_create();
        const char *const *own = cases[i].arguments;
        Outcome outcome = cli_ok(&sandbox, ARGS(own[0], own[1], own[2], own[3], "-o", "a.csv", "-o",
                                                "a.png", "--size=800x450"));
        assert_near(cli_number(&outcome, cases[i].result), cases[i].value, cases[i].tolerance);
        char *text = sandbox_read(&sandbox, "a.csv", NULL);
        Table table = table_parse(text);
        assert_true(table.rows > 20);
        // The chart, on the left, has more in it than its card and the background.
        Pixels pixels = pixels_load(sandbox_path(&sandbox, "a.png").s);
        const PixelBox chart = {60, 90, 300, 300};
        assert_true(300 * 300 - pixels_count(&pixels, chart, 0x1C232C, 24) > 300);
        pixels_destroy(&pixels);
        table_destroy(&table);
        free(text);
        outcome_destroy(&outcome);
        sandbox_destroy(&sandbox);
    }
}

static int count_in_picture(const char *const *arguments, PixelBox box, uint32_t colour) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome = cli_ok(&sandbox, arguments);
    Pixels pixels = pixels_load(sandbox_path(&sandbox, "a.png").s);
    const int count = pixels_count(&pixels, box, colour, 12);
    pixels_destroy(&pixels);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
    return count;
}

// The pixels in the live pendulum's colour, in the section's upper right quarter.
static int count_live_point(const char *at) {
    return count_in_picture(ARGS("render", "chaos", "--view=poincare", "--theta1=60", "--theta2=20",
                                 "--orbits=1", at, "-o", "a.png"),
                            (PixelBox){460, 90, 380, 290}, PIXEL_A);
}

TEST(the_live_pendulum_adds_its_point_to_the_section_when_it_crosses) {
    // The independent derivation has the first crossing at 2.159 s, with θ2 and p2 above zero.
    assert_true(count_live_point("--at=2.14") <= 30);
    assert_true(count_live_point("--at=2.18") > 30);
}

TEST(the_cloud_is_drawn_in_the_colours_of_its_starts) {
    // Hanging from the upper rod held out to the right, the first starts lie lowest.
    const char *const *arguments =
        ARGS("render", "cloud", "--theta1=90", "--theta2=90", "--spread=120", "-o", "a.png");
    const uint32_t first = 0xFF5470;
    assert_true(count_in_picture(arguments, (PixelBox){700, 420, 400, 200}, first) > 5);
    assert_int_equal(count_in_picture(arguments, (PixelBox){700, 100, 400, 320}, first), 0);
}

TEST(a_result_that_does_not_exist_is_none_with_the_reason) {
    static const char *const cases[][4] = {
        {"divergence", "slope_per_s", "none", "does not grow"},
        {"bifurcation", "onset", "none", "no value shows chaos"},
        {"poincare", "crossings", "0", "no crossings"},
    };
    const Sandbox sandbox = sandbox_create();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = cli_ok(&sandbox, ARGS(cases[i][0], "--g=0", "--duration=2", "--count=3"));
        assert_string_equal(cli_text(&outcome, cases[i][1]).s, cases[i][2]);
        assert_contains(outcome.err, cases[i][3]);
        outcome_destroy(&outcome);
    }
    sandbox_destroy(&sandbox);
}

static Outcome table_with(const Sandbox *sandbox, const char *command, const char *threads,
                          const char *simd) {
    const Launch launch = {
        .program = PENDULA,
        .arguments = ARGS(command, "--duration=3", "--grid=9", "--count=19", "-o", "-", threads),
        .environment = ARGS(simd)};
    const Outcome outcome = subprocess_run(sandbox, launch);
    assert_exit(&outcome, 0);
    return outcome;
}

TEST(threads_and_instruction_sets_change_no_byte) {
    const Sandbox sandbox = sandbox_create();
    static const char *const commands[] = {"flipmap", "poincare", "bifurcation"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Outcome narrow = table_with(&sandbox, commands[i], "--threads=1", "PENDULA_SIMD=scalar");
        Outcome wide = table_with(&sandbox, commands[i], "--threads=3", "PENDULA_SIMD=avx512");
        assert_true(strlen(narrow.out) > 500);
        assert_string_equal(narrow.out, wide.out);
        outcome_destroy(&narrow);
        outcome_destroy(&wide);
    }
    sandbox_destroy(&sandbox);
}

TEST(refusals_and_failures_leave_no_file) {
    static const char *const cases[][4] = {
        {"poincare", "damped", "--orbits=2", "friction"},
        {"flipmap", "--grid=8192", "--duration=1000", "smaller grid"},
        {"flipmap", "--grid=8193", "--duration=1", "8192"},
        {"flipmap", "--region=10:10:0:90", "--grid=4", "region"},
        {"bifurcation", "--from=100", "--to=50", "rising"},
        {"lyapunov", "--method=euler", "--duration=1", "rk4"},
        {"lyapunov", "--duration=1e9", "--g=1", "duration"},
        {"divergence", "--duration=1e9", "--g=1", "duration"},
        {"divergence", "bell", "--duration=1", "system = double"},
    };
    const Sandbox sandbox = sandbox_create();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cli_refuses(&sandbox, ARGS(cases[i][0], cases[i][1], cases[i][2], "-o", "a.csv"), 2,
                    ARGS(cases[i][3]));
    }
    static const char *const commands[] = {"divergence", "lyapunov", "poincare", "bifurcation"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        cli_refuses(&sandbox, ARGS(commands[i], "--dt=0.1", "--m1=0.01", "-o", "a.csv"), 1,
                    ARGS("blew up"));
    }
    assert_int_equal(sandbox_count(&sandbox, "."), 0);
    sandbox_destroy(&sandbox);
}

TEST(ctrl_c_ends_a_long_map_and_keeps_the_old_file) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "old.csv", "old");
    Subprocess process = subprocess_start(
        &sandbox,
        (Launch){PENDULA, ARGS("flipmap", "--duration=1000", "-o", "old.csv", "-o", "new.png")});
    AWAIT(!subprocess_is_running(&process) || subprocess_cpu(&process) > 0.2);
    Outcome outcome = subprocess_kill(&process, SIGINT);
    assert_exit(&outcome, 128 + SIGINT);
    sandbox_assert_text(&sandbox, "old.csv", "old");
    assert_int_equal(sandbox_count(&sandbox, "."), 1);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flipmap_prints_the_table_of_the_independent_derivation),
        cmocka_unit_test(poincare_prints_the_table_of_the_independent_derivation),
        cmocka_unit_test(bifurcation_has_a_row_for_each_turn_and_for_a_value_that_never_turns),
        cmocka_unit_test(an_upright_balance_is_not_called_chaos),
        cmocka_unit_test(divergence_starts_1e_8_apart_whatever_the_twin),
        cmocka_unit_test(results_come_with_a_table_and_a_picture),
        cmocka_unit_test(the_live_pendulum_adds_its_point_to_the_section_when_it_crosses),
        cmocka_unit_test(the_cloud_is_drawn_in_the_colours_of_its_starts),
        cmocka_unit_test(a_result_that_does_not_exist_is_none_with_the_reason),
        cmocka_unit_test(threads_and_instruction_sets_change_no_byte),
        cmocka_unit_test(refusals_and_failures_leave_no_file),
        cmocka_unit_test(ctrl_c_ends_a_long_map_and_keeps_the_old_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
