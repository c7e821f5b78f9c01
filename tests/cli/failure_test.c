// Things that go wrong while working: exit code 1 or the signal, and no file harmed.
#include "support/check.h"
#include "support/cli.h"

#include <signal.h>
#include <string.h>

static const char *const files[] = {"old.csv", "old.png", "old.ini"};

static Sandbox with_old_files(void) {
    const Sandbox sandbox = sandbox_create();
    for (int i = 0; i < COUNT_OF(files); i++) {
        sandbox_write(&sandbox, files[i], "old");
    }
    return sandbox;
}

static void check_unharmed(const Sandbox *sandbox) {
    for (int i = 0; i < COUNT_OF(files); i++) {
        sandbox_assert_text(sandbox, files[i], "old");
    }
    assert_int_equal(sandbox_count(sandbox, "."), COUNT_OF(files));
    sandbox_destroy(sandbox);
}

static void check_fails(const Sandbox *sandbox, Launch launch, const char *const *parts) {
    launch.program = PENDULA;
    const char *const *usual = ARGS(NO_LEAK_CHECK);
    if (!launch.environment) {
        launch.environment = usual;
    }
    Outcome outcome = subprocess_run(sandbox, launch);
    assert_exit(&outcome, 1);
    for (; *parts; parts++) {
        assert_contains(outcome.err, *parts);
    }
    outcome_destroy(&outcome);
}

TEST(with_no_display_the_window_points_to_the_commands) {
    const Sandbox sandbox = sandbox_create();
    check_fails(&sandbox, (Launch){0}, ARGS("display", "render", "run"));
    sandbox_destroy(&sandbox);
}

TEST(a_full_standard_output_is_reported) {
    const Sandbox sandbox = sandbox_create();
    static const char *const cases[][3] = {
        {"run", "--duration=1e6"}, {"run", "--summary"}, {"save"}, {"list"}, {"--help"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        check_fails(&sandbox, (Launch){.arguments = cases[i], .output = "/dev/full"},
                    ARGS("No space left"));
    }
    sandbox_destroy(&sandbox);
}

TEST(a_file_that_cannot_grow_is_reported_and_the_old_one_kept) {
    const Sandbox sandbox = with_old_files();
    static const char *const cases[][5] = {{"run", "-o", "old.csv", "--duration=1e6"},
                                           {"render", "-o", "old.png"},
                                           {"save", "-o", "old.ini"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *const *environment = ARGS(NO_LEAK_CHECK, "MESA_SHADER_CACHE_DISABLE=true");
        check_fails(&sandbox,
                    (Launch){.arguments = cases[i], .environment = environment, .file_limit = 300},
                    ARGS(files[i], "File too large"));
    }
    check_unharmed(&sandbox);
}

TEST(one_output_that_cannot_be_written_keeps_the_others) {
    const Sandbox sandbox = with_old_files();
    cli_refuses(&sandbox, ARGS("run", "-o", "old.csv", "-o", "nowhere/a.csv"), 1,
                ARGS("nowhere/a.csv", "No such file"));
    check_unharmed(&sandbox);
}

TEST(a_motion_that_blows_up_stops_with_a_message_and_no_nan) {
    const Sandbox sandbox = with_old_files();
    const char *const *advice = ARGS("blew up", "dt");
    cli_refuses(&sandbox, ARGS("run", "--dt=0.1", "--m2=100", "-o", "old.csv"), 1, advice);
    cli_refuses(&sandbox, ARGS("render", "--dt=0.1", "--m2=100", "--at=10", "-o", "old.png"), 1,
                advice);
    Outcome outcome = cli_run(&sandbox, ARGS("run", "--dt=0.1", "--m2=100"));
    assert_exit(&outcome, 1);
    const char *rows = outcome.out + strcspn(outcome.out, "\n");
    assert_int_equal(strspn(rows, "0123456789.,e+-\n"), strlen(rows));
    outcome_destroy(&outcome);
    check_unharmed(&sandbox);
}

TEST(a_signal_ends_a_long_command_and_leaves_nothing_behind) {
    const Sandbox sandbox = with_old_files();
    static const char *const cases[][5] = {{"run", "--duration=1e6", "-o", "old.csv"},
                                           {"render", "--at=1e6", "-o", "old.png"}};
    static const int signals[] = {SIGINT, SIGTERM, SIGKILL};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int j = 0; j < COUNT_OF(signals); j++) {
            Subprocess process = subprocess_start(&sandbox, (Launch){PENDULA, cases[i]});
            AWAIT(!subprocess_is_running(&process) || subprocess_cpu(&process) > 0.25);
            Outcome outcome = subprocess_kill(&process, signals[j]);
            assert_exit(&outcome, 128 + signals[j]);
            outcome_destroy(&outcome);
        }
    }
    check_unharmed(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_display_the_window_points_to_the_commands),
        cmocka_unit_test(a_full_standard_output_is_reported),
        cmocka_unit_test(a_file_that_cannot_grow_is_reported_and_the_old_one_kept),
        cmocka_unit_test(one_output_that_cannot_be_written_keeps_the_others),
        cmocka_unit_test(a_motion_that_blows_up_stops_with_a_message_and_no_nan),
        cmocka_unit_test(a_signal_ends_a_long_command_and_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
