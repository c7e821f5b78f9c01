#include "sim/workers/analyzer.h"

#include "support/check.h"

#include <SDL_timer.h>

static void check_point(const Analyzer *analyzer, size_t index, const Run *run, double tolerance) {
    const Pose pose = run_sample(run, &run->now).readings[ROLE_A].pose;
    const Planar end = pose.place[run->pendulums[ROLE_A].bodies.count - 1];
    assert_near(analyzer_cloud(analyzer)->t, run->now.t, 1e-9);
    assert_near(analyzer_cloud(analyzer)->points[index].x, (float)end.x, tolerance);
    assert_near(analyzer_cloud(analyzer)->points[index].y, (float)end.y, tolerance);
}

static Run run_until(const Scene *scene, double t) {
    Run run = run_start(scene, false);
    run_advance(&run, run_tick_at(&run, t));
    return run;
}

TEST(each_member_moves_as_its_own_scene_would_even_with_another_step) {
    const Scene scene = check_scene("cloud=21\nspread=360\ntheta1=20\ntheta2=0\nm2=4");
    const Run run = run_start(&scene, false);
    Analyzer *analyzer = analyzer_create(2);
    analyzer_finish(analyzer, &scene, &run, 4);
    double shortest = 1;
    double longest = 0;
    for (size_t i = 0; i < 21; i++) {
        const Scene own = cloud_scene(&scene, i);
        const Run alone = run_until(&own, 4);
        assert_near(own.theta[1], 18 * (double)i - 180, 1e-12);
        check_point(analyzer, i, &alone, 0);
        shortest = fmin(shortest, alone.tick);
        longest = fmax(longest, alone.tick);
    }
    assert_true(shortest < longest);
    analyzer_destroy(analyzer);
}

TEST(going_back_and_forth_in_time_gives_the_same_cloud) {
    const Scene scene = check_scene("cloud=3");
    const Run run = run_start(&scene, false);
    Analyzer *analyzer = analyzer_create(3);
    for (int frame = 0; frame <= 200; frame++) {
        analyzer_finish(analyzer, &scene, &run,
                        0.25 * frame); // more than there are checkpoints for
    }
    static const double times[] = {49.98, 20.001, 33, 0.1, 0, 45};
    for (int i = 0; i < COUNT_OF(times); i++) {
        analyzer_finish(analyzer, &scene, &run, times[i]);
        const Run middle = run_until(&scene, times[i]);
        check_point(analyzer, 1, &middle, 0);
    }
    analyzer_destroy(analyzer);
}

TEST(the_cloud_follows_changes_in_mid_swing_and_a_restart) {
    Scene scene = check_scene("cloud=301");
    Run run = run_start(&scene, false);
    Analyzer *analyzer = analyzer_create(2);
    for (int frame = 1; frame <= 60; frame++) {
        run_advance(&run, run_tick_at(&run, 0.016 * frame));
        if (frame > 10 && frame < 55) {
            scene.length[1] -= 0.005;
            run_change(&run, &scene);
        }
        analyzer_follow(analyzer, &scene, &run, run.now.t);
        SDL_Delay(frame < 20 ? 2 : 0); // the later changes then pile up behind one round
    }
    analyzer_finish(analyzer, &scene, &run, run.now.t);
    check_point(analyzer, 150, &run, 1e-6);

    run = run_until(&scene, 1.5);
    analyzer_finish(analyzer, &scene, &run, run.now.t);
    check_point(analyzer, 150, &run, 0);
    analyzer_destroy(analyzer);
}

TEST(a_paused_cloud_settles_and_lets_the_window_sleep) {
    const Scene scene = check_scene("cloud=100");
    const Run run = run_start(&scene, false);
    Analyzer *analyzer = analyzer_create(2);
    for (int frame = 0; frame < 10 || analyzer_busy(analyzer); frame++) {
        analyzer_follow(analyzer, &scene, &run, 0.2 * fmin(frame, 9));
        SDL_Delay(1);
    }
    assert_near(analyzer_cloud(analyzer)->t, 1.81, 0.0101);
    assert_false(analyzer_cloud(analyzer)->behind);
    analyzer_destroy(analyzer);
}

TEST(a_large_cloud_takes_a_longer_step_and_says_so) {
    Scene scene = check_scene("cloud=20001");
    const Run run = run_until(&scene, 0.101);
    Analyzer *analyzer = analyzer_create(2);
    analyzer_finish(analyzer, &scene, &run, run.now.t);
    assert_near(analyzer_cloud(analyzer)->dt, 0.004, 0);
    check_point(analyzer, 10000, &run, 1e-4);
    scene.method = METHOD_EULER;
    analyzer_follow(analyzer, &scene, &run, 0);
    assert_null(analyzer_cloud(analyzer));
    assert_contains(analyzer_cloud_refusal(analyzer)->message, "rk4");
    analyzer_destroy(analyzer);
}

TEST(the_cloud_of_each_system_keeps_the_phase_of_a_drive_that_changes_in_mid_swing) {
    static const char *const systems[] = {"system=simple", "system=double", "system=spring",
                                          "system=chain\nlinks=4"};
    for (int i = 0; i < COUNT_OF(systems); i++) {
        Scene scene = check_scene(text_format("cloud=21\nspread=10\n%s", systems[i]).s);
        Run run = run_start(&scene, false);
        Analyzer *analyzer = analyzer_create(2);
        for (int change = 1; change <= 5; change++) {
            run_advance(&run, run_tick_at(&run, 0.3 * change));
            analyzer_finish(analyzer, &scene, &run, run.now.t);
            check_point(analyzer, 10, &run, 1e-6);
            scene.drive_torque = change == 4 ? 0 : 3;
            scene.shake_x = change == 4 ? 0 : 0.05;
            scene.drive_frequency = 0.7 * change;
            run_change(&run, &scene);
        }
        assert_true(run.pendulums[ROLE_A].drive.shift != 0);
        assert_true(isinf(analyzer_cloud(analyzer)->trust.doubt));
        analyzer_destroy(analyzer);
    }
}

TEST(a_longer_step_still_resolves_the_drive_and_the_spring) {
    static const char *const scenes[] = {"system=simple\nshake_y=0.001\ndrive_frequency=200",
                                         "shake_x=0.01\ndrive_frequency=30",
                                         "system=spring\nstiffness=1e5\ntheta1=5"};
    static const double rates[] = {2 * PI * 200, 2 * PI * 30, 316.3}; // rad/s
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = check_scene(text_format("cloud=1000000\n%s", scenes[i]).s);
        const Run run = run_start(&scene, false);
        const double dt =
            cloud_step(&scene, &run.pendulums[ROLE_A], &run.now.motions[ROLE_A].state);
        assert_true(dt > run.tick && dt * rates[i] <= 0.2);
    }
}

TEST(members_that_a_drive_spins_beyond_their_step_are_left_out_for_good) {
    // The torque reverses after 2.5 s, and has slowed them again by 5 s.
    const Scene scene =
        check_scene("system=simple\ncloud=20\ndt=0.01\ndrive_torque=60\ndrive_frequency=0.1");
    const Run run = run_start(&scene, false);
    Analyzer *analyzer = analyzer_create(1);
    analyzer_finish(analyzer, &scene, &run, 0.5);
    assert_true(isfinite(analyzer_cloud(analyzer)->points[3].x));
    analyzer_finish(analyzer, &scene, &run, 5);
    assert_true(isnan(analyzer_cloud(analyzer)->points[3].x));
    assert_near(analyzer_cloud(analyzer)->trust.horizon, 0.9, 0.2);
    analyzer_destroy(analyzer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_member_moves_as_its_own_scene_would_even_with_another_step),
        cmocka_unit_test(going_back_and_forth_in_time_gives_the_same_cloud),
        cmocka_unit_test(the_cloud_follows_changes_in_mid_swing_and_a_restart),
        cmocka_unit_test(a_paused_cloud_settles_and_lets_the_window_sleep),
        cmocka_unit_test(a_large_cloud_takes_a_longer_step_and_says_so),
        cmocka_unit_test(
            the_cloud_of_each_system_keeps_the_phase_of_a_drive_that_changes_in_mid_swing),
        cmocka_unit_test(a_longer_step_still_resolves_the_drive_and_the_spring),
        cmocka_unit_test(members_that_a_drive_spins_beyond_their_step_are_left_out_for_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
