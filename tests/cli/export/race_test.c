// `render` and the other commands on a recording.
#include "cli/export/ffprobe.h"
#include "support/apparatus.h"
#include "support/check.h"
#include "support/table.h"

#include <stdlib.h>
#include <string.h>

static void run_ok(const Sandbox *sandbox, const char *const *arguments) {
    Outcome outcome = cli_ok(sandbox, arguments);
    outcome_destroy(&outcome);
}

TEST(the_comparison_is_a_table_a_picture_and_a_video) {
    const Sandbox sandbox = sandbox_create();
    apparatus_write_table(&sandbox, "desk.csv", true);
    run_ok(&sandbox, ARGS("render", "desk.csv", "--recording-release=3", "--size=320x180",
                          "--fps=5", "-o", "race.csv", "-o", "race.png", "-o", "race.mp4"));
    char *text = sandbox_read(&sandbox, "race.csv", NULL);
    Table table = table_parse(text);
    assert_true(isnan(table_number(&table, 179, "model_theta1_rad")));
    const double measured = table_number(&table, 200, "theta2_rad");
    const double model = table_number(&table, 200, "model_theta2_rad");
    assert_near(wrapped(measured - apparatus_truth(200 / 60.0).angles[1]), 0, radians(0.2));
    assert_near(model, measured, radians(1));
    assert_near(table_number(&table, 200, "difference2_rad"), model - measured, 1e-12);
    Outcome probed = ffprobe_expect(&sandbox, "race.mp4", (VideoFacts){"h264", 320, 180, 10, 2});

    run_ok(&sandbox, ARGS("render", "race.png", "-o", "again.csv"));
    sandbox_assert_text(&sandbox, "again.csv", text);
    outcome_destroy(&probed);
    table_destroy(&table);
    free(text);
    sandbox_destroy(&sandbox);
}

TEST(progress_rises_while_the_film_is_followed_and_never_falls) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome =
        cli_ok(&sandbox, ARGS("render", "--recording=sample", "--view=recording",
                              "--recording-end=4", "--progress", "--size=320x180", "-o", "a.svg"));
    const char *name = "progress = ";
    assert_true(strtod(outcome.out + strlen(name), NULL) < 0.25);
    double last = 0;
    for (const char *line = strstr(outcome.out, name); line; line = strstr(line + 1, name)) {
        const double share = strtod(line + strlen(name), NULL);
        assert_true(share >= last);
        last = share;
    }
    assert_near(last, 1, 0);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(no_output_replaces_the_recording) {
    const Sandbox sandbox = sandbox_create();
    apparatus_write_table(&sandbox, "desk.csv", true);
    sandbox_write(&sandbox, "a.ini", "recording = desk.csv");
    char *before = sandbox_read(&sandbox, "desk.csv", NULL);
    cli_refuses(&sandbox, ARGS("render", "desk.csv", "-o", "./desk.csv"), 2,
                ARGS("never overwritten"));
    cli_refuses(&sandbox, ARGS("run", "a.ini", "-o", "desk.csv"), 2, ARGS("never overwritten"));
    cli_refuses(&sandbox, ARGS("a.ini", "--record", "desk.csv"), 2, ARGS("never overwritten"));
    sandbox_assert_text(&sandbox, "desk.csv", before);
    free(before);
    sandbox_destroy(&sandbox);
}

TEST(what_cannot_be_compared_is_refused) {
    const Sandbox sandbox = sandbox_create();
    apparatus_write_noise(&sandbox, "noise.csv");
    sandbox_write(&sandbox, "words.csv", "no numbers here");
    sandbox_write(&sandbox, "gone.ini", "recording = gone.csv");
    cli_refuses(&sandbox, ARGS("render", "noise.csv", "-o", "a.svg"), 2, ARGS("noise.csv"));
    cli_refuses(&sandbox, ARGS("words.csv"), 2, ARGS("words.csv"));
    cli_refuses(&sandbox, ARGS("render", "twins", "-o", "a.csv"), 2, ARGS("pendula run"));
    cli_refuses(&sandbox, ARGS("render", "gone.ini", "--view=recording", "-o", "a.svg"), 2,
                ARGS("gone.csv"));
    assert_false(sandbox_has(&sandbox, "a.svg"));
    run_ok(&sandbox, ARGS("render", "gone.ini", "-o", "a.svg"));
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_comparison_is_a_table_a_picture_and_a_video),
        cmocka_unit_test(progress_rises_while_the_film_is_followed_and_never_falls),
        cmocka_unit_test(no_output_replaces_the_recording),
        cmocka_unit_test(what_cannot_be_compared_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
