#include "physics/modes.h"

#include "fixture.h"
#include "physics/simple.h"

TEST(equal_masses_and_lengths_have_the_textbook_modes) {
    const Scene scene = check_scene("l1=0.5\nl2=0.5");
    const Model model = setup_model(&scene);
    const Modes modes = modes_of(&model);
    assert_near(modes.mode[0].omega, sqrt((2 - sqrt(2)) * 9.81 / 0.5), 1e-14);
    assert_near(modes.mode[1].omega, sqrt((2 + sqrt(2)) * 9.81 / 0.5), 1e-14);
    assert_near(modes.mode[0].ratio, sqrt(2), 1e-15);
    assert_near(modes.mode[1].ratio, -sqrt(2), 1e-15);
    assert_near(modes.mode[0].period * modes.mode[0].omega, 2 * PI, 1e-14);
    assert_near(modes.beat_period, 2 * PI / (modes.mode[1].omega - modes.mode[0].omega), 1e-14);
}

TEST(the_golden_scene_has_golden_frequencies) {
    const Scene scene = builtin("golden");
    const Model m = setup_model(&scene);
    const double golden = (1 + sqrt(5)) / 2;
    assert_true(m.a == 8 && m.c == 2 && m.b == 1 && m.d == 4 * 9.81 && m.e == 9.81);
    assert_near(modes_of(&m).mode[0].omega, sqrt(9.81) / golden, 1e-14);
    assert_near(modes_of(&m).mode[1].omega, sqrt(9.81) * golden, 1e-14);
}

TEST(modes_solve_their_equations_for_extreme_bodies) {
    uint64_t seed = 2;
    for (int i = 0; i < 500; i++) {
        Scene scene = check_scene(i % 2 ? "bodies=rods" : "bodies=points");
        scene.m1 = pow(10, check_random(&seed, -3, 5));
        scene.m2 = pow(10, check_random(&seed, -3, 5));
        scene.l1 = pow(10, check_random(&seed, -2, 2));
        scene.l2 = pow(10, check_random(&seed, -2, 2));
        const Model m = setup_model(&scene);
        const Modes modes = modes_of(&m);
        assert_true(modes.mode[0].omega < modes.mode[1].omega);
        for (int k = 0; k < MODE_COUNT; k++) {
            const double r = modes.mode[k].ratio;
            const double square = modes.mode[k].omega * modes.mode[k].omega;
            assert_near(square * (m.a + m.c * r), m.d, 1e-13 * square * (m.a + m.c * fabs(r)));
            assert_near(square * (m.c + m.b * r), m.e * r, 1e-13 * square * (m.c + m.b * fabs(r)));
        }
    }
}

TEST(a_start_keeps_its_share_of_energy_in_each_mode) {
    Scene scene = check_scene("bodies=rods\nm1=3\nl2=0.6");
    const Model model = setup_model(&scene);
    const Modes modes = modes_of(&model);
    for (int i = 0; i <= 4; i++) {
        const State start = modes_start(&model, i / 4.0, 1e-4);
        scene.theta1 = degrees(start.theta1);
        scene.theta2 = degrees(start.theta2);
        const Run run = run_until(&scene, 3.3);
        const State now = first(&run)->state;
        assert_near(modes_energy(&model, modes.mode[0], now) / run.energy_start, 1 - i / 4.0, 1e-6);
        assert_near(modes_energy(&model, modes.mode[1], now) / run.energy_start, i / 4.0, 1e-6);
    }
}

TEST(in_beats_the_heavy_bob_hands_over_its_energy) {
    const Scene scene = builtin("beats");
    const Model model = setup_model(&scene);
    const Run run = run_until(&scene, modes_of(&model).beat_period / 2);
    const State s = first(&run)->state;
    const double upper = 0.5 * (model.a * s.omega1 * s.omega1 + model.d * s.theta1 * s.theta1);
    assert_near(upper / run.energy_start, 0, 0.05);
}

TEST(linear_is_the_sum_of_two_cosines_at_any_step) {
    static const char *const scenes[] = {"method=linear\ntheta1=60\ntheta2=0",
                                         "method=linear\ntheta1=60\ntheta2=360\ndt=0.1"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = check_scene(scenes[i]);
        const Run run = run_until(&scene, 20);
        const double slow = radians(30) * cos(20 * sqrt((2 - sqrt(2)) * 9.81));
        const double fast = radians(30) * cos(20 * sqrt((2 + sqrt(2)) * 9.81));
        assert_near(first(&run)->state.theta1, slow + fast, 1e-10);
        assert_near(first(&run)->state.theta2, sqrt(2) * (slow - fast) + 2 * PI * i, 1e-10);
        assert_near(first(&run)->heat, 0, 0);
    }
}

TEST(linear_takes_friction_and_gyro_into_account) {
    const Scene scene =
        check_scene("theta1=0.001\ntheta2=0\nomega2=0.004\nbodies=rods\nfriction1=0.2\nfriction2=0."
                    "03\ngyro=0.5\ntwin=side\nnudge=0\ntwin_method=linear");
    const Run run = run_until(&scene, 4);
    assert_near(twin_gap(&run) / radians(0.001), 0, 1e-7);
    assert_near(run.now.motions[ROLE_B].heat / first(&run)->heat, 1, 1e-7);
}

static double widest_gap(double angle) {
    Scene scene = builtin("small-angles");
    scene.theta1 = scene.theta2 = angle;
    Run run = run_start(&scene, false);
    double widest = 0;
    for (int i = 0; i < 1000; i++) {
        run_to(&run, i * 0.01);
        widest = fmax(widest, degrees(twin_gap(&run)));
    }
    print_message("from %g°, the widest gap in 10 s is %.3g°\n", angle, widest);
    return widest;
}

TEST(small_angles_hold_at_5_degrees_and_fail_at_60) {
    assert_near(widest_gap(5), 0, 0.5);
    assert_true(widest_gap(60) > 30);
}

TEST(the_exact_period_matches_the_elliptic_integral) {
    // 4 √(l/g) K(k), with K(sin 45°) = Γ(1/4)² / (4 √π).
    const Scene scene = check_scene("system=simple\ntheta1=90\nl1=2");
    const Model model = setup_model(&scene);
    assert_near(simple_period(&model, setup_start(&scene)),
                sqrt(2 / 9.81) * tgamma(0.25) * tgamma(0.25) / sqrt(PI), 1e-14);
    assert_near(simple_small_period(&model), 2 * PI * sqrt(2 / 9.81), 1e-15);
    assert_near(simple_period(&model, (State){0}), simple_small_period(&model), 0);
    assert_true(isinf(simple_period(&model, (State){radians(180)})));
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
        assert_near(first(&run)->stopwatch.period,
                    simple_period(&run.pendulums->model, setup_start(&scene)), 1e-7);
        assert_true(first(&run)->state.theta2 == 0 && first(&run)->state.omega2 == 0);
        assert_near(readings(&run, ROLE_A).pose.x2, sin(first(&run)->state.theta1), 1e-15);
    }
}

TEST(the_separatrix_parts_swinging_from_whirling) {
    Scene scene = check_scene("system=simple\ntheta1=70");
    const Model model = setup_model(&scene);
    for (int side = -1; side <= 1; side += 2) {
        scene.omega1 = degrees(simple_separatrix(&model, radians(70))) * (1 + side * 1e-5);
        const Run run = run_until(&scene, 5);
        assert_int_equal(first(&run)->state.theta1 > PI, side > 0);
    }
}

TEST(a_simple_twin_is_nudged_in_the_body_that_it_has) {
    const Scene scene = check_scene("system=simple\ntwin=side\nnudge=1");
    assert_near(setup_twin(&scene).theta1, 121, 0);
    const Scene longer = check_scene("system=simple\ntwin=side\nnudge=1\nnudge_in=l2");
    assert_near(setup_twin(&longer).l1, 2, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_masses_and_lengths_have_the_textbook_modes),
        cmocka_unit_test(the_golden_scene_has_golden_frequencies),
        cmocka_unit_test(modes_solve_their_equations_for_extreme_bodies),
        cmocka_unit_test(a_start_keeps_its_share_of_energy_in_each_mode),
        cmocka_unit_test(in_beats_the_heavy_bob_hands_over_its_energy),
        cmocka_unit_test(linear_is_the_sum_of_two_cosines_at_any_step),
        cmocka_unit_test(linear_takes_friction_and_gyro_into_account),
        cmocka_unit_test(small_angles_hold_at_5_degrees_and_fail_at_60),
        cmocka_unit_test(the_exact_period_matches_the_elliptic_integral),
        cmocka_unit_test(the_measured_period_is_the_exact_one),
        cmocka_unit_test(the_separatrix_parts_swinging_from_whirling),
        cmocka_unit_test(a_simple_twin_is_nudged_in_the_body_that_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
