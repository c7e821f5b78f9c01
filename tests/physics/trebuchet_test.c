// The trebuchet: its throw, the search for the best release, and its warnings.
#include "physics/systems/trebuchet.h"

#include "physics/fixture.h"
#include "physics/methods/rk4.h"
#include "scene/systems/throw_verdict.h"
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
    return trebuchet_throw(&motion_a(run)->memory.shot);
}

static Text warning_of(const Scene *scene) {
    const Run run = run_to_release(scene);
    return throw_verdict_warning(&run.pendulums[ROLE_A], &motion_a(&run)->memory.shot, run.now.t);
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
                        "The shot never releases in 40.5 s: θ₂ − θ₁ does not fall to −90°.");
    scene.theta[0] = scene.theta[1] = 0;
    scene.release = NAN;
    assert_contains(warning_of(&scene).s, "never releases");
    scene = builtin_scene("trebuchet");
    scene.mass[0] = 1; // lighter than the shot
    assert_contains(warning_of(&scene).s, "does not swing it");
}

TEST(a_change_after_the_release_leaves_the_throw_as_it_was) {
    Scene scene = builtin_scene("trebuchet");
    Run run = run_until(&scene, 2);
    const Throw before = throw_of(&run);
    scene.mass[0] = 50;
    scene.g = 20;
    run_change(&run, &scene);
    run_to(&run, 12);
    const Throw after = throw_of(&run);
    assert_near(after.speed, before.speed, 0);
    assert_near(after.launch_angle, before.launch_angle, 0);
    assert_near(after.efficiency, before.efficiency, 0);
    // Only the rest of the flight feels the new gravity.
    assert_true(after.range < 0.8 * before.range);
    assert_near(after.range, readings_now(&run, ROLE_A).pose.place[1].x, 1e-8);
}

TEST(a_weight_made_light_in_mid_throw_is_not_credited_with_the_heavy_ones_work) {
    Scene scene = builtin_scene("trebuchet");
    scene.release = 30;
    Run run = run_until(&scene, 0.8);
    scene.mass[0] = 100;
    run_change(&run, &scene);
    run_to(&run, 1);
    assert_true(throw_of(&run).efficiency > 0.5 && throw_of(&run).efficiency < 1);
}

static ThrowVerdict verdict_of(const Run *run) {
    return throw_verdict_of(&run->pendulums[ROLE_A], &motion_a(run)->memory.shot);
}

// From far too light to heavy, some with a push or friction, and half with a release of their own.
static Scene random_trebuchet(uint64_t *seed, int index) {
    Scene s = builtin_scene("trebuchet");
    s.mass[0] = pow(10, check_random(seed, 0, 3.3));
    s.centre[0] = -check_random(seed, 0.5, 2.5);
    s.length[1] = check_random(seed, 1, 4);
    s.pivot_height = check_random(seed, 2, 12);
    s.theta[0] = round(check_random(seed, -110, -10));
    s.theta[1] = round(check_random(seed, 0, 90));
    s.omega[0] = index % 3 ? 0 : check_random(seed, -300, 0);
    s.friction1 = index % 5 ? 0 : check_random(seed, 0, 0.2) * s.mass[0];
    s.friction2 = index % 5 ? 0 : check_random(seed, 0, 2);
    s.release = index % 2 ? NAN : check_random(seed, -40, 100);
    return s;
}

// The same motion, `pace` times as fast and `heft` times as heavy.
static Scene scaled(Scene s, double pace, double heft) {
    s.g *= pace * pace;
    s.friction1 *= pace * heft;
    s.friction2 *= pace * heft;
    for (int i = 0; i < SCENE_BODIES; i++) {
        s.omega[i] *= pace;
        s.mass[i] *= heft;
    }
    return s;
}

static Scene turned(Scene s, int beam_turns, int sling_turns) {
    s.theta[0] += 360 * beam_turns;
    s.theta[1] += 360 * sling_turns;
    return s;
}

// `tolerance` is on the efficiency.
static void assert_throws_alike(const Run *run, Scene scene, double tolerance) {
    const Run other = run_to_release(&scene);
    assert_int_equal(verdict_of(&other), verdict_of(run));
    if (verdict_of(run) == THROW_SOUND) {
        assert_near(throw_of(&other).efficiency, throw_of(run).efficiency, tolerance);
    }
}

TEST(scale_and_whole_turns_change_no_verdict_or_efficiency) {
    uint64_t seed = 11;
    int seen[THROW_BACKWARD + 1] = {0};
    for (int i = 0; i < 80; i++) {
        const Scene scene = random_trebuchet(&seed, i);
        const Run run = run_to_release(&scene);
        seen[verdict_of(&run)]++;
        // The best release is found to within a step, and steps do not scale with the pace.
        assert_throws_alike(&run, scaled(scene, pow(2, check_random(&seed, -2, 3)), 1),
                            isnan(scene.release) ? 5e-3 : 1e-7);
        assert_throws_alike(&run, scaled(scene, 1, pow(10, check_random(&seed, -2, 1.5))), 1e-7);
        assert_throws_alike(&run, turned(scene, i % 3 - 1, i % 4 - 1), 1e-7);
    }
    for (int verdict = 0; verdict < COUNT_OF(seen); verdict++) {
        assert_true(seen[verdict] > 0);
    }
}

static bool is_taut_and_above_ground(const Scene *scene, const Pendulum *pendulum, State state) {
    const Readings now = pendulum_read(pendulum, &(Motion){.state = state}, 0);
    const double weight_height = now.pose.place[0].y * scene->centre[0] / scene->length[0];
    const double lowest = fmin(weight_height, fmin(now.pose.place[0].y, now.pose.place[1].y));
    return now.tensions[1] >= 0 && lowest >= -scene->pivot_height;
}

// Follows the loaded machine again up to the release, and judges it by its poses and tensions.
static bool is_a_real_throw(const Scene *scene, const Run *run) {
    const Pendulum *pendulum = &run->pendulums[ROLE_A];
    State state = scene_build_start(scene);
    double left = throw_of(run).time;
    bool real = !isnan(left) && is_taut_and_above_ground(scene, pendulum, state);
    while (real && left > 0) {
        rk4_advance(pendulum, &state, 0, fmin(left, pendulum->dt));
        left -= pendulum->dt;
        real = is_taut_and_above_ground(scene, pendulum, state);
    }
    const Pose landed = pendulum_read(pendulum, motion_a(run), 1e4).pose;
    return real && readings_now(run, ROLE_A).pose.velocity[1].x > 0 && landed.place[1].x > 0;
}

TEST(only_a_real_throw_is_sound_and_none_gives_more_than_it_got) {
    uint64_t seed = 12;
    int sound = 0;
    for (int i = 0; i < 200; i++) {
        const Scene scene = random_trebuchet(&seed, i);
        const Run run = run_to_release(&scene);
        const bool is_sound = verdict_of(&run) == THROW_SOUND;
        assert_int_equal(is_sound, is_a_real_throw(&scene, &run));
        assert_int_equal(is_sound, warning_of(&scene).s[0] == '\0');
        if (motion_a(&run)->memory.shot.stage != SHOT_HELD) {
            assert_true(throw_of(&run).efficiency >= 0 && throw_of(&run).efficiency <= 1);
        }
        sound += is_sound ? 1 : 0;
    }
    assert_in_range(sound, 30, 170);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(throws_follow_the_independent_derivation),
        cmocka_unit_test(no_faultless_release_beats_the_best),
        cmocka_unit_test(the_best_release_happens_even_when_it_is_a_drop_at_the_start),
        cmocka_unit_test(the_shot_flies_and_lands_while_the_energy_balances),
        cmocka_unit_test(the_empty_beam_swings_as_a_simple_pendulum),
        cmocka_unit_test(a_throw_that_cannot_work_says_why),
        cmocka_unit_test(a_change_after_the_release_leaves_the_throw_as_it_was),
        cmocka_unit_test(a_weight_made_light_in_mid_throw_is_not_credited_with_the_heavy_ones_work),
        cmocka_unit_test(scale_and_whole_turns_change_no_verdict_or_efficiency),
        cmocka_unit_test(only_a_real_throw_is_sound_and_none_gives_more_than_it_got),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
