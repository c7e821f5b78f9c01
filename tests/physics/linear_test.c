// The method `linear`: the exact solution of the small-angle equations.
#include "physics/fixture.h"

TEST(linear_is_the_sum_of_two_cosines_at_any_step) {
    static const char *const scenes[] = {"method=linear\ntheta1=60\ntheta2=0",
                                         "method=linear\ntheta1=60\ntheta2=360\ndt=0.1"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = check_scene(scenes[i]);
        const Run run = run_until(&scene, 20);
        const double slow = radians(30) * cos(20 * sqrt((2 - sqrt(2)) * 9.81));
        const double fast = radians(30) * cos(20 * sqrt((2 + sqrt(2)) * 9.81));
        assert_near(motion_a(&run)->state.q[0], slow + fast, 1e-10);
        assert_near(motion_a(&run)->state.q[1], sqrt(2) * (slow - fast) + 2 * PI * i, 1e-10);
        assert_near(motion_a(&run)->heat, 0, 0);
    }
}

TEST(linear_takes_friction_and_gyro_into_account) {
    const Scene scene =
        check_scene("theta1=0.001\ntheta2=0\nomega2=0.004\nbodies=rods\nfriction1=0.2\n"
                    "friction2=0.03\ngyro=0.5\ntwin=side\nnudge=0\ntwin_method=linear");
    const Run run = run_until(&scene, 4);
    assert_near(twin_angle_difference(&run) / radians(0.001), 0, 1e-7);
    assert_near(run.now.motions[ROLE_B].heat / motion_a(&run)->heat, 1, 1e-7);
}

// Between the full and the small-angle motion over 10 s, from both rods at `angle`; in degrees.
static double largest_difference(double angle) {
    Scene scene = builtin_scene("small-angles");
    scene.theta[0] = scene.theta[1] = angle;
    Run run = run_start(&scene, false);
    double largest = 0;
    for (int i = 0; i < 1000; i++) {
        run_to(&run, i * 0.01);
        largest = fmax(largest, degrees(twin_angle_difference(&run)));
    }
    print_message("from %g°, the largest difference in 10 s is %.3g°\n", angle, largest);
    return largest;
}

TEST(small_angles_hold_at_5_degrees_and_fail_at_60) {
    assert_near(largest_difference(5), 0, 0.5);
    assert_true(largest_difference(60) > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(linear_is_the_sum_of_two_cosines_at_any_step),
        cmocka_unit_test(linear_takes_friction_and_gyro_into_account),
        cmocka_unit_test(small_angles_hold_at_5_degrees_and_fail_at_60),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
