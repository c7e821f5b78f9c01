// `pendula track`, and `fit` on a film: a simulated one, compressed by ffmpeg.
#include "base/util.h"
#include "recording/simulated/simulated.h"
#include "support/check.h"
#include "support/cli.h"
#include "support/table.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    SimulatedPlan plan;
    SimulatedFilm *film;
    Text pivot, elbow, tip;
} Filmed;

static Text mark_text(Planar place) {
    return text_format("%.0f:%.0f", place.x, place.y);
}

// Writes desk.mp4, which plays at half the true speed.
static Filmed film_pendulum(const Sandbox *sandbox, int rods) {
    SimulatedPlan plan = simulated_whirling();
    plan.width = 320;
    plan.height = 320;
    plan.duration = 4;
    plan.rods = rods;
    SimulatedFilm *film = simulated_create(&plan);
    FILE *raw = fopen(sandbox_path(sandbox, "desk.rgba").s, "wb");
    assert_non_null(raw);
    for (int i = 0; i < simulated_frame_count(film); i++) {
        assert_int_equal(fwrite(simulated_draw(film, i), (size_t)4 * 320 * 320, 1, raw), 1);
    }
    assert_int_equal(fclose(raw), 0);
    Outcome outcome = subprocess_run(
        sandbox, (Launch){"ffmpeg", ARGS("-f", "rawvideo", "-pix_fmt", "rgba", "-s", "320x320",
                                         "-r", "30", "-i", "desk.rgba", "-pix_fmt", "yuv420p",
                                         "-preset", "ultrafast", "desk.mp4")});
    assert_exit(&outcome, 0);
    outcome_destroy(&outcome);
    const Marks marks = simulated_marks(film, 0);
    return (Filmed){plan, film, mark_text(marks.pivot), mark_text(marks.elbow),
                    mark_text(marks.tip)};
}

// Returns how many rows lack one of the film's angles.
static int check_rows(const Table *table, const Filmed *filmed) {
    static const char *const names[] = {"theta1_rad", "theta2_rad"};
    int lost = 0;
    int close = 0;
    assert_int_equal(table->rows, simulated_frame_count(filmed->film));
    for (int row = 0; row < table->rows; row++) {
        const double t = row / filmed->plan.fps;
        assert_near(table_number(table, row, "t_s"), t, 1e-4);
        double miss = 0;
        for (int rod = 0; rod < filmed->plan.rods && rod < MAX_RODS; rod++) {
            const double off = fabs(wrapped(table_number(table, row, names[rod]) -
                                            simulated_truth(filmed->film, t).angles[rod]));
            miss = isnan(off) || off > miss ? off : miss;
        }
        lost += isnan(miss) ? 1 : 0;
        close += miss < radians(2) ? 1 : 0;
    }
    assert_true(close >= 0.95 * table->rows);
    return lost;
}

TEST(the_angles_of_a_film_fit_as_the_film_does) {
    const Sandbox sandbox = sandbox_create();
    const Filmed filmed = film_pendulum(&sandbox, 2);
#define MARKS                                                                                      \
    "--pivot", filmed.pivot.s, "--elbow", filmed.elbow.s, "--tip", filmed.tip.s, "--fps", "60"
    Outcome tracked = cli_ok(&sandbox, ARGS("track", "desk.mp4", MARKS, "-o", "angles.csv"));
    char *text = sandbox_read(&sandbox, "angles.csv", NULL);
    assert_true(text_starts(text, "t_s,theta1_rad,theta2_rad\n"));
    Table table = table_parse(text);
    assert_string_equal(tracked.out,
                        text_format("frames = 240\nlost = %d\n", check_rows(&table, &filmed)).s);

    Outcome from_film = cli_ok(&sandbox, ARGS("fit", "desk.mp4", MARKS));
    Outcome from_table = cli_ok(&sandbox, ARGS("fit", "angles.csv"));
    assert_near(cli_number(&from_film, "l1_m") / filmed.plan.lengths[0], 1, 0.02);
    assert_near(cli_number(&from_film, "l2_m") / filmed.plan.lengths[1], 1, 0.02);
    assert_near(cli_number(&from_table, "l1_m") / filmed.plan.lengths[0], 1, 0.02);
    free(text);
    table_destroy(&table);
    outcome_destroy(&tracked);
    outcome_destroy(&from_film);
    outcome_destroy(&from_table);
    simulated_destroy(filmed.film);
    sandbox_destroy(&sandbox);
}

TEST(a_tip_alone_marks_a_single_pendulum) {
    const Sandbox sandbox = sandbox_create();
    const Filmed filmed = film_pendulum(&sandbox, 1);
    Outcome outcome = cli_ok(
        &sandbox, ARGS("track", "desk.mp4", "--tip", filmed.tip.s, "--fps", "60", "-o", "-"));
    Table table = table_parse(outcome.out);
    check_rows(&table, &filmed);
    assert_string_equal(table_text(&table, 100, "theta2_rad"), "");
    table_destroy(&table);
    outcome_destroy(&outcome);

    cli_refuses(&sandbox, ARGS("track", "desk.mp4", "-o", "angles.csv"), 2,
                ARGS("desk.mp4", "--tip"));
    cli_refuses(&sandbox, ARGS("track", "desk.mp4", "--tip", "400:10"), 2,
                ARGS("--tip", "outside"));
    cli_refuses(&sandbox, ARGS("track", "desk.mp4", "--tip", "40"), 2, ARGS("--tip", "X:Y"));
    assert_false(sandbox_has(&sandbox, "angles.csv"));
    simulated_destroy(filmed.film);
    sandbox_destroy(&sandbox);
}

TEST(only_a_film_is_tracked) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "angles.csv", "t,angle\n0,1\n0.1,2\n");
    sandbox_write(&sandbox, "broken.mp4", "not a film");
    cli_refuses(&sandbox, ARGS("track"), 2, ARGS("FILM"));
    cli_refuses(&sandbox, ARGS("track", "angles.csv"), 2, ARGS("not a film", "pendula fit"));
    cli_refuses(&sandbox, ARGS("track", "broken.mp4", "--tip", "5:5"), 2,
                ARGS("broken.mp4", "damaged"));
    sandbox_destroy(&sandbox);
}

TEST(an_interrupt_leaves_the_old_table) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "angles.csv", "old\n");
    Subprocess process =
        subprocess_start(&sandbox, (Launch){PENDULA, ARGS("track", "sample", "-o", "angles.csv")});
    AWAIT(subprocess_cpu(&process) > 0.2);
    Outcome outcome = subprocess_kill(&process, SIGINT);
    assert_exit(&outcome, 128 + SIGINT);
    sandbox_assert_text(&sandbox, "angles.csv", "old\n");
    assert_int_equal(sandbox_count(&sandbox, "."), 1);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(a_rate_from_the_file_is_noted) {
    const Sandbox sandbox = sandbox_create();
    const Filmed filmed = film_pendulum(&sandbox, 1);
    Outcome outcome = subprocess_run(
        &sandbox,
        (Launch){"ffmpeg", ARGS("-i", "desk.mp4", "-c", "copy", "-movflags", "use_metadata_tags",
                                "-metadata", "com.android.capture.fps=60", "slow.mp4")});
    assert_exit(&outcome, 0);
    outcome_destroy(&outcome);
    static const char *const commands[] = {"track", "fit"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        outcome = cli_ok(&sandbox, ARGS(commands[i], "slow.mp4", "--tip", filmed.tip.s));
        assert_contains(outcome.err, "shot at 60");
        assert_contains(outcome.err, "--fps");
        outcome_destroy(&outcome);
    }
    outcome = cli_ok(&sandbox, ARGS("track", "slow.mp4", "--tip", filmed.tip.s, "--fps", "60"));
    assert_string_equal(outcome.err, "");
    outcome_destroy(&outcome);
    simulated_destroy(filmed.film);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_angles_of_a_film_fit_as_the_film_does),
        cmocka_unit_test(a_tip_alone_marks_a_single_pendulum),
        cmocka_unit_test(only_a_film_is_tracked),
        cmocka_unit_test(an_interrupt_leaves_the_old_table),
        cmocka_unit_test(a_rate_from_the_file_is_noted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
