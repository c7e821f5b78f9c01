// The double pendulum: its tensions, its forces and its energy.
#include "physics/fixture.h"
#include "physics/methods/cartesian.h"
#include "support/table.h"

static void check_tensions(Method method) {
    Table table = table_reference("points.csv");
    for (int row = 0; row < table.rows; row++) {
        Scene scene = table_scene(&table, row);
        scene.method = method;
        const Run run = run_until(&scene, table_number(&table, row, "t_s"));
        const LinkPair expected = {table_number(&table, row, "tension1_N"),
                                   table_number(&table, row, "tension2_N")};
        const double tolerance = 1e-5 * fmax(fabs(expected.upper), fabs(expected.lower));
        assert_near(readings_now(&run, ROLE_A).tensions[0], expected.upper, tolerance);
        assert_near(readings_now(&run, ROLE_A).tensions[1], expected.lower, tolerance);
        assert_near(motion_a(&run)->state.q[0], table_number(&table, row, "theta1_rad"), 1e-6);
        assert_near(motion_a(&run)->state.q[1], table_number(&table, row, "theta2_rad"), 1e-6);
    }
    table_destroy(&table);
}

TEST(tensions_follow_the_independent_derivation) {
    check_tensions(METHOD_RK4);
}

TEST(multipliers_follow_the_independent_derivation) {
    check_tensions(METHOD_CARTESIAN);
}

TEST(hanging_bodies_pull_with_their_weights_and_standing_ones_push) {
    const Scene hanging = check_scene("bodies=rods\nm1=2\nm2=3\nl2=2\ntheta1=0\ntheta2=0");
    Run run = run_start(&hanging, false);
    assert_near(readings_now(&run, ROLE_A).tensions[0], 5 * 9.81, 1e-12);
    assert_near(readings_now(&run, ROLE_A).tensions[1], 3 * 9.81, 1e-12);
    const Scene standing = check_scene("m2=3\nl2=2\ntheta1=180\ntheta2=180\nmethod=cartesian");
    run = run_start(&standing, false);
    assert_near(cartesian_multipliers(&run.pendulums[ROLE_A], motion_a(&run), 0).upper, -4 * 9.81,
                1e-12);
    assert_near(cartesian_multipliers(&run.pendulums[ROLE_A], motion_a(&run), 0).lower,
                -3 * 9.81 / 2, 1e-12);
}

TEST(virtual_work_is_the_fall_of_the_potential) {
    const Scene scene = check_scene("bodies=rods\nm1=2\nl2=0.7\nc1=0.3\ntheta1=50\ntheta2=-110");
    const Run run = run_start(&scene, false);
    const Pendulum *p = &run.pendulums[ROLE_A];
    const State *state = &motion_a(&run)->state;
    for (int body = 0; body < 2; body++) {
        State less = *state;
        State more = *state;
        less.q[body] -= 1e-5;
        more.q[body] += 1e-5;
        const double fall =
            pendulum_start_energy(p, &less).potential - pendulum_start_energy(p, &more).potential;
        const double force = bodies_virtual_work(&p->bodies, 2, state, body).force;
        assert_near(force, fall / 2e-5, 1e-8);
        assert_near(force, readings_now(&run, ROLE_A).forces[body], 1e-12);
    }
}

TEST(gyro_changes_the_motion_and_not_the_energy) {
    const Scene scene = builtin_scene("gyroscopic");
    const Run run = run_until(&scene, 5);
    const Energy a = readings_now(&run, ROLE_A).energy;
    const Energy b = readings_now(&run, ROLE_B).energy;
    assert_near(b.kinetic + b.potential, a.kinetic + a.potential, 1e-7);
    assert_true(twin_angle_difference(&run) > radians(10));
}

TEST(damped_bars_give_the_figures_of_modelica) {
    // The Modelica Standard Library's reference result for Elementary.DoublePendulum.
    const Scene scene = check_scene("m1=13.86\nm2=13.86\nl1=0.5\nl2=0.5\nbodies=rods\ni1=0.292908\n"
                                    "i2=0.292908\nfriction1=0.1\ng=9.80665\ntheta1=90\ntheta2=90");
    const Run run = run_until(&scene, 3);
    assert_near(motion_a(&run)->state.q[0], -0.747132, 1e-4);
    assert_near(motion_a(&run)->state.q[1], -2.483624, 1e-4);
}

TEST(nothing_flips_without_the_energy_for_it) {
    // From rest, a flip needs k cos θ1 + cos θ2 < k − 1: k is 2 for points, and 3 for rods.
    uint64_t seed = 4;
    for (int k = 2; k <= 3; k++) {
        Scene scene = check_scene(k == 2 ? "bodies=points" : "bodies=rods");
        const TwoLinkModel model = scene_build_model(&scene).constants.two_link;
        assert_near(model.d / model.e, k, 1e-15);
        for (int i = 0; i < 6; i++) {
            scene.theta[1] = check_random(&seed, -170, 170);
            scene.theta[0] = degrees(acos((k - 0.999 - cos(radians(scene.theta[1]))) / k));
            Run run = run_start(&scene, false);
            assert_near(run.energy_start, 2 * model.e, 0.002 * model.e);
            while (run.now.t < 10) {
                run_to(&run, run.now.t + 0.01);
                assert_true(
                    fmax(fabs(motion_a(&run)->state.q[0]), fabs(motion_a(&run)->state.q[1])) < PI);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tensions_follow_the_independent_derivation),
        cmocka_unit_test(multipliers_follow_the_independent_derivation),
        cmocka_unit_test(hanging_bodies_pull_with_their_weights_and_standing_ones_push),
        cmocka_unit_test(virtual_work_is_the_fall_of_the_potential),
        cmocka_unit_test(gyro_changes_the_motion_and_not_the_energy),
        cmocka_unit_test(damped_bars_give_the_figures_of_modelica),
        cmocka_unit_test(nothing_flips_without_the_energy_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
