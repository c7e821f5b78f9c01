#include "analysis/lanes.h"

#include "base/text.h"
#include "scene/setup.h"
#include "sim/run.h"
#include "support/check.h"

#include <stdlib.h>

// The AVX-512 kernel's source and lane count, built for any processor.
int kernel_wide(Batch *batch, int lanes, int steps);

static Scene random_scene(uint64_t *seed, bool coupled) {
    Scene scene = check_scene(coupled ? "friction1=0.02\nfriction2=0.01\ngyro=0.4" : "format=1");
    scene.bodies = check_random(seed, 0, 1) < 0.5 ? BODIES_POINTS : BODIES_RODS;
    scene.m2 = check_random(seed, 0.1, 10);
    scene.l1 = check_random(seed, 0.3, 2);
    scene.theta1 = check_random(seed, -400, 400);
    scene.theta2 = check_random(seed, -180, 180);
    scene.omega2 = check_random(seed, -720, 720);
    return scene;
}

static void check_lanes(Simd simd, int (*advance)(Batch *, int, int), bool coupled) {
    uint64_t seed = 5;
    Batch batch;
    batch_init(&batch, simd);
    Run runs[BATCH_LANES];
    for (int lane = 0; lane < BATCH_LANES; lane++) {
        const Scene scene = random_scene(&seed, coupled);
        runs[lane] = run_start(&scene, false);
        const Pendulum *pendulum = &runs[lane].pendulums[ROLE_A];
        batch_load(&batch, lane, &pendulum->model, setup_start(&scene), pendulum->dt);
    }
    assert_int_equal(advance(&batch, BATCH_LANES, 4000), 4000);
    for (int lane = 0; lane < BATCH_LANES; lane++) {
        assert_true(run_advance(&runs[lane], 4000));
        const State state = batch_get(&batch.now, lane);
        assert_memory_equal(&state, &runs[lane].now.motions[ROLE_A].state, sizeof state);
    }
}

TEST(every_lane_of_every_instruction_set_equals_the_live_pendulum) {
    for (Simd simd = 0; simd <= simd_widest(); simd++) {
        check_lanes(simd, batch_advance, false);
        check_lanes(simd, batch_advance, true);
    }
}

TEST(so_do_lanes_as_wide_as_those_of_avx512) {
    check_lanes(SIMD_SCALAR, kernel_wide, false);
    check_lanes(SIMD_SCALAR, kernel_wide, true);
}

TEST(the_batch_stops_at_the_step_in_which_any_lane_leaves_its_bounds) {
    // Weightless and straight, it turns evenly: 0.1005 rad is passed in step 101.
    const Bodies bodies = {.m1 = 1, .m2 = 1, .l1 = 1, .l2 = 1, .c1 = 1, .c2 = 1};
    const Model model = model_of(&bodies);
    Bounds bounds = batch_unbounded();
    bounds.high.theta2 = 0.1005;
    for (Simd simd = 0; simd <= simd_widest(); simd++) {
        for (int lane = 0; lane < BATCH_LANES; lane++) {
            Batch batch;
            batch_init(&batch, simd);
            batch_load(&batch, lane, &model, (State){0, 0, 1, 1}, 1e-3);
            batch_bound(&batch, lane, bounds);
            assert_int_equal(batch_advance(&batch, lane + 1, 1000), 101);
            assert_true(batch_escaped(&batch, lane));
            assert_near(batch.before.theta2[lane], 0.1, 1e-12);
        }
    }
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
        cmocka_unit_test(so_do_lanes_as_wide_as_those_of_avx512),
        cmocka_unit_test(the_batch_stops_at_the_step_in_which_any_lane_leaves_its_bounds),
        cmocka_unit_test(the_variable_caps_the_instruction_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
