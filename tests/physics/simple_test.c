// The simple pendulum: its periods and its separatrix.
#include "physics/systems/simple.h"

#include "physics/fixture.h"
#include "scene/twin.h"

TEST(the_exact_period_matches_the_elliptic_integral) {
    // 4 √(l/g) K(k), with K(sin 45°) = Γ(1/4)² / (4 √π).
    const Scene scene = check_scene("system=simple\ntheta1=90\nl1=2");
    const Pendulum pendulum = scene_build_model(&scene);
    const State start = scene_build_start(&scene);
    assert_near(simple_period(&pendulum, &start),
                sqrt(2 / 9.81) * tgamma(0.25) * tgamma(0.25) / sqrt(PI), 1e-14);
    assert_near(simple_small_period(&pendulum), 2 * PI * sqrt(2 / 9.81), 1e-15);
    assert_near(simple_period(&pendulum, &(State){0}), simple_small_period(&pendulum), 0);
    assert_true(isinf(simple_period(&pendulum, &(State){.q = {radians(180)}})));
}

TEST(the_measured_period_is_the_exact_one) {
    static const char *const starts[] = {"theta1=1",
                                         "theta1=120",
                                         "theta1=-179",
                                         "theta1=400\nbodies=rods",
                                         "theta1=0\nomega1=200",
                                         "theta1=0\nomega1=-400",
                                         "g=0\nomega1=90"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        const Scene scene = check_scene(text_format("system=simple\n%s", starts[i]).s);
        const Run run = run_until(&scene, 15);
        const State start = scene_build_start(&scene);
        assert_near(motion_a(&run)->memory.timer.period,
                    simple_period(&run.pendulums[ROLE_A], &start), 1e-7);
        assert_true(motion_a(&run)->state.q[1] == 0 && motion_a(&run)->state.v[1] == 0);
        assert_near(readings_now(&run, ROLE_A).pose.place[0].x, sin(motion_a(&run)->state.q[0]),
                    1e-15);
    }
}

TEST(the_separatrix_parts_swinging_from_whirling) {
    Scene scene = check_scene("system=simple\ntheta1=70");
    const Pendulum pendulum = scene_build_model(&scene);
    // On the separatrix, the spin is that at the bottom times cos(θ/2).
    const double spin = simple_escape(&pendulum, VARIABLE_RATE) * cos(radians(70) / 2);
    for (int side = -1; side <= 1; side += 2) {
        scene.omega[0] = degrees(spin) * (1 + side * 1e-5);
        const Run run = run_until(&scene, 5);
        assert_int_equal(motion_a(&run)->state.q[0] > PI, side > 0);
    }
}

TEST(a_simple_twin_is_nudged_in_the_body_that_it_has) {
    const Scene scene = check_scene("system=simple\ntwin=side\nnudge=1");
    assert_near(twin_scene(&scene).theta[0], 121, 0);
    const Scene longer = check_scene("system=simple\ntwin=side\nnudge=1\nnudge_in=l2");
    assert_near(twin_scene(&longer).length[0], 2, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_exact_period_matches_the_elliptic_integral),
        cmocka_unit_test(the_measured_period_is_the_exact_one),
        cmocka_unit_test(the_separatrix_parts_swinging_from_whirling),
        cmocka_unit_test(a_simple_twin_is_nudged_in_the_body_that_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
