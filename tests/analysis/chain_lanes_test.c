// The chain's kernels against its scalar step.
#include "analysis/lanes.h"
#include "analysis/simd.h"
#include "analysis/wide_kernel.h"
#include "physics/chain_fixture.h"

enum { STEPS = 300, IDLE_LANE = 5 };

// With `driven`, every third lane has no drive.
static void check_lanes(Simd simd, LaneKernel *advance, int links, bool driven) {
    uint64_t seed = 11;
    Pendulum pendulums[LANE_COUNT];
    State starts[LANE_COUNT];
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const Scene scene = random_chain(&seed, links, driven && lane % 3 != 0);
        starts[lane] = scene_build_start(&scene);
        pendulums[lane] = scene_build_pendulum(&scene, &starts[lane]);
    }
    Lanes lanes;
    lanes_init(&lanes, simd, &pendulums[0], &(State){0});
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        lanes_load(&lanes, lane, &pendulums[lane], &starts[lane]);
        lanes.origin[lane] = 0.3 * lane;
        lanes.steps[lane] = lane;
    }
    lanes_idle(&lanes, IDLE_LANE);
    starts[IDLE_LANE] = (State){0};
    assert_int_equal(advance(&lanes, LANE_COUNT, STEPS), STEPS);

    for (int lane = 0; lane < LANE_COUNT; lane++) {
        Motion alone = {.state = starts[lane]};
        for (int step = 0; step < STEPS && lane != IDLE_LANE; step++) {
            pendulum_step(&pendulums[lane], &alone,
                          0.3 * lane + (lane + step) * pendulums[lane].dt);
        }
        State state = {0};
        lanes_read(&lanes, &lanes.now, lane, &state);
        assert_memory_equal(&state, &alone.state, sizeof state);
        assert_near(lanes.work[lane], alone.work, 0);
    }
}

TEST(every_lane_of_every_width_equals_the_live_chain) {
    for (int links = 2; links <= MAX_BODIES; links++) {
        for (Simd simd = 0; simd <= simd_widest(); simd++) {
            check_lanes(simd, lanes_advance, links, false);
            check_lanes(simd, lanes_advance, links, true);
        }
        check_lanes(SIMD_SCALAR, wide_chain_kernel, links, true);
    }
}

TEST(stepping_stops_when_the_last_link_leaves_its_bounds) {
    const Scene scene = check_scene("system=chain\nlinks=10\ng=0\nomega10=600\ndt=0.001");
    const State start = scene_build_start(&scene);
    const Pendulum pendulum = scene_build_pendulum(&scene, &start);
    Bounds bounds;
    lanes_open_bounds(&bounds, 10);
    bounds.high.q[9] = PI;
    for (Simd simd = 0; simd <= simd_widest(); simd++) {
        Lanes lanes;
        lanes_init(&lanes, simd, &pendulum, &start);
        lanes_load(&lanes, 9, &pendulum, &start);
        lanes_bound(&lanes, 9, &bounds);
        assert_in_range(lanes_advance(&lanes, 10, 1000), 2, 999);
        assert_true(lanes.before.q[9][9] <= PI && lanes.now.q[9][9] > PI);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lane_of_every_width_equals_the_live_chain),
        cmocka_unit_test(stepping_stops_when_the_last_link_leaves_its_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
