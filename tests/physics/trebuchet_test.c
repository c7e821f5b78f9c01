#include "physics/trebuchet.h"

#include "fixture.h"
#include "sim/mechanics/throw.h"
#include "support/table.h"

static Run thrown(const Scene *scene) {
    Run run = run_start(scene, false);
    assert_true(throw_advance(&run, throw_patience(run.pendulums)));
    return run;
}

static Throw throw_of(const Run *run) {
    return trebuchet_throw(run->pendulums, &first(run)->shot);
}

static Text warning_of(const Scene *scene) {
    const Run run = thrown(scene);
    return throw_warning(run.pendulums, first(&run), run.now.t);
}

TEST(throws_follow_the_independent_derivation) {
    Table table = table_reference("trebuchet.csv");
    for (int row = 0; row < table.rows; row++) {
        Scene scene = builtin("trebuchet");
        scene.release = table_number(&table, row, "release_deg");
        const Run run = thrown(&scene);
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

TEST(no_sound_release_beats_the_best) {
    uint64_t seed = 3;
    int compared = 0;
    for (int i = 0; i < 12; i++) {
        Scene scene = builtin("trebuchet");
        if (i > 0) {
            scene.m1 = check_random(&seed, 100, 2000);
            scene.l2 = check_random(&seed, 1, 4);
            scene.theta1 = check_random(&seed, -70, -30);
            scene.pivot_height = 9;
        }
        const Run best = thrown(&scene);
        const double release = degrees(best.pendulums->trebuchet.release);
        for (int k = -20; k <= 20; k++) {
            scene.release = clamp(release + 0.02 * k * k * k, -180, 180);
            const Run other = thrown(&scene);
            if (first(&other)->shot.stage != SHOT_HELD && first(&other)->shot.fault == FAULT_NONE) {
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
        Scene scene = builtin("trebuchet");
        scene.m1 = check_random(&seed, 2000, 5000);
        scene.theta1 = check_random(&seed, -120, 0);
        scene.theta2 = check_random(&seed, -30, 90);
        const Run run = thrown(&scene);
        assert_true(isnan(run.pendulums->trebuchet.release) ||
                    first(&run)->shot.stage != SHOT_HELD);
    }
}

TEST(the_shot_flies_and_lands_while_the_energy_balances) {
    Scene scene = builtin("trebuchet");
    scene.friction1 = 30;
    Run run = thrown(&scene);
    const Throw result = throw_of(&run);
    const Pose launch = readings(&run, ROLE_A).pose;
    const Pose ahead = pendulum_read(run.pendulums, first(&run), run.now.t + 2).pose;
    run_to(&run, run.now.t + 2);
    const Pose later = readings(&run, ROLE_A).pose;
    assert_near(later.x2, launch.x2 + 2 * launch.vx2, 1e-9);
    assert_near(later.y2, launch.y2 + 2 * launch.vy2 - 2 * 9.81, 1e-9);
    assert_near(ahead.y2, later.y2, 1e-9);
    run_to(&run, 20);
    assert_near(readings(&run, ROLE_A).pose.x2, result.range, 1e-8);
    assert_near(readings(&run, ROLE_A).pose.y2, -6, 1e-9);
    assert_near(readings(&run, ROLE_A).pose.vx2, 0, 0);
    assert_near(throw_of(&run).speed, result.speed, 1e-9);
    assert_near(run.now.energy_error, 0, 1e-7);
}

TEST(the_empty_beam_swings_as_a_simple_pendulum) {
    const Scene scene = builtin("trebuchet");
    Run run = thrown(&scene);
    Scene weight = check_scene("system=simple\nm1=500");
    weight.theta1 = degrees(first(&run)->state.theta1) + 180;
    weight.omega1 = degrees(first(&run)->state.omega1);
    const Run alone = run_until(&weight, 10);
    run_to(&run, run.now.t + 10);
    assert_near(first(&run)->state.theta1 + PI, first(&alone)->state.theta1, 1e-8);
}

TEST(a_throw_that_cannot_work_says_why) {
    Scene scene = builtin("trebuchet");
    scene.pivot_height = 4;
    assert_contains(warning_of(&scene).s, "hit the ground first, at 0.00 s");
    scene = builtin("trebuchet");
    scene.theta2 = -120;
    scene.release = -100;
    assert_contains(warning_of(&scene).s, "go slack");
    scene = builtin("trebuchet");
    scene.m1 = 10;
    scene.pivot_height = 10;
    scene.theta1 = scene.theta2 = 5;
    scene.release = -90;
    assert_string_equal(warning_of(&scene).s,
                        "The shot never releases in 20.3 s: θ₂ − θ₁ does not fall to −90°.");
    scene.theta1 = scene.theta2 = 0;
    scene.release = NAN;
    assert_contains(warning_of(&scene).s, "never releases");
    scene = builtin("trebuchet");
    scene.m1 = 1; // lighter than the shot
    assert_contains(warning_of(&scene).s, "does not swing it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(throws_follow_the_independent_derivation),
        cmocka_unit_test(no_sound_release_beats_the_best),
        cmocka_unit_test(the_best_release_happens_even_when_it_is_a_drop_at_the_start),
        cmocka_unit_test(the_shot_flies_and_lands_while_the_energy_balances),
        cmocka_unit_test(the_empty_beam_swings_as_a_simple_pendulum),
        cmocka_unit_test(a_throw_that_cannot_work_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
