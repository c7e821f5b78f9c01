// Normal modes, against closed forms and the full motion.
#include "physics/modes.h"

#include "physics/fixture.h"

TEST(equal_masses_and_lengths_have_the_textbook_modes) {
    const Scene scene = check_scene("l1=0.5\nl2=0.5");
    const Pendulum pendulum = scene_build_model(&scene);
    const Modes modes = modes_of(&pendulum);
    assert_near(modes.mode[0].omega, sqrt((2 - sqrt(2)) * 9.81 / 0.5), 1e-14);
    assert_near(modes.mode[1].omega, sqrt((2 + sqrt(2)) * 9.81 / 0.5), 1e-14);
    assert_near(modes.mode[0].shape[1], sqrt(2), 1e-15);
    assert_near(modes.mode[1].shape[1], -sqrt(2), 1e-15);
    assert_near(modes.mode[0].period * modes.mode[0].omega, 2 * PI, 1e-14);
    assert_near(modes.beat_period, 2 * PI / (modes.mode[1].omega - modes.mode[0].omega), 1e-14);
}

TEST(the_golden_scene_has_golden_frequencies) {
    const Scene scene = builtin_scene("golden");
    const Pendulum pendulum = scene_build_model(&scene);
    const TwoLinkModel m = pendulum.constants.two_link;
    const double golden = (1 + sqrt(5)) / 2;
    assert_true(m.a == 8 && m.c == 2 && m.b == 1 && m.d == 4 * 9.81 && m.e == 9.81);
    assert_near(modes_of(&pendulum).mode[0].omega, sqrt(9.81) / golden, 1e-14);
    assert_near(modes_of(&pendulum).mode[1].omega, sqrt(9.81) * golden, 1e-14);
}

TEST(modes_solve_their_equations_for_extreme_bodies) {
    uint64_t seed = 2;
    for (int i = 0; i < 500; i++) {
        Scene scene = check_scene(i % 2 ? "bodies=rods" : "bodies=points");
        scene.mass[0] = pow(10, check_random(&seed, -3, 5));
        scene.mass[1] = pow(10, check_random(&seed, -3, 5));
        scene.length[0] = pow(10, check_random(&seed, -2, 2));
        scene.length[1] = pow(10, check_random(&seed, -2, 2));
        const Pendulum pendulum = scene_build_model(&scene);
        const TwoLinkModel m = pendulum.constants.two_link;
        const Modes modes = modes_of(&pendulum);
        assert_true(modes.mode[0].omega < modes.mode[1].omega);
        assert_int_equal(modes.count, 2);
        for (int k = 0; k < modes.count; k++) {
            assert_near(modes.mode[k].shape[0], 1, 0);
            const double r = modes.mode[k].shape[1];
            const double square = modes.mode[k].omega * modes.mode[k].omega;
            assert_near(square * (m.a + m.c * r), m.d, 1e-13 * square * (m.a + m.c * fabs(r)));
            assert_near(square * (m.c + m.b * r), m.e * r, 1e-13 * square * (m.c + m.b * fabs(r)));
        }
    }
}

TEST(a_start_keeps_its_share_of_energy_in_each_mode) {
    Scene scene = check_scene("bodies=rods\nm1=3\nl2=0.6");
    const Pendulum pendulum = scene_build_model(&scene);
    const Modes modes = modes_of(&pendulum);
    for (int i = 0; i <= 4; i++) {
        const double shares[MAX_COORDINATES] = {1 - i / 4.0, i / 4.0};
        const State start = modes_start(&modes, shares, 1e-4);
        scene.theta[0] = degrees(start.q[0]);
        scene.theta[1] = degrees(start.q[1]);
        const Run run = run_until(&scene, 3.3);
        for (int mode = 0; mode < modes.count; mode++) {
            const double energy =
                modes_energy(&modes, pendulum.coordinates, mode, &motion_a(&run)->state);
            assert_near(energy / run.energy_start, shares[mode], 1e-6);
        }
    }
}

TEST(an_equal_mix_on_equal_rods_leaves_the_lower_one_hanging_exactly) {
    // The ratios are then equal and opposite, whatever the masses.
    static const char *const scenes[] = {"chaos", "beats", "whip"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = builtin_scene(scenes[i]);
        const Pendulum pendulum = scene_build_model(&scene);
        const Modes modes = modes_of(&pendulum);
        const State start = modes_small_start(&modes, (double[MAX_COORDINATES]){0.5, 0.5});
        assert_true(start.q[0] > 0);
        assert_near(start.q[1], 0, 0);
    }
}

TEST(in_beats_the_heavy_bob_hands_over_its_energy) {
    const Scene scene = builtin_scene("beats");
    const Pendulum pendulum = scene_build_model(&scene);
    const Run run = run_until(&scene, modes_of(&pendulum).beat_period / 2);
    const State s = motion_a(&run)->state;
    const TwoLinkModel model = pendulum.constants.two_link;
    const double upper = 0.5 * (model.a * s.v[0] * s.v[0] + model.d * s.q[0] * s.q[0]);
    assert_near(upper / run.energy_start, 0, 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_masses_and_lengths_have_the_textbook_modes),
        cmocka_unit_test(the_golden_scene_has_golden_frequencies),
        cmocka_unit_test(modes_solve_their_equations_for_extreme_bodies),
        cmocka_unit_test(a_start_keeps_its_share_of_energy_in_each_mode),
        cmocka_unit_test(an_equal_mix_on_equal_rods_leaves_the_lower_one_hanging_exactly),
        cmocka_unit_test(in_beats_the_heavy_bob_hands_over_its_energy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
