// `pendula run`: its table, its summary and its files.
#include "support/check.h"
#include "support/cli.h"
#include "support/table.h"

#include <string.h>

#define COLUMNS                                                                                    \
    "t_s,theta1_rad,theta2_rad,omega1_rad_s,omega2_rad_s,x1_m,y1_m,x2_m,y2_m,kinetic_J,"           \
    "potential_J,heat_J"

static Outcome output_of(const char *const *arguments) {
    const Sandbox sandbox = sandbox_create();
    const Outcome outcome = cli_ok(&sandbox, arguments);
    sandbox_destroy(&sandbox);
    return outcome;
}

static Table table_of(const char *const *arguments) {
    Outcome outcome = output_of(arguments);
    const Table table = table_parse(outcome.out);
    outcome_destroy(&outcome);
    return table;
}

static double result_of(const char *name, const char *const *arguments) {
    Outcome outcome = output_of(arguments);
    const double value = cli_number(&outcome, name);
    outcome_destroy(&outcome);
    return value;
}

TEST(the_default_table_has_ten_seconds_in_hundredths) {
    Outcome outcome = output_of(ARGS("run"));
    assert_true(text_starts(outcome.out, COLUMNS "\n0,"));
    assert_string_equal(outcome.err, "");
    Table table = table_parse(outcome.out);
    assert_int_equal(table.rows, 1001);
    for (int row = 0; row < table.rows; row++) {
        assert_near(table_number(&table, row, "t_s"), row / 100.0, 1e-12);
    }
    table_destroy(&table);
    outcome_destroy(&outcome);
}

TEST(options_give_the_independent_trajectories) {
    static const char *const keys[] = {"m1",     "m2",     "l1",     "l2",    "g",
                                       "theta1", "theta2", "omega1", "omega2"};
    Table expected = table_reference("points.csv");
    for (int row = 0; row < expected.rows; row++) {
        const char *t = table_text(&expected, row, "t_s");
        const char *arguments[COUNT_OF(keys) + 6] = {"run", "--duration", t, "--every", t};
        Text options[COUNT_OF(keys)];
        for (int i = 0; i < COUNT_OF(keys); i++) {
            options[i] = text_format("--%s=%s", keys[i], table_text(&expected, row, keys[i]));
            arguments[5 + i] = options[i].s;
        }
        if (table_number(&expected, row, "t_s") > 0) {
            Table table = table_of(arguments);
            assert_int_equal(table.rows, 2);
            assert_near(table_number(&table, 1, "theta1_rad"),
                        table_number(&expected, row, "theta1_rad"), 1e-6);
            assert_near(table_number(&table, 1, "theta2_rad"),
                        table_number(&expected, row, "theta2_rad"), 1e-6);
            table_destroy(&table);
        }
    }
    table_destroy(&expected);
}

TEST(the_columns_of_a_row_agree_with_each_other) {
    Table table = table_of(
        ARGS("run", "--l1=50cm", "--m2=2", "--friction1=0.1", "--omega2=900", "--duration=3"));
    const double start =
        table_number(&table, 0, "kinetic_J") + table_number(&table, 0, "potential_J");
    for (int row = 0; row < table.rows; row++) {
        const double theta1 = table_number(&table, row, "theta1_rad");
        const double theta2 = table_number(&table, row, "theta2_rad");
        const double y1 = -0.5 * cos(theta1);
        const double y2 = y1 - cos(theta2);
        const double potential = 9.81 * ((y1 + 0.5) + 2 * (y2 + 1.5));
        assert_near(table_number(&table, row, "x1_m"), 0.5 * sin(theta1), 1e-14);
        assert_near(table_number(&table, row, "y1_m"), y1, 1e-14);
        assert_near(table_number(&table, row, "x2_m"), 0.5 * sin(theta1) + sin(theta2), 1e-14);
        assert_near(table_number(&table, row, "y2_m"), y2, 1e-14);
        assert_near(table_number(&table, row, "potential_J"), potential, 1e-12);
        assert_near(table_number(&table, row, "kinetic_J") + table_number(&table, row, "heat_J"),
                    start - potential, 1e-6 * start);
    }
    assert_true(table_number(&table, table.rows - 1, "heat_J") > 1);
    assert_true(fabs(table_number(&table, table.rows - 1, "theta2_rad")) > 2 * PI); // not wrapped
    table_destroy(&table);
}

TEST(a_twin_adds_its_columns_and_parts_where_the_table_says) {
    Outcome outcome = output_of(ARGS("run", "twins", "--every=1ms"));
    assert_true(text_starts(outcome.out,
                            COLUMNS ",twin_theta1_rad,twin_theta2_rad,"
                                    "twin_omega1_rad_s,twin_omega2_rad_s,separation\n"));
    Table table = table_parse(outcome.out);
    assert_near(table_number(&table, 0, "separation"), radians(0.001), 1e-15);
    int row = 0;
    while (fmax(fabs(table_number(&table, row, "theta1_rad") -
                     table_number(&table, row, "twin_theta1_rad")),
                fabs(table_number(&table, row, "theta2_rad") -
                     table_number(&table, row, "twin_theta2_rad"))) < radians(1)) {
        row++;
    }
    assert_near(result_of("parted_s", ARGS("run", "twins", "--summary")),
                table_number(&table, row, "t_s"), 1e-3);
    table_destroy(&table);
    outcome_destroy(&outcome);
}

TEST(the_forces_are_added_on_request) {
    Table table = table_of(ARGS("run", "--forces", "--theta1", "0", "--theta2", "90", "--omega1",
                                "1 rad/s", "--duration", "0.01"));
    // The level lower rod neither pulls nor holds up its bob, which falls freely for an instant.
    assert_near(table_number(&table, 0, "tension1_N"), 9.81 + 1, 1e-12);
    assert_near(table_number(&table, 0, "tension2_N"), 0, 1e-12);
    assert_near(table_number(&table, 0, "torque1_Nm"), 0, 0);
    assert_near(table_number(&table, 0, "torque2_Nm"), -9.81, 1e-12);
    assert_near(table_number(&table, 0, "p1_Js"), 2, 1e-12);
    assert_near(table_number(&table, 0, "p2_Js"), 0, 1e-12);
    table_destroy(&table);
}

TEST(the_summary_gives_the_step_and_the_energy_error) {
    Outcome outcome = output_of(ARGS("run", "--summary", "--duration", "60"));
    assert_near(cli_number(&outcome, "steps") * cli_number(&outcome, "dt_s"), 60, 1e-9);
    assert_true(cli_number(&outcome, "energy_error") > 0);
    assert_true(cli_number(&outcome, "energy_error") <= 1e-8);
    assert_string_equal(cli_text(&outcome, "parted_s").s, "none");
    assert_null(strchr(outcome.out, ','));
    outcome_destroy(&outcome);
}

TEST(rows_fall_on_the_nearest_steps_and_none_twice) {
    Table table =
        table_of(ARGS("run", "gentle", "--dt=0.004", "--every=0.009", "--duration=0.036"));
    static const double times[] = {0, 0.008, 0.02, 0.028, 0.036};
    assert_int_equal(table.rows, COUNT_OF(times));
    assert_near(table_number(&table, 1, "t_s"), times[1], 1e-15);
    assert_near(table_number(&table, 3, "t_s"), times[3], 1e-15);
    assert_near(table_number(&table, 4, "t_s"), times[4], 1e-15);
    table_destroy(&table);
    table = table_of(ARGS("run", "--dt=0.01", "--every=1e-8", "--duration=0.1"));
    assert_int_equal(table.rows, 11);
    table_destroy(&table);
}

TEST(a_stiff_pendulum_gets_a_smaller_step_and_keeps_its_energy) {
    static const char *const cases[][2] = {
        {"--l1=1cm", "--l2=1cm"}, {"--m1=0.1", "--m2=10"}, {"--omega1=7200", "--omega2=-7200"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome =
            output_of(ARGS("run", "--summary", "--duration=3", cases[i][0], cases[i][1]));
        assert_true(cli_number(&outcome, "dt_s") < 5e-4);
        assert_true(cli_number(&outcome, "energy_error") <= 1e-5);
        assert_string_equal(outcome.err, "");
        outcome_destroy(&outcome);
    }
}

TEST(nothing_divides_by_zero_at_rest_or_without_gravity) {
    static const char *const cases[][3] = {{"--g=0", "--theta1=120", "--theta2=120"},
                                           {"--g=earth", "--theta1=0", "--theta2=0"},
                                           {"--g=earth", "--theta1=360", "--theta2=-360"},
                                           {"--g=earth", "--theta1=180", "--theta2=180"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *const *c = cases[i];
        assert_near(
            result_of("energy_error", ARGS("run", "--summary", "--duration=2", c[0], c[1], c[2])),
            0, 1e-8);
        Table table = table_of(ARGS("run", "twins", "--nudge=0", "--duration=2", c[0], c[1], c[2]));
        for (int column = 0; column < table.columns; column++) {
            assert_true(isfinite(table_number(&table, table.rows - 1, table.cells[column])));
        }
        table_destroy(&table);
    }
}

TEST(a_coarse_step_brings_a_warning) {
    Outcome outcome = output_of(ARGS("run", "--summary", "--dt=0.04"));
    assert_true(cli_number(&outcome, "energy_error") > 1e-3);
    assert_contains(outcome.err, "energy");
    assert_contains(outcome.err, "dt");
    outcome_destroy(&outcome);
}

TEST(files_get_the_table_and_standard_output_the_results) {
    const Sandbox sandbox = sandbox_create();
    Outcome table = cli_ok(&sandbox, ARGS("run", "--duration=1"));
    Outcome dash = cli_ok(&sandbox, ARGS("run", "--duration=1", "-o", "-"));
    assert_string_equal(dash.out, table.out);
    sandbox_write(&sandbox, "a.csv", "old");
    Outcome results =
        cli_ok(&sandbox, ARGS("run", "--duration=1", "-o", "a.csv", "-o", "-b: 'c'.CSV"));
    assert_true(cli_number(&results, "steps") >= 1000);
    sandbox_assert_text(&sandbox, "a.csv", table.out);
    sandbox_assert_text(&sandbox, "-b: 'c'.CSV", table.out);
    assert_int_equal(sandbox_count(&sandbox, "."), 2);
    outcome_destroy(&table);
    outcome_destroy(&dash);
    outcome_destroy(&results);
    sandbox_destroy(&sandbox);
}

TEST(a_german_locale_changes_nothing) {
    const Sandbox sandbox = sandbox_create();
    Outcome made = subprocess_run(
        &sandbox, (Launch){"localedef", ARGS("-i", "de_DE", "-f", "ISO-8859-1", "./de_DE")});
    assert_exit(&made, 0);
    const char *const *german = ARGS("LOCPATH=.", "LC_ALL=de_DE");
    Outcome mark = subprocess_run(&sandbox, (Launch){"locale", ARGS("decimal_point"), german});
    assert_string_equal(mark.out, ",\n");

    Outcome plain = cli_ok(&sandbox, ARGS("run", "--m2=1.5", "--l1=0.5", "--duration=1"));
    Outcome local = subprocess_run(
        &sandbox, (Launch){PENDULA, ARGS("run", "--m2=1,5", "--l1=0.5", "--duration=1"), german});
    assert_string_equal(local.out, plain.out);
    Outcome *outcomes[] = {&made, &mark, &plain, &local};
    for (int i = 0; i < COUNT_OF(outcomes); i++) {
        outcome_destroy(outcomes[i]);
    }
    sandbox_destroy(&sandbox);
}

TEST(the_twin_has_the_horizon_that_it_would_have_alone) {
    const double alone = result_of("horizon_s", ARGS("run", "--method=euler", "--summary"));
    assert_true(alone < 10);
    assert_near(result_of("twin_horizon_s",
                          ARGS("run", "twins", "--twin-method=euler", "--nudge=0", "--summary")),
                alone, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_table_has_ten_seconds_in_hundredths),
        cmocka_unit_test(options_give_the_independent_trajectories),
        cmocka_unit_test(the_columns_of_a_row_agree_with_each_other),
        cmocka_unit_test(a_twin_adds_its_columns_and_parts_where_the_table_says),
        cmocka_unit_test(the_forces_are_added_on_request),
        cmocka_unit_test(the_summary_gives_the_step_and_the_energy_error),
        cmocka_unit_test(rows_fall_on_the_nearest_steps_and_none_twice),
        cmocka_unit_test(a_stiff_pendulum_gets_a_smaller_step_and_keeps_its_energy),
        cmocka_unit_test(nothing_divides_by_zero_at_rest_or_without_gravity),
        cmocka_unit_test(a_coarse_step_brings_a_warning),
        cmocka_unit_test(files_get_the_table_and_standard_output_the_results),
        cmocka_unit_test(a_german_locale_changes_nothing),
        cmocka_unit_test(the_twin_has_the_horizon_that_it_would_have_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
