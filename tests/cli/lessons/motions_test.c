// What the built-in scenes and lessons say of chains, springs and drives, on their own motions.
#include "cli/lessons/built_in_step.h"
#include "physics/fixture.h"

static const double sample_time = 0.005; // s

typedef struct {
    double low, high;
} Reach;

// Plays on to `end` (s), and gives the least and the most of one coordinate on the way.
static Reach reach_until(Run *run, double end, int coordinate) {
    Reach reach = {INFINITY, -INFINITY};
    while (run->now.t < end) {
        run_to(run, run->now.t + sample_time);
        reach.low = fmin(reach.low, motion_a(run)->state.q[coordinate]);
        reach.high = fmax(reach.high, motion_a(run)->state.q[coordinate]);
    }
    return reach;
}

// The farthest that a body gets from the angle `centre` in a new run, in degrees.
static double widest_swing(const Scene *scene, double end, int body, double centre) {
    Run run = run_start(scene, false);
    const Reach reach = reach_until(&run, end, body);
    return fmax(degrees(reach.high) - centre, centre - degrees(reach.low));
}

// Of the last body's end, m/s.
static double top_speed(const Scene *scene, double end) {
    Run run = run_start(scene, false);
    const int last = scene_build_body_count(scene) - 1;
    double top = 0;
    while (run.now.t < end) {
        run_to(&run, run.now.t + sample_time / 5);
        const Planar velocity = readings_now(&run, ROLE_A).pose.velocity[last];
        top = fmax(top, sqrt(planar_dot(velocity, velocity)));
    }
    return top;
}

// Of a stone that has fallen the pendulum's whole length, m/s.
static double falling_speed(const Scene *scene) {
    const Pendulum pendulum = scene_build_model(scene);
    return sqrt(2 * scene->g * bodies_reach(&pendulum.bodies));
}

static bool have_parted(const Scene *scene, double t) {
    const Run run = run_until(scene, t);
    return state_parted(run.pendulums[ROLE_A].coordinates, &motion_a(&run)->state,
                        &run.now.motions[ROLE_B].state);
}

// The fewest cycles of the drive after which the start returns, or 0 if it takes over eight.
static int cycles_to_return(const Scene *scene) {
    Run run = run_start(scene, false);
    const State start = motion_a(&run)->state;
    for (int cycles = 1; cycles <= 8; cycles++) {
        run_to(&run, cycles / scene->drive_frequency);
        if (state_separation(state_angles(1), &start, &motion_a(&run)->state) < 1e-3) {
            return cycles;
        }
    }
    return 0;
}

TEST(triple_twins_part_before_double_ones) {
    const Scene triple = builtin_scene("triple");
    const Scene twins = builtin_scene("twins");
    assert_true(have_parted(&triple, 6.5));
    assert_false(have_parted(&twins, 6.5));
}

TEST(the_end_of_the_rope_outruns_a_falling_stone) {
    const Scene rope = builtin_scene("rope");
    assert_true(top_speed(&rope, 1) > 1.5 * falling_speed(&rope));
    const Step step = step_of("many-links", 6);
    assert_contains(step.caption, text_format(" %.1f m/s", falling_speed(&step.scene)).s);
    assert_contains(step.answer, text_format(" %.1f m/s", top_speed(&step.scene, step.pause_at)).s);
}

TEST(the_chains_that_show_a_mode_keep_their_shape) {
    for (int number = 4; number <= 5; number++) {
        const Scene scene = step_of("many-links", number).scene;
        const int last = scene_build_body_count(&scene) - 1;
        Run run = run_start(&scene, false);
        for (int t = 1; t <= 8; t++) {
            run_to(&run, t);
            const double *q = motion_a(&run)->state.q;
            assert_near(q[last], q[0] * scene.theta[last] / scene.theta[0], radians(0.5));
        }
    }
}

TEST(the_spring_turns_its_bounce_into_a_swing_and_back) {
    const Scene scene = builtin_scene("spring");
    Run run = run_start(&scene, false);
    assert_true(degrees(reach_until(&run, 2, 0).high) < 5);
    assert_true(degrees(reach_until(&run, 9, 0).high) > 20);
    run_to(&run, 14);
    assert_true(degrees(reach_until(&run, 17, 0).high) < 5);
}

TEST(only_a_push_in_rhythm_builds_a_wide_swing) {
    Scene scene = builtin_scene("resonant");
    assert_true(widest_swing(&scene, 8, 0, 0) > 50);
    scene.drive_frequency *= 2;
    assert_true(widest_swing(&scene, 8, 0, 0) < 6);
    for (int number = 1; number <= 2; number++) {
        const Step step = step_of("shaking", number);
        const double widest = widest_swing(&step.scene, step.pause_at, 0, 0);
        assert_contains(step.answer, text_format(" %.0f°", widest).s);
        assert_near(widest_swing(&step.scene, 100, 0, 0), widest, 0.2);
    }
}

TEST(in_the_end_all_the_work_becomes_heat) {
    const Step step = step_of("shaking", 3);
    Run run = run_until(&step.scene, step.pause_at - 2);
    const Motion before = *motion_a(&run);
    run_to(&run, step.pause_at);
    assert_near((motion_a(&run)->heat - before.heat) / (motion_a(&run)->work - before.work), 1,
                0.02);
}

static void check_stands_only_when_shaken(Scene scene) {
    for (int body = 0; body < scene_build_body_count(&scene); body++) {
        assert_true(widest_swing(&scene, 5, body, 180) < 30);
    }
    scene.shake_y = 0;
    assert_true(widest_swing(&scene, 2, 0, 180) > 90);
}

TEST(a_fast_shake_holds_them_upright_and_a_slow_one_does_not) {
    check_stands_only_when_shaken(builtin_scene("kapitza"));
    check_stands_only_when_shaken(builtin_scene("standing"));
    check_stands_only_when_shaken(step_of("shaking", 6).scene);
    check_stands_only_when_shaken(step_of("shaking", 7).scene);
    const Step slow = step_of("shaking", 5);
    assert_true(widest_swing(&slow.scene, slow.pause_at, 0, 180) > 180);
}

TEST(the_first_steps_of_the_cascade_start_on_their_attractors) {
    for (int number = 1; number <= 3; number++) {
        const Scene scene = step_of("doubling", number).scene;
        assert_int_equal(cycles_to_return(&scene), 1U << (unsigned)(number - 1));
    }
}

TEST(twins_part_on_the_strange_attractor_and_meet_on_a_loop) {
    Scene scene = builtin_scene("strange-attractor");
    const Scene last = step_of("doubling", 6).scene;
    assert_false(keys_differ(&scene, &last, AFFECTS_MOTION));
    scene.twin = TWIN_OVERLAY;
    assert_true(have_parted(&scene, 20));

    scene = step_of("doubling", 5).scene;
    scene.drive_torque = step_of("doubling", 1).scene.drive_torque;
    const Run run = run_until(&scene, 30);
    assert_near(run.now.motions[ROLE_B].state.q[0], motion_a(&run)->state.q[0],
                radians(scene.nudge) / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(triple_twins_part_before_double_ones),
        cmocka_unit_test(the_end_of_the_rope_outruns_a_falling_stone),
        cmocka_unit_test(the_chains_that_show_a_mode_keep_their_shape),
        cmocka_unit_test(the_spring_turns_its_bounce_into_a_swing_and_back),
        cmocka_unit_test(only_a_push_in_rhythm_builds_a_wide_swing),
        cmocka_unit_test(in_the_end_all_the_work_becomes_heat),
        cmocka_unit_test(a_fast_shake_holds_them_upright_and_a_slow_one_does_not),
        cmocka_unit_test(the_first_steps_of_the_cascade_start_on_their_attractors),
        cmocka_unit_test(twins_part_on_the_strange_attractor_and_meet_on_a_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
