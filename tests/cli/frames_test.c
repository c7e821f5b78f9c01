// `pendula run --fps`: rows at a camera's times.
#include "support/check.h"
#include "support/cli.h"
#include "support/table.h"

static Table table_of(const Sandbox *sandbox, const char *const *arguments) {
    Outcome outcome = cli_ok(sandbox, arguments);
    const Table table = table_parse(outcome.out);
    outcome_destroy(&outcome);
    return table;
}

static void check_times(const Sandbox *sandbox, const char *fps, double rate, const char *duration,
                        int rows) {
    Table table = table_of(sandbox, ARGS("run", fps, duration));
    assert_int_equal(table.rows, rows);
    for (int k = 0; k < rows; k++) {
        assert_near(table_number(&table, k, "t_s"), k / rate, 0);
    }
    table_destroy(&table);
}

TEST(rows_lie_at_exactly_the_frames_times) {
    const Sandbox sandbox = sandbox_create();
    check_times(&sandbox, "--fps=30", 30, "--duration=2", 61);
    check_times(&sandbox, "--fps=29,97", 29.97, "--duration=2", 60);
    check_times(&sandbox, "--fps=10", 10, "--duration=0.3", 4);
    // Several to a step, and some after the last step.
    check_times(&sandbox, "--fps=10000", 10000, "--duration=0.0104", 105);
    check_times(&sandbox, "--fps=10000", 10000, "--duration=0.0002", 3);
    sandbox_destroy(&sandbox);
}

// With steps of 1/3000 s, every frame at 30 a second lies on a step.
static void check_against_fitting_steps(const Sandbox *sandbox, const char *scene,
                                        const char *setting, double tolerance) {
    Table frames = table_of(sandbox, ARGS("run", scene, setting, "--fps=30", "--duration=2"));
    Table steps = table_of(sandbox, ARGS("run", scene, setting, "--every=0.03333333333333333",
                                         "--dt=0.0003333333333333333", "--duration=2"));
    assert_int_equal(frames.rows, steps.rows);
    for (int row = 0; row < frames.rows; row++) {
        for (int column = 0; column < frames.columns; column++) {
            const char *name = frames.cells[column];
            const double expected = table_number(&steps, row, name);
            assert_near(table_number(&frames, row, name), expected,
                        tolerance * (1 + fabs(expected)));
        }
    }
    table_destroy(&frames);
    table_destroy(&steps);
}

TEST(between_steps_the_rows_are_as_accurate_as_the_method) {
    const Sandbox sandbox = sandbox_create();
    // The nearest step would be out by some 1e-3.
    check_against_fitting_steps(&sandbox, "twins", "--friction1=0.1", 1e-7);
    check_against_fitting_steps(&sandbox, "twins", "--twin-method=half-step", 1e-7);
    check_against_fitting_steps(&sandbox, "twins", "--method=cartesian", 1e-7);
    check_against_fitting_steps(&sandbox, "twins", "--method=linear", 1e-10);
    check_against_fitting_steps(&sandbox, "bell", "--twin=off", 1e-6);
    check_against_fitting_steps(&sandbox, "trebuchet", "--twin=off", 1e-6);
    sandbox_destroy(&sandbox);
}

TEST(the_run_keeps_its_own_bits) {
    const Sandbox sandbox = sandbox_create();
    Table frames = table_of(&sandbox, ARGS("run", "twins", "--fps=30", "--duration=30"));
    Table plain = table_of(&sandbox, ARGS("run", "twins", "--every=0.1", "--duration=30"));
    for (int row = 0; row < plain.rows; row++) {
        for (int column = 1; column < plain.columns; column++) {
            const char *name = plain.cells[column];
            assert_string_equal(table_text(&frames, 3 * row, name), table_text(&plain, row, name));
        }
    }
    table_destroy(&frames);
    table_destroy(&plain);
    Outcome with = cli_ok(&sandbox, ARGS("run", "twins", "--fps=29.97", "-o", "frames.csv"));
    Outcome without = cli_ok(&sandbox, ARGS("run", "twins", "--summary"));
    assert_string_equal(with.out, without.out);
    outcome_destroy(&with);
    outcome_destroy(&without);
    sandbox_destroy(&sandbox);
}

TEST(what_cannot_be_meant_is_refused) {
    const Sandbox sandbox = sandbox_create();
    cli_refuses(&sandbox, ARGS("run", "--fps=30", "--every=0.1"), 2, ARGS("--fps", "--every"));
    cli_refuses(&sandbox, ARGS("run", "--fps=0"), 2, ARGS("--fps", "1 to 10000"));
    cli_refuses(&sandbox, ARGS("run", "--fps=10000", "--duration=2e6"), 2,
                ARGS("--fps", "1e10 rows"));
    cli_refuses(&sandbox, ARGS("render", "--fps=241", "-o", "a.mp4"), 2, ARGS("--fps", "1 to 240"));
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_lie_at_exactly_the_frames_times),
        cmocka_unit_test(between_steps_the_rows_are_as_accurate_as_the_method),
        cmocka_unit_test(the_run_keeps_its_own_bits),
        cmocka_unit_test(what_cannot_be_meant_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
