#include "physics/forces.h"

#include "fixture.h"
#include "physics/cartesian.h"
#include "support/table.h"

static void check_tensions(Method method) {
    Table table = table_reference("points.csv");
    for (int row = 0; row < table.rows; row++) {
        Scene scene = table_scene(&table, row);
        scene.method = method;
        const Run run = run_until(&scene, table_number(&table, row, "t_s"));
        const Joints expected = {table_number(&table, row, "tension1_N"),
                                 table_number(&table, row, "tension2_N")};
        const double tolerance = 1e-5 * fmax(fabs(expected.upper), fabs(expected.lower));
        assert_near(readings(&run, ROLE_A).tensions.upper, expected.upper, tolerance);
        assert_near(readings(&run, ROLE_A).tensions.lower, expected.lower, tolerance);
        assert_near(first(&run)->state.theta1, table_number(&table, row, "theta1_rad"), 1e-6);
        assert_near(first(&run)->state.theta2, table_number(&table, row, "theta2_rad"), 1e-6);
    }
    table_destroy(&table);
}

TEST(tensions_follow_the_independent_derivation) {
    check_tensions(METHOD_RK4);
}

TEST(multipliers_follow_the_independent_derivation) {
    check_tensions(METHOD_CARTESIAN);
}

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
        const Joints a = readings(&run, ROLE_A).tensions;
        const Joints b = readings(&run, ROLE_B).tensions;
        peak = fmax(peak, fmax(a.upper, a.lower));
        worst = fmax(worst, fmax(fabs(a.upper - b.upper), fabs(a.lower - b.lower)));
    }
    print_message("angles differ by %.2g rad, tensions by %.2g of the peak\n", twin_gap(&run),
                  worst / peak);
    assert_true(twin_gap(&run) > 0);
    assert_near(twin_gap(&run), 0, 1e-6);
    assert_near(worst / peak, 0, 1e-6);
    assert_near(run.now.motions[ROLE_B].heat, first(&run)->heat, 1e-6);
}

TEST(two_coordinates_and_four_are_one_motion) {
    check_forms_agree("theta1=120\ntheta2=120");
    check_forms_agree("m2=2\nl2=0.7\nfriction1=0.3\nfriction2=0.1\ngyro=0.8\nomega2=400");
}

TEST(cartesian_rods_keep_their_lengths_and_the_energy) {
    const Scene scene = check_scene("method=cartesian\nl1=1.5\nl2=0.5\nm2=3");
    const Run run = run_until(&scene, 60);
    const Planar *place = first(&run)->particles.place;
    assert_near(hypot(place[0].x, place[0].y), 1.5, 1e-14);
    assert_near(hypot(place[1].x - place[0].x, place[1].y - place[0].y), 0.5, 1e-14);
    assert_near(readings(&run, ROLE_A).pose.x2, place[1].x, 1e-12);
    assert_near(run.now.energy_error, 0, 1e-6);
}

TEST(cartesian_takes_a_new_length_in_mid_swing) {
    Scene scene = check_scene("twin=side\nnudge=0\ntwin_method=cartesian");
    Run run = run_until(&scene, 1);
    scene.l1 = 0.6;
    run_change(&run, &scene);
    run_to(&run, 2);
    assert_near(twin_gap(&run), 0, 1e-6);
}

TEST(hanging_bodies_pull_with_their_weights_and_standing_ones_push) {
    const Scene hanging = check_scene("bodies=rods\nm1=2\nm2=3\nl2=2\ntheta1=0\ntheta2=0");
    Run run = run_start(&hanging, false);
    assert_near(readings(&run, ROLE_A).tensions.upper, 5 * 9.81, 1e-12);
    assert_near(readings(&run, ROLE_A).tensions.lower, 3 * 9.81, 1e-12);
    const Scene standing = check_scene("m2=3\nl2=2\ntheta1=180\ntheta2=180\nmethod=cartesian");
    run = run_start(&standing, false);
    assert_near(cartesian_multipliers(run.pendulums, first(&run)).upper, -4 * 9.81, 1e-12);
    assert_near(cartesian_multipliers(run.pendulums, first(&run)).lower, -3 * 9.81 / 2, 1e-12);
}

TEST(virtual_work_is_the_fall_of_the_potential) {
    const Scene scene = check_scene("bodies=rods\nm1=2\nl2=0.7\nc1=0.3\ntheta1=50\ntheta2=-110");
    const Run run = run_start(&scene, false);
    const Pendulum *p = run.pendulums;
    const Joints torques = readings(&run, ROLE_A).torques;
    for (Turn turn = 0; turn < TURN_COUNT; turn++) {
        State less = first(&run)->state;
        State more = less;
        *(turn == TURN_UPPER ? &less.theta1 : &less.theta2) -= 1e-5;
        *(turn == TURN_UPPER ? &more.theta1 : &more.theta2) += 1e-5;
        const double fall =
            model_energy(&p->model, less).potential - model_energy(&p->model, more).potential;
        const double force = forces_virtual_work(&p->bodies, first(&run)->state, turn).force;
        assert_near(force, fall / 2e-5, 1e-8);
        assert_near(force, turn == TURN_UPPER ? torques.upper : torques.lower, 1e-12);
    }
}

TEST(gyro_changes_the_motion_and_not_the_energy) {
    const Scene scene = builtin("gyroscopic");
    const Run run = run_until(&scene, 5);
    const Energy a = readings(&run, ROLE_A).energy;
    const Energy b = readings(&run, ROLE_B).energy;
    assert_near(b.kinetic + b.potential, a.kinetic + a.potential, 1e-7);
    assert_true(twin_gap(&run) > radians(10));
}

TEST(damped_bars_give_the_figures_of_modelica) {
    // The Modelica Standard Library's reference result for Elementary.DoublePendulum.
    const Scene scene =
        check_scene("m1=13.86\nm2=13.86\nl1=0.5\nl2=0.5\nbodies=rods\ni1=0.292908\ni2=0."
                    "292908\nfriction1=0.1\ng=9.80665\ntheta1=90\ntheta2=90");
    const Run run = run_until(&scene, 3);
    assert_near(first(&run)->state.theta1, -0.747132, 1e-4);
    assert_near(first(&run)->state.theta2, -2.483624, 1e-4);
}

TEST(nothing_flips_without_the_energy_for_it) {
    // From rest, a flip needs k cos θ1 + cos θ2 < k − 1: k is 2 for points, and 3 for rods.
    uint64_t seed = 4;
    for (int k = 2; k <= 3; k++) {
        Scene scene = check_scene(k == 2 ? "bodies=points" : "bodies=rods");
        const Model model = setup_model(&scene);
        assert_near(model.d / model.e, k, 1e-15);
        for (int i = 0; i < 6; i++) {
            scene.theta2 = check_random(&seed, -170, 170);
            scene.theta1 = degrees(acos((k - 0.999 - cos(radians(scene.theta2))) / k));
            Run run = run_start(&scene, false);
            assert_near(run.energy_start, 2 * model.e, 0.002 * model.e);
            while (run.now.t < 10) {
                run_to(&run, run.now.t + 0.01);
                assert_true(fmax(fabs(first(&run)->state.theta1), fabs(first(&run)->state.theta2)) <
                            PI);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tensions_follow_the_independent_derivation),
        cmocka_unit_test(multipliers_follow_the_independent_derivation),
        cmocka_unit_test(two_coordinates_and_four_are_one_motion),
        cmocka_unit_test(cartesian_rods_keep_their_lengths_and_the_energy),
        cmocka_unit_test(cartesian_takes_a_new_length_in_mid_swing),
        cmocka_unit_test(hanging_bodies_pull_with_their_weights_and_standing_ones_push),
        cmocka_unit_test(virtual_work_is_the_fall_of_the_potential),
        cmocka_unit_test(gyro_changes_the_motion_and_not_the_energy),
        cmocka_unit_test(damped_bars_give_the_figures_of_modelica),
        cmocka_unit_test(nothing_flips_without_the_energy_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
