// What the spring pendulum shows and measures: its modes, energies, section and twins.
#include "analysis/section.h"
#include "base/util.h"
#include "physics/fixture.h"
#include "physics/modes.h"
#include "physics/polar.h"
#include "scene/scene_check.h"

static Scene spring_with(const char *keys) {
    return check_scene(text_format("system=spring\n%s", keys).s);
}

// The largest share of the energy that the swing has within 20 s.
static double largest_swing_share(const Scene *scene) {
    Run run = run_start(scene, false);
    const Pendulum *pendulum = &run.pendulums[ROLE_A];
    const Modes modes = modes_of(pendulum);
    double largest = 0;
    for (int i = 0; i < 2000; i++) {
        double shares[MAX_COORDINATES];
        run_to(&run, 0.01 * i);
        assert_true(modes_shares(&modes, pendulum->coordinates, &motion_a(&run)->state, shares));
        largest = fmax(largest, shares[0]);
    }
    return largest;
}

TEST(it_trades_bouncing_for_swinging_only_at_three_weights_to_a_length) {
    static const double weights[] = {1.5, 3, 6};
    for (int i = 0; i < COUNT_OF(weights); i++) {
        Scene scene = spring_with("m1=0.5\nl1=0.8\ntheta1=0.5");
        scene.stiffness = weights[i] * scene.mass[0] * scene.g / scene.length[0];
        scene.stretch = scene.length[0] / weights[i] + 0.15;
        const double share = largest_swing_share(&scene);
        assert_true(weights[i] == 3 ? share > 0.98 : share < 0.02);
    }
}

TEST(a_start_in_a_mode_comes_back_after_its_period) {
    Scene scene = spring_with("m1=2\nl1=0.7\nstiffness=90\ndt=1e-4");
    const Pendulum pendulum = scene_build_model(&scene);
    const Modes modes = modes_of(&pendulum);
    const double hanging = 0.7 + 2 * 9.81 / 90;
    assert_near(modes.mode[0].omega, sqrt(9.81 / hanging), 1e-12);
    assert_near(modes.mode[1].omega, sqrt(45), 1e-12);
    for (int mode = 0; mode < POLAR_COORDINATES; mode++) {
        const double shares[MAX_COORDINATES] = {mode == 0, mode == 1};
        const State start = modes_start(&modes, shares, 1e-3);
        assert_near(start.q[POLAR_ANGLE], 1e-3 * shares[0], 1e-15);
        assert_near(start.q[POLAR_LENGTH], hanging * (1 + 1e-3 * shares[1]), 1e-15);
        scene_build_set_start(&scene, &start);
        Run run = run_until(&scene, modes.mode[mode].period / 2);
        assert_near(state_gap(pendulum.coordinates, &start, &motion_a(&run)->state),
                    2e-3 * hanging / 0.7, 1e-5);
        run_to(&run, modes.mode[mode].period);
        assert_near(state_gap(pendulum.coordinates, &start, &motion_a(&run)->state), 0, 1e-5);
    }
}

TEST(the_parts_of_its_energy_add_up_and_one_is_the_springs_own) {
    const Scene scene = spring_with("m1=0.6\ntheta1=100\nstretch=0.4\nfriction1=0.1");
    Run run = run_start(&scene, false);
    for (int i = 0; i < 50; i++) {
        run_to(&run, 0.13 * i);
        const Motion *motion = motion_a(&run);
        const EnergyParts energy = pendulum_energy_parts(&run.pendulums[ROLE_A], motion, run.now.t);
        const double stretch = motion->state.q[POLAR_LENGTH] - 1;
        double total = 0;
        for (int part = 0; part < energy.count; part++) {
            total += energy.parts[part].value;
        }
        assert_int_equal(energy.parts[1].kind, ENERGY_ELASTIC);
        assert_near(energy.parts[1].value, 0.5 * 29.43 * stretch * stretch, 1e-12);
        assert_near(total, run.energy_start, 1e-7);
        assert_true(energy.parts[0].value >= energy.lowest);
    }
}

TEST(every_orbit_of_its_section_starts_on_it_with_the_scenes_energy) {
    // The second has the energy to reach the pivot.
    static const char *const starts[] = {"theta1=40\nstretch=0.5", "theta1=40\nstretch=2.5"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        Scene scene = spring_with(starts[i]);
        const EnergyShell shell = section_shell(&scene);
        assert_near(shell.rest, 4.0 / 3, 1e-15);
        assert_true((shell.low == 0) == (i == 1));
        for (size_t orbit = 1; orbit < (size_t)scene.orbits; orbit++) {
            const Scene own = section_scene(&scene, orbit);
            const State start = scene_build_start(&own);
            assert_true(section_contains(&start) && start.q[POLAR_LENGTH] > 0);
            assert_near(section_shell(&own).energy, shell.energy, 1e-9 * shell.energy);
        }
        assert_false(section_start_at(&scene, -0.01, 0));
        assert_true(section_start_at(&scene, 1.2, -0.7));
        assert_near(scene.stretch, 0.2, 1e-15);
        assert_near(scene.stretch_rate, -0.7, 1e-15);
        section_start_with(&scene, 3);
        assert_near(section_shell(&scene).energy, 3, 1e-12);
    }
}

TEST(twins_part_by_their_distance_and_not_by_their_angles_at_the_pivot) {
    const Scene through =
        spring_with("theta1=0\nstretch=2\ntwin=overlay\nnudge_in=stretch\nnudge=0.003\ndt=1e-4");
    Run run = run_start(&through, false);
    bool were_opposite = false;
    while (run.now.t < 1) {
        assert_true(run_advance(&run, run.now.ticks + 1));
        were_opposite = were_opposite || run.now.motions[ROLE_A].state.q[POLAR_ANGLE] !=
                                             run.now.motions[ROLE_B].state.q[POLAR_ANGLE];
    }
    assert_true(were_opposite);
    assert_true(isinf(run.now.parted));

    const Scene stiffer = spring_with("l1=0.5\ntheta1=0\ntwin=side\nnudge_in=stiffness\nnudge=0.1");
    run = run_start(&stiffer, false);
    while (isinf(run.now.parted) && run.now.t < 10) {
        assert_true(run_advance(&run, run.now.ticks + 1));
    }
    const double apart =
        readings_now(&run, ROLE_A).pose.place[0].y - readings_now(&run, ROLE_B).pose.place[0].y;
    assert_near(fabs(apart), 0.5 * radians(1), 1e-4);
}

TEST(a_state_between_two_goes_straight_past_the_pivot) {
    const Scene scene = spring_with("");
    const Coordinates coordinates = scene_build_model(&scene).coordinates;
    State ends[2];
    for (int i = 0; i < 2; i++) {
        // Upward at 5 m/s, a millimetre to the right of it.
        const double y = i == 0 ? -0.02 : 0.03;
        const double r = hypot(1e-3, y);
        ends[i] = (State){.q = {4 * PI + atan2(1e-3, -y), r}, .v = {5e-3 / (r * r), 5 * y / r}};
    }
    const State level = state_between(coordinates, &ends[0], &ends[1], 0.01, 0.4);
    assert_near(level.q[POLAR_ANGLE], 4.5 * PI, 1e-9);
    assert_near(level.q[POLAR_LENGTH], 1e-3, 1e-12);
    assert_near(level.v[POLAR_ANGLE], 5000, 1e-5);
}

static void check_refusal(const Scene *scene, Key key, const char *words) {
    Key blamed = 0;
    Error error;
    assert_false(scene_check(scene, &blamed, &error));
    assert_int_equal(blamed, key);
    assert_contains(error.message, words);
}

TEST(it_refuses_what_a_spring_cannot_be) {
    const Scene usual = spring_with("l1=0.5");
    Scene scene = usual;
    scene.stretch = -0.5;
    check_refusal(&scene, KEY_STRETCH, "above -0.5 m");
    scene = usual;
    scene.bodies = BODIES_RODS;
    check_refusal(&scene, KEY_BODIES, "point mass");
    scene = usual;
    scene.inertia[0] = 0.1;
    check_refusal(&scene, KEY_I1, "point mass");
    scene = usual;
    scene.method = METHOD_LINEAR;
    check_refusal(&scene, KEY_METHOD, "rk4, half-step or euler");
}

TEST(a_squeezed_spring_that_is_shortened_keeps_some_length) {
    const Scene before = spring_with("stretch=-0.5");
    Scene scene = before;
    scene.length[0] = 0.4;
    scene_build_follow_edit(&scene, &before);
    assert_near(scene_build_start(&scene).q[POLAR_LENGTH], 0.04, 1e-12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_trades_bouncing_for_swinging_only_at_three_weights_to_a_length),
        cmocka_unit_test(a_start_in_a_mode_comes_back_after_its_period),
        cmocka_unit_test(the_parts_of_its_energy_add_up_and_one_is_the_springs_own),
        cmocka_unit_test(every_orbit_of_its_section_starts_on_it_with_the_scenes_energy),
        cmocka_unit_test(twins_part_by_their_distance_and_not_by_their_angles_at_the_pivot),
        cmocka_unit_test(a_state_between_two_goes_straight_past_the_pivot),
        cmocka_unit_test(it_refuses_what_a_spring_cannot_be),
        cmocka_unit_test(a_squeezed_spring_that_is_shortened_keeps_some_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
