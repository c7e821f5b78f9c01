// The limits on the work in a picture or a video, and the progress below them.
#include "export/workload.h"

#include "support/check.h"
#include "support/cli.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

TEST(days_of_work_are_refused_with_what_is_allowed) {
    const Sandbox sandbox = sandbox_create();
    // A million pendulums at 8 ms take 1.25e8 steps a second.
    cli_refuses(&sandbox, ARGS("render", "--at=100000", "--cloud=1000000", "-o", "z.svg"), 2,
                ARGS("--at", "cloud of 1000000", "1e+12 steps, or 8000 s"));
    cli_refuses(&sandbox, ARGS("run", "--duration=100000", "--cloud=1000000", "-o", "z.svg"), 2,
                ARGS("--duration", "cloud of 1000000"));
    cli_refuses(&sandbox,
                ARGS("render", "--length=1000", "--speed=16", "--cloud=1000000", "-o", "z.gif"), 2,
                ARGS("--length", "16000 s"));
    cli_refuses(&sandbox,
                ARGS("render", "--duration=1e6", "--speed=0.01", "--fps=240", "-o", "z.mp4"), 2,
                ARGS("--duration", "2000000 frames", "8330 s"));
    cli_refuses(&sandbox, ARGS("render", "--length=3600", "--size=8192x8192", "-o", "z.mp4"), 2,
                ARGS("--length", "29802 frames of 8192x8192"));
    cli_refuses(&sandbox,
                ARGS("render", "--length=30000", "--speed=0.01", "--cloud=1000000", "-o", "z.mp4"),
                2, ARGS("300000 frames with a cloud of 1000000"));
    assert_int_equal(sandbox_count(&sandbox, "."), 0);
    sandbox_destroy(&sandbox);
}

TEST(a_cloud_does_not_count_against_a_table) {
    const Sandbox sandbox = sandbox_create();
    Outcome outcome =
        cli_ok(&sandbox, ARGS("run", "--duration=20000", "--dt=0.02", "--theta1=5", "--theta2=5",
                              "--cloud=1000000", "--every=1000", "-o", "a.csv"));
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

static bool is_allowed(const Scene *scene, Size size, double fps, double length) {
    Error error;
    return workload_check_time(scene, length * scene->speed, "", &error) &&
           workload_check_frames(scene, size, fps, length, "", &error);
}

TEST(an_hour_in_4k_with_the_largest_cloud_is_allowed_and_so_is_an_eight_hour_loop) {
    const Scene cloud = check_scene("cloud = 1000000");
    const Scene twins = check_scene("twin = side");
    assert_true(is_allowed(&cloud, (Size){3840, 2160}, 60, 3600));
    assert_true(is_allowed(&twins, (Size){1920, 1080}, 30, 8 * 3600));
}

TEST(the_longest_video_is_allowed_and_a_little_more_is_not) {
    uint64_t seed = 1;
    for (int i = 0; i < 200; i++) {
        Scene scene = check_scene("twin = side");
        scene.cloud = floor(pow(10, check_random(&seed, -1, 6)));
        scene.speed = pow(10, check_random(&seed, -2, 1.2));
        scene.dt = pow(10, check_random(&seed, -7, -2));
        const Size size = {(int)check_random(&seed, 16, 4000), (int)check_random(&seed, 16, 4000)};
        const double fps = check_random(&seed, 1, 240);
        const double longest = workload_longest_video(&scene, size, fps);
        assert_true(is_allowed(&scene, size, fps, longest));
        // It is rounded down to three digits.
        assert_false(is_allowed(&scene, size, fps, 1.011 * longest));
    }
}

// The first share that has been printed; 0 if there is none yet.
static double first_share(const Subprocess *process) {
    char *printed = subprocess_output(process);
    const char *prefix = "progress = ";
    const bool has_line = text_starts(printed, prefix) && strchr(printed, '\n');
    const double share = has_line ? strtod(printed + strlen(prefix), NULL) : 0;
    free(printed);
    return share;
}

// Nearly all the work of each lies before its only frame, and is given up soon after it has begun.
TEST(progress_covers_the_cloud_and_the_instruments) {
    const char *const *const commands[] = {
        ARGS("render", "--progress", "--cloud=100000", "--at=500", "-o", "a.svg"),
        ARGS("render", "--progress", "--cloud=100000", "--at=500", "--length=0.01", "-o", "a.mp4"),
        ARGS("render", "--progress", "--view=flipmap", "--grid=2048", "-o", "a.svg"),
        ARGS("render", "--progress", "--view=flipmap", "--grid=2048", "--length=0.01", "-o",
             "a.gif"),
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Sandbox sandbox = sandbox_create();
        Subprocess process = subprocess_start(&sandbox, (Launch){PENDULA, commands[i]});
        AWAIT(first_share(&process) > 0);
        assert_true(first_share(&process) < 0.2);
        Outcome outcome = subprocess_kill(&process, SIGINT);
        assert_exit(&outcome, 128 + SIGINT);
        assert_null(strstr(outcome.out, "progress = 0.9"));
        assert_int_equal(sandbox_count(&sandbox, "."), 0);
        outcome_destroy(&outcome);
        sandbox_destroy(&sandbox);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(days_of_work_are_refused_with_what_is_allowed),
        cmocka_unit_test(a_cloud_does_not_count_against_a_table),
        cmocka_unit_test(
            an_hour_in_4k_with_the_largest_cloud_is_allowed_and_so_is_an_eight_hour_loop),
        cmocka_unit_test(the_longest_video_is_allowed_and_a_little_more_is_not),
        cmocka_unit_test(progress_covers_the_cloud_and_the_instruments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
