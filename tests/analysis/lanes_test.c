#include "analysis/lanes.h"

#include "analysis/simd.h"
#include "analysis/wide_kernel.h"
#include "physics/oscillator.h"
#include "scene/scene_build.h"
#include "sim/run.h"
#include "support/check.h"

#include <stdlib.h>

static Scene random_scene(uint64_t *seed, bool coupled) {
    Scene scene = check_scene(coupled ? "friction1=0.02\nfriction2=0.01\ngyro=0.4" : "format=1");
    scene.bodies = check_random(seed, 0, 1) < 0.5 ? BODIES_POINTS : BODIES_RODS;
    scene.mass[1] = check_random(seed, 0.1, 10);
    scene.length[0] = check_random(seed, 0.3, 2);
    scene.theta[0] = check_random(seed, -400, 400);
    scene.theta[1] = check_random(seed, -180, 180);
    scene.omega[1] = check_random(seed, -720, 720);
    return scene;
}

static void assert_lane_is(const Lanes *lanes, int lane, const State *expected) {
    State state = {0};
    lanes_read(lanes, &lanes->now, lane, &state);
    assert_memory_equal(&state, expected, sizeof state);
}

static void check_lanes(Simd simd, LaneKernel *advance, bool coupled) {
    uint64_t seed = 5;
    Run runs[LANE_COUNT];
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const Scene scene = random_scene(&seed, coupled);
        runs[lane] = run_start(&scene, false);
    }
    Lanes lanes;
    lanes_init(&lanes, simd, &runs[0].pendulums[ROLE_A], &(State){0});
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const Run *run = &runs[lane];
        lanes_load(&lanes, lane, &run->pendulums[ROLE_A], &run->now.motions[ROLE_A].state);
    }
    assert_int_equal(advance(&lanes, LANE_COUNT, 4000), 4000);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        assert_true(run_advance(&runs[lane], 4000));
        assert_lane_is(&lanes, lane, &runs[lane].now.motions[ROLE_A].state);
    }
}

TEST(every_lane_of_every_instruction_set_equals_the_live_pendulum) {
    for (Simd simd = 0; simd <= simd_widest(); simd++) {
        print_message("with %s\n", simd_name(simd));
        check_lanes(simd, lanes_advance, false);
        check_lanes(simd, lanes_advance, true);
    }
}

TEST(lanes_as_wide_as_those_of_avx512_equal_the_live_pendulum_on_any_processor) {
    check_lanes(SIMD_SCALAR, wide_kernel, false);
    check_lanes(SIMD_SCALAR, wide_kernel, true);
}

// Each lane has its own drive, step and time, and the first has none.
static void check_driven_lanes(Simd simd, const char *system, bool driven) {
    enum { STEPS = 700 };
    uint64_t seed = 8;
    Run runs[LANE_COUNT];
    Lanes lanes;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        Scene scene = check_scene(text_format("system=%s", system).s);
        scene.theta[0] = check_random(&seed, -400, 400);
        scene.friction1 = 0.1 * (lane % 3);
        Run *run = &runs[lane];
        *run = run_start(&scene, false);
        assert_true(run_advance(run, 37 * (int64_t)lane));
        if (driven && lane > 0) {
            scene.drive_torque = check_random(&seed, -9, 9);
            scene.shake_x = check_random(&seed, -0.1, 0.1);
            scene.shake_y = check_random(&seed, -0.1, 0.1);
            scene.drive_frequency = check_random(&seed, 0.2, 9);
            scene.drive_phase = check_random(&seed, -180, 180);
        }
        run_change(run, &scene);
        if (lane == 0) {
            lanes_init(&lanes, simd, &run->pendulums[ROLE_A], &(State){0});
        }
        lanes_load(&lanes, lane, &run->pendulums[ROLE_A], &run->now.motions[ROLE_A].state);
        lanes.origin[lane] = run->origin;
    }
    assert_int_equal(lanes_advance(&lanes, LANE_COUNT, 100), 100);
    assert_int_equal(lanes_advance(&lanes, LANE_COUNT, STEPS - 100), STEPS - 100);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        assert_true(run_advance(&runs[lane], STEPS));
        assert_lane_is(&lanes, lane, &runs[lane].now.motions[ROLE_A].state);
        assert_near(lanes.work[lane], runs[lane].now.motions[ROLE_A].work, 0);
    }
}

TEST(driven_lanes_and_those_of_one_body_equal_the_live_pendulum) {
    for (Simd simd = 0; simd <= simd_widest(); simd++) {
        check_driven_lanes(simd, "simple", false);
        check_driven_lanes(simd, "simple", true);
        check_driven_lanes(simd, "double", true);
    }
}

TEST(lanes_without_kernels_equal_a_driven_system_alone) {
    enum { STEPS = 600, IDLE_LANE = 3 };
    Pendulum pendulums[LANE_COUNT];
    const State start = oscillator_start();
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        pendulums[lane] = oscillator_pendulum(0.001 * (1 + lane));
        pendulums[lane].bodies.g += lane;
        pendulum_prepare(&pendulums[lane]);
    }
    Lanes lanes;
    lanes_init(&lanes, simd_widest(), &pendulums[0], &start);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        lanes_load(&lanes, lane, &pendulums[lane], &start);
        lanes.origin[lane] = 0.3 * lane;
    }
    lanes_idle(&lanes, IDLE_LANE);
    // In two calls, so that the time must carry over.
    assert_int_equal(lanes_advance(&lanes, LANE_COUNT, 1), 1);
    assert_int_equal(lanes_advance(&lanes, LANE_COUNT, STEPS - 1), STEPS - 1);

    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const Pendulum *pendulum = &pendulums[lane];
        const int steps = lane == IDLE_LANE ? 0 : STEPS;
        Motion alone = {.state = start};
        for (int step = 0; step < steps; step++) {
            pendulum_step(pendulum, &alone, lanes.origin[lane] + step * pendulum->dt);
        }
        assert_lane_is(&lanes, lane, &alone.state);
        assert_near(lanes.work[lane], alone.work, 0);
    }
}

static double *entry_of(State *state, Variable variable) {
    double *values = variable.kind == VARIABLE_POSITION ? state->q : state->v;
    return &values[variable.coordinate];
}

// Bounds the variable between its values after 100 and 101 steps, before which it must not turn.
static void check_stop(Simd simd, const Pendulum *pendulum, const State *start, Variable variable) {
    Motion motion = {.state = *start};
    State before;
    for (int step = 0; step < 101; step++) {
        before = motion.state;
        pendulum_step(pendulum, &motion, step * pendulum->dt);
    }
    const double from = *entry_of(&before, variable);
    const double to = *entry_of(&motion.state, variable);
    Bounds bounds;
    lanes_open_bounds(&bounds, pendulum->coordinates.count);
    State *side = to > from ? &bounds.high : &bounds.low;
    *entry_of(side, variable) = 0.5 * (from + to);

    for (int lane = 0; lane < LANE_COUNT; lane++) {
        Lanes lanes;
        lanes_init(&lanes, simd, pendulum, start);
        lanes_load(&lanes, lane, pendulum, start);
        lanes_bound(&lanes, lane, &bounds);
        assert_false(lanes_is_out_of_bounds(&lanes, lane));
        assert_int_equal(lanes_advance(&lanes, lane + 1, 1000), 101);
        assert_true(lanes_is_out_of_bounds(&lanes, lane));
        State earlier = {0};
        lanes_read(&lanes, &lanes.before, lane, &earlier);
        assert_memory_equal(&earlier, &before, sizeof before);
    }
}

static void check_stops(Simd simd, const Pendulum *pendulum, const State *start) {
    for (int i = 0; i < pendulum->coordinates.count; i++) {
        check_stop(simd, pendulum, start, (Variable){VARIABLE_POSITION, i});
        check_stop(simd, pendulum, start, (Variable){VARIABLE_RATE, i});
    }
}

TEST(stepping_stops_when_any_position_or_rate_of_any_lane_leaves_its_bounds) {
    const Scene scene = check_scene("theta1=30\ntheta2=-20\ndt=0.0001");
    const State start = scene_build_start(&scene);
    const Pendulum pendulum = scene_build_pendulum(&scene, &start);
    for (Simd simd = 0; simd <= simd_widest(); simd++) {
        check_stops(simd, &pendulum, &start);
    }
    const Pendulum without_kernels = oscillator_pendulum(0.0001);
    const State its_start = oscillator_start();
    check_stops(SIMD_SCALAR, &without_kernels, &its_start);
}

TEST(the_variable_caps_the_instruction_set) {
    Simd simd;
    Error error;
    setenv("PENDULA_SIMD", "SSE2", 1);
    assert_true(simd_choose(&simd, &error));
    assert_int_equal(simd, SIMD_SSE2);
    setenv("PENDULA_SIMD", "avx512", 1);
    assert_true(simd_choose(&simd, &error));
    assert_int_equal(simd, simd_widest());
    setenv("PENDULA_SIMD", "mmx", 1);
    assert_false(simd_choose(&simd, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, "scalar, sse2, avx2 or avx512");
    unsetenv("PENDULA_SIMD");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lane_of_every_instruction_set_equals_the_live_pendulum),
        cmocka_unit_test(lanes_as_wide_as_those_of_avx512_equal_the_live_pendulum_on_any_processor),
        cmocka_unit_test(driven_lanes_and_those_of_one_body_equal_the_live_pendulum),
        cmocka_unit_test(lanes_without_kernels_equal_a_driven_system_alone),
        cmocka_unit_test(stepping_stops_when_any_position_or_rate_of_any_lane_leaves_its_bounds),
        cmocka_unit_test(the_variable_caps_the_instruction_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
