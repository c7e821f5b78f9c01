// The method `cartesian`, against the motion in angles.
#include "physics/fixture.h"

static void check_forms_agree(const char *text) {
    Scene scene = check_scene(text);
    scene.twin = TWIN_SIDE;
    scene.nudge = 0;
    scene.twin_method = (TwinMethod)(METHOD_CARTESIAN + 1);
    Run run = run_start(&scene, false);
    double peak = 0;
    double worst = 0;
    for (int i = 0; i <= 500; i++) {
        run_to(&run, i * 0.01);
        const Readings a = readings_now(&run, ROLE_A);
        const Readings b = readings_now(&run, ROLE_B);
        peak = fmax(peak, fmax(a.tensions[0], a.tensions[1]));
        worst = fmax(
            worst, fmax(fabs(a.tensions[0] - b.tensions[0]), fabs(a.tensions[1] - b.tensions[1])));
    }
    print_message("angles differ by %.2g rad, tensions by %.2g of the peak\n",
                  twin_angle_difference(&run), worst / peak);
    assert_true(twin_angle_difference(&run) > 0);
    assert_near(twin_angle_difference(&run), 0, 1e-6);
    assert_near(worst / peak, 0, 1e-6);
    assert_near(run.now.motions[ROLE_B].heat, motion_a(&run)->heat, 1e-6);
}

TEST(two_coordinates_and_four_are_one_motion) {
    check_forms_agree("theta1=120\ntheta2=120");
    check_forms_agree("m2=2\nl2=0.7\nfriction1=0.3\nfriction2=0.1\ngyro=0.8\nomega2=400");
}

TEST(cartesian_rods_keep_their_lengths_and_the_energy) {
    const Scene scene = check_scene("method=cartesian\nl1=1.5\nl2=0.5\nm2=3");
    const Run run = run_until(&scene, 60);
    const Planar *place = motion_a(&run)->particles.place;
    assert_near(hypot(place[0].x, place[0].y), 1.5, 1e-14);
    assert_near(hypot(place[1].x - place[0].x, place[1].y - place[0].y), 0.5, 1e-14);
    assert_near(readings_now(&run, ROLE_A).pose.place[1].x, place[1].x, 1e-12);
    assert_near(run.now.energy_error, 0, 1e-6);
}

TEST(cartesian_takes_a_new_length_in_mid_swing) {
    Scene scene = check_scene("twin=side\nnudge=0\ntwin_method=cartesian");
    Run run = run_until(&scene, 1);
    scene.length[0] = 0.6;
    run_change(&run, &scene);
    run_to(&run, 2);
    assert_near(twin_angle_difference(&run), 0, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_coordinates_and_four_are_one_motion),
        cmocka_unit_test(cartesian_rods_keep_their_lengths_and_the_energy),
        cmocka_unit_test(cartesian_takes_a_new_length_in_mid_swing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
