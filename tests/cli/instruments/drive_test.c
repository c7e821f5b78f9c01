// `pendula poincare` under a drive, and `pendula resonance`.
#include "support/check.h"
#include "support/cli.h"
#include "support/table.h"

#include <stdlib.h>

#define TAYLOR "--system=simple", "--theta1=-90", "--g=88.8264396098", "--friction1=4.71238898038"

static Table table_of(const Sandbox *sandbox, const char *name) {
    char *text = sandbox_read(sandbox, name, NULL);
    const Table table = table_parse(text);
    free(text);
    return table;
}

TEST(a_driven_section_prints_its_period_and_the_points_of_its_run) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome = cli_ok(&sandbox, ARGS("poincare", TAYLOR, "--drive-torque=95.755",
                                            "--duration=100", "-o", "a.csv", "-o", "a.svg"));
    assert_near(cli_number(&outcome, "period"), 2, 0);
    outcome_destroy(&outcome);
    outcome = cli_ok(&sandbox,
                     ARGS("run", TAYLOR, "--drive-torque=95.755", "--duration=100", "--every=1"));
    Table section = table_of(&sandbox, "a.csv");
    Table run = table_parse(outcome.out);
    assert_int_equal(section.rows, 50);
    for (int row = 0; row < section.rows; row++) {
        assert_near(table_number(&section, row, "t_s"), 51 + row, 1e-12);
        assert_near(table_number(&section, row, "omega1_rad_s"),
                    table_number(&run, 51 + row, "omega1_rad_s"), 1e-9);
    }
    table_destroy(&section);
    table_destroy(&run);
    outcome_destroy(&outcome);

    outcome = cli_ok(&sandbox, ARGS("poincare", TAYLOR, "--drive-torque=98.153", "--duration=9"));
    assert_string_equal(cli_text(&outcome, "period").s, "none");
    assert_contains(outcome.err, "longer duration");
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(resonance_takes_hertz_also_where_the_scene_sweeps_something_else) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "s.ini",
                  "system=simple\nfriction1=0.25\ndrive_torque=0.01\nsweep=drive-torque\n"
                  "from=90\nto=99\n");
    Outcome outcome = cli_ok(&sandbox, ARGS("resonance", "s.ini", "--from=15rpm", "--count=51",
                                            "-o", "a.csv", "-o", "a.svg"));
    assert_near(cli_number(&outcome, "peak_hz"), 0.4977, 0.001);
    assert_near(cli_number(&outcome, "peak_amplitude_rad"), 0.01 / (0.25 * sqrt(9.81)), 1e-4);
    Table table = table_of(&sandbox, "a.csv");
    assert_int_equal(table.rows, 51);
    assert_near(table_number(&table, 5, "frequency_hz"), 0.3, 0);
    assert_near(table_number(&table, 5, "amplitude_up_rad"), 0.001594, 1e-5);
    assert_near(table_number(&table, 5, "amplitude_down_rad"), 0.001594, 1e-5);
    table_destroy(&table);
    outcome_destroy(&outcome);

    cli_refuses(&sandbox, ARGS("resonance", "-o", "b.csv"), 2, ARGS("drive_torque"));
    cli_refuses(&sandbox, ARGS("resonance", "s.ini", "--friction1=0"), 2, ARGS("friction1"));
    assert_false(sandbox_has(&sandbox, "b.csv"));
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_driven_section_prints_its_period_and_the_points_of_its_run),
        cmocka_unit_test(resonance_takes_hertz_also_where_the_scene_sweeps_something_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
