#include "physics/methods/taylor/engine.h"

#include "analysis/simd.h"
#include "physics/methods/rk4.h"
#include "physics/wide_taylor_kernel.h"
#include "scene/scene_build.h"
#include "support/check.h"

#include <limits.h>

typedef struct {
    Pendulum pendulum;
    State start;
} Case;

static Case case_of(const Scene *scene) {
    const State start = scene_build_start(scene);
    return (Case){scene_build_pendulum(scene, &start), start};
}

// Small and large swings, whirls, rods and general bodies; with `drag`, friction and gyro too.
static Case random_case(uint64_t *seed, bool drag) {
    Scene scene = check_scene("format=1");
    const double swing = check_random(seed, 0, 1) < 0.3 ? pow(10, check_random(seed, -3, 1)) : 180;
    const double spin = check_random(seed, 0, 1) < 0.3 ? 4 * swing : 0;
    scene.g = check_random(seed, 1, 25);
    scene.bodies = check_random(seed, 0, 1) < 0.5 ? BODIES_RODS : BODIES_POINTS;
    for (int i = 0; i < 2; i++) {
        scene.mass[i] = check_random(seed, 0.5, 3);
        scene.length[i] = check_random(seed, 0.3, 3);
        scene.theta[i] = check_random(seed, -swing, swing);
        scene.omega[i] = check_random(seed, -spin, spin);
    }
    if (drag) {
        scene.centre[0] = check_random(seed, -0.5, 1);
        scene.inertia[0] = check_random(seed, 0.1, 1);
        scene.friction1 = check_random(seed, 0, 0.5);
        scene.friction2 = check_random(seed, 0, 0.2);
        scene.gyro = check_random(seed, -1, 1);
    }
    return case_of(&scene);
}

static State by_rk4(const Case *c, int steps, int parts) {
    State state = c->start;
    for (int i = 0; i < steps * parts; i++) {
        rk4_advance(&c->pendulum, &state, 0, c->pendulum.dt / parts);
    }
    return state;
}

static void load(TaylorLanes *lanes, int lane, const Case *c, int steps) {
    taylor_load(lanes, lane, &c->pendulum, &c->start, steps * c->pendulum.dt,
                taylor_tolerance(&c->pendulum, &c->start));
}

static State by_series(const Case *c, int steps) {
    TaylorLanes lanes;
    taylor_init(&lanes, &c->pendulum);
    load(&lanes, 0, c, steps);
    taylor_advance(&lanes, SIMD_SCALAR, 1, INT_MAX);
    return taylor_state(&lanes, 0);
}

// The truth is RK4 at an eighth of the step, whose error is 4096 times smaller.
static void assert_beats_rk4(const Case *c) {
    enum { STEPS = 2500 };
    const Coordinates coordinates = c->pendulum.coordinates;
    const State truth = by_rk4(c, STEPS, 8);
    const State stepped = by_rk4(c, STEPS, 1);
    const State summed = by_series(c, STEPS);
    const double rounding = 1e-12; // of the truth's 20,000 steps
    assert_near(state_separation(coordinates, &summed, &truth), 0,
                state_separation(coordinates, &stepped, &truth) + rounding);
}

TEST(the_series_are_at_least_as_accurate_as_rk4) {
    uint64_t seed = 1;
    for (int i = 0; i < 120; i++) {
        const Case c = random_case(&seed, i % 2 == 1);
        assert_beats_rk4(&c);
    }
}

TEST(starts_whose_series_lack_most_powers_are_followed_too) {
    static const char *const scenes[] = {
        "theta1=90\ntheta2=90", "theta1=90\ntheta2=-90\nbodies=rods", "theta1=89.999\ntheta2=90",
        "theta1=90\ntheta2=0",  "g=0\nomega1=500\nomega2=500",        "theta1=0\ntheta2=360"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = check_scene(scenes[i]);
        const Case c = case_of(&scene);
        assert_beats_rk4(&c);
    }
}

static void assert_moves_each_as_alone(TaylorKernel *kernel, bool drag) {
    enum { STEPS = 4000 };
    uint64_t seed = 2;
    Case cases[LANE_COUNT];
    TaylorLanes lanes;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        cases[lane] = random_case(&seed, drag);
    }
    taylor_init(&lanes, &cases[0].pendulum);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        load(&lanes, lane, &cases[lane], STEPS);
    }
    for (int ended = 0; ended < LANE_COUNT;) {
        kernel(&lanes, LANE_COUNT, INT_MAX);
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            if (lanes.left[lane] == lanes.due[lane]) {
                const State together = taylor_state(&lanes, lane);
                const State alone = by_series(&cases[lane], STEPS);
                assert_near(state_gap(cases[lane].pendulum.coordinates, &together, &alone), 0, 0);
                assert_true(together.v[0] == alone.v[0] && together.v[1] == alone.v[1]);
                taylor_idle(&lanes, lane);
                ended++;
            }
        }
    }
}

TEST(a_lane_moves_as_it_would_alone_with_every_instruction_set) {
    TaylorKernel *const kernels[SIMD_COUNT] = {taylor_kernel_scalar, taylor_kernel_sse2,
                                               taylor_kernel_avx2, taylor_kernel_avx512};
    for (Simd simd = 0; simd < SIMD_COUNT; simd++) {
        TaylorKernel *kernel = simd <= simd_widest() ? kernels[simd] : wide_taylor_kernel;
        assert_moves_each_as_alone(kernel, false);
        assert_moves_each_as_alone(kernel, true);
    }
}

// The whirl of the upper rod pulls the lower one back.
TEST(a_rod_that_passes_the_top_and_returns_within_a_step_is_seen) {
    const Scene scene = check_scene("theta1=60\ntheta2=179.99\nomega1=-200\nomega2=6");
    Case c = case_of(&scene);
    Rates rates;
    c.pendulum.system->rates(&c.pendulum, &c.start, 0, &rates);
    assert_true(rates.accelerations[1] < 0);

    TaylorLanes lanes;
    taylor_init(&lanes, &c.pendulum);
    lanes.body[1].watch = TAYLOR_WATCH_TOP;
    load(&lanes, 0, &c, 1000);
    assert_int_equal(taylor_advance(&lanes, SIMD_SCALAR, 1, INT_MAX), 1);
    assert_true(taylor_state(&lanes, 0).q[1] > 0);
    const Roots events = taylor_events(&lanes, 0, 1, 0);
    assert_int_equal(events.count, 2);
    for (int i = 0; i < events.count; i++) {
        c.pendulum.dt = events.places[i] * lanes.step[0];
        const State truth = by_rk4(&c, 1, 200);
        const State found = taylor_state_within(&lanes, 0, events.places[i]);
        assert_near(truth.q[1], PI, 1e-12);
        assert_near(state_separation(c.pendulum.coordinates, &found, &truth), 0, 1e-10);
    }
}

TEST(every_root_of_a_polynomial_is_found_in_order) {
    uint64_t seed = 3;
    for (int round = 0; round < 2000; round++) {
        // Four roots, each from 0.001 to 0.6 past the one before.
        Polynomial p = {.coefficients = {1}};
        Roots expected = {0};
        double root = check_random(&seed, -0.3, 0.5);
        for (; p.degree < ROOTS_MOST; p.degree++) {
            root += 0.6 * pow(600, check_random(&seed, -1, 0));
            for (int k = p.degree + 1; k >= 0; k--) {
                p.coefficients[k] = (k > 0 ? p.coefficients[k - 1] : 0) - root * p.coefficients[k];
            }
            if (root > 0 && root < 1) {
                expected.places[expected.count++] = root;
            }
        }
        const Roots found = polynomial_roots(&p, 0, polynomial_value(&p, 1));
        assert_int_equal(found.count, expected.count);
        for (int i = 0; i < found.count; i++) {
            assert_near(found.places[i], expected.places[i], 1e-6);
        }
    }
}

TEST(a_root_at_the_end_belongs_to_the_side_that_the_next_step_starts_on) {
    const Polynomial p = {.degree = 1, .coefficients = {-1, 1 - 1e-15}};
    assert_int_equal(polynomial_roots(&p, 0, -1e-15).count, 0);
    assert_int_equal(polynomial_roots(&p, 0, 1e-15).count, 1);
    const Polynomial from_zero = {.degree = 1, .coefficients = {0, -1}};
    assert_int_equal(polynomial_roots(&from_zero, 0, -1).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_series_are_at_least_as_accurate_as_rk4),
        cmocka_unit_test(starts_whose_series_lack_most_powers_are_followed_too),
        cmocka_unit_test(a_lane_moves_as_it_would_alone_with_every_instruction_set),
        cmocka_unit_test(a_rod_that_passes_the_top_and_returns_within_a_step_is_seen),
        cmocka_unit_test(every_root_of_a_polynomial_is_found_in_order),
        cmocka_unit_test(a_root_at_the_end_belongs_to_the_side_that_the_next_step_starts_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
