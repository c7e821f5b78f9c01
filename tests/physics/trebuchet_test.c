// The trebuchet: its throw, the search for the best release, and its warnings.
#include "physics/systems/trebuchet.h"

#include "physics/fixture.h"
#include "scene/systems/trebuchet.h"
#include "support/table.h"

// The run at the step in which the shot leaves, or at the end of the wait for that.
static Run run_to_release(const Scene *scene) {
    Run run = run_start(scene, false);
    const int64_t last = run_tick_at(&run, trebuchet_longest_wait(&run.pendulums[ROLE_A]));
    while (motion_a(&run)->memory.shot.stage == SHOT_HELD && run.now.ticks < last) {
        assert_true(run_advance(&run, run.now.ticks + 1));
    }
    return run;
}

static Throw throw_of(const Run *run) {
    return trebuchet_throw(&run->pendulums[ROLE_A], &motion_a(run)->memory.shot);
}

static Text warning_of(const Scene *scene) {
    const Run run = run_to_release(scene);
    return trebuchet_scene_warning(&run.pendulums[ROLE_A], motion_a(&run), run.now.t);
}

TEST(throws_follow_the_independent_derivation) {
    Table table = table_reference("trebuchet.csv");
    for (int row = 0; row < table.rows; row++) {
        Scene scene = builtin_scene("trebuchet");
        scene.release = table_number(&table, row, "release_deg");
        const Run run = run_to_release(&scene);
        const Throw result = throw_of(&run);
        assert_near(result.time / table_number(&table, row, "release_time_s"), 1, 1e-6);
        assert_near(result.speed / table_number(&table, row, "speed_m_s"), 1, 1e-6);
        assert_near(degrees(result.launch_angle) / table_number(&table, row, "launch_angle_deg"), 1,
                    1e-6);
        assert_near(result.range / table_number(&table, row, "range_m"), 1, 1e-6);
        assert_near(result.efficiency / table_number(&table, row, "efficiency"), 1, 1e-6);
        assert_string_equal(warning_of(&scene).s, "");
    }
    table_destroy(&table);
}

TEST(no_faultless_release_beats_the_best) {
    uint64_t seed = 3;
    int compared = 0;
    for (int i = 0; i < 12; i++) {
        Scene scene = builtin_scene("trebuchet");
        if (i > 0) {
            scene.mass[0] = check_random(&seed, 100, 2000);
            scene.length[1] = check_random(&seed, 1, 4);
            scene.theta[0] = check_random(&seed, -70, -30);
            scene.pivot_height = 9;
        }
        const Run best = run_to_release(&scene);
        const double release = degrees(best.pendulums[ROLE_A].constants.trebuchet.release);
        for (int k = -20; k <= 20; k++) {
            scene.release = clamp(release + 0.02 * k * k * k, -180, 180);
            const Run other = run_to_release(&scene);
            if (motion_a(&other)->memory.shot.stage != SHOT_HELD &&
                motion_a(&other)->memory.shot.fault == FAULT_NONE) {
                assert_true(throw_of(&other).range <= throw_of(&best).range * (1 + 1e-9));
                compared++;
            }
        }
    }
    assert_true(compared > 200);
}

TEST(the_best_release_happens_even_when_it_is_a_drop_at_the_start) {
    uint64_t seed = 5;
    for (int i = 0; i < 200; i++) {
        Scene scene = builtin_scene("trebuchet");
        scene.mass[0] = check_random(&seed, 2000, 5000);
        scene.theta[0] = check_random(&seed, -120, 0);
        scene.theta[1] = check_random(&seed, -30, 90);
        const Run run = run_to_release(&scene);
        assert_true(isnan(run.pendulums[ROLE_A].constants.trebuchet.release) ||
                    motion_a(&run)->memory.shot.stage != SHOT_HELD);
    }
}

TEST(the_shot_flies_and_lands_while_the_energy_balances) {
    Scene scene = builtin_scene("trebuchet");
    scene.friction1 = 30;
    Run run = run_to_release(&scene);
    const Throw result = throw_of(&run);
    const Pose launch = readings_now(&run, ROLE_A).pose;
    const Pose ahead = pendulum_read(&run.pendulums[ROLE_A], motion_a(&run), run.now.t + 2).pose;
    run_to(&run, run.now.t + 2);
    const Pose later = readings_now(&run, ROLE_A).pose;
    assert_near(later.place[1].x, launch.place[1].x + 2 * launch.velocity[1].x, 1e-9);
    assert_near(later.place[1].y, launch.place[1].y + 2 * launch.velocity[1].y - 2 * 9.81, 1e-9);
    assert_near(ahead.place[1].y, later.place[1].y, 1e-9);
    run_to(&run, 20);
    assert_near(readings_now(&run, ROLE_A).pose.place[1].x, result.range, 1e-8);
    assert_near(readings_now(&run, ROLE_A).pose.place[1].y, -6, 1e-9);
    assert_near(readings_now(&run, ROLE_A).pose.velocity[1].x, 0, 0);
    assert_near(throw_of(&run).speed, result.speed, 1e-9);
    assert_near(run.now.energy_error, 0, 1e-7);
}

TEST(the_empty_beam_swings_as_a_simple_pendulum) {
    const Scene scene = builtin_scene("trebuchet");
    Run run = run_to_release(&scene);
    Scene weight = check_scene("system=simple\nm1=500");
    weight.theta[0] = degrees(motion_a(&run)->state.q[0]) + 180;
    weight.omega[0] = degrees(motion_a(&run)->state.v[0]);
    const Run alone = run_until(&weight, 10);
    run_to(&run, run.now.t + 10);
    assert_near(motion_a(&run)->state.q[0] + PI, motion_a(&alone)->state.q[0], 1e-8);
}

TEST(a_throw_that_cannot_work_says_why) {
    Scene scene = builtin_scene("trebuchet");
    scene.pivot_height = 4;
    assert_contains(warning_of(&scene).s, "hit the ground first, at 0.00 s");
    scene = builtin_scene("trebuchet");
    scene.theta[1] = -120;
    scene.release = -100;
    assert_contains(warning_of(&scene).s, "go slack");
    scene = builtin_scene("trebuchet");
    scene.mass[0] = 10;
    scene.pivot_height = 10;
    scene.theta[0] = scene.theta[1] = 5;
    scene.release = -90;
    assert_string_equal(warning_of(&scene).s,
                        "The shot never releases in 20.3 s: θ₂ − θ₁ does not fall to −90°.");
    scene.theta[0] = scene.theta[1] = 0;
    scene.release = NAN;
    assert_contains(warning_of(&scene).s, "never releases");
    scene = builtin_scene("trebuchet");
    scene.mass[0] = 1; // lighter than the shot
    assert_contains(warning_of(&scene).s, "does not swing it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(throws_follow_the_independent_derivation),
        cmocka_unit_test(no_faultless_release_beats_the_best),
        cmocka_unit_test(the_best_release_happens_even_when_it_is_a_drop_at_the_start),
        cmocka_unit_test(the_shot_flies_and_lands_while_the_energy_balances),
        cmocka_unit_test(the_empty_beam_swings_as_a_simple_pendulum),
        cmocka_unit_test(a_throw_that_cannot_work_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
