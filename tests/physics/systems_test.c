#include "fixture.h"

#include <string.h>

static const char *const scenes[] = {"simple", "coordinates", "small-angles", "bell", "trebuchet"};

TEST(a_copied_moment_repeats_the_motion_bit_for_bit) {
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = builtin(scenes[i]);
        Run run = run_until(&scene, 0.5);
        const Moment earlier = run.now;
        run_to(&run, 12);
        const Moment once = run.now;
        run.now = earlier;
        run_to(&run, 12);
        assert_memory_equal(once.motions, run.now.motions, sizeof once.motions);
    }
}

TEST(every_build_gives_the_same_bits_for_every_system_and_method) {
    // Pinned: it changes with the arithmetic, or with one of these scenes.
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = builtin(scenes[i]);
        const Run run = run_until(&scene, 20);
        uint64_t words[4];
        memcpy(words, &run.now.motions[run_has_twin(&run) ? ROLE_B : ROLE_A].state, sizeof words);
        for (int k = 0; k < COUNT_OF(words); k++) {
            hash = (hash ^ words[k]) * UINT64_C(0x100000001b3);
        }
    }
    assert_int_equal(hash, UINT64_C(0xe35afcb15dc2c958));
}

TEST(a_change_in_mid_swing_keeps_each_system_going) {
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Scene scene = builtin(scenes[i]);
        Run run = run_start(&scene, true);
        for (int k = 1; k < 20; k++) {
            run_to(&run, 0.6 * k);
            assert_near(run.now.energy_error, 0, 1e-6);
            const State before = first(&run)->state;
            scene.g *= 1.02;
            scene.l1 *= 0.99;
            run_change(&run, &scene);
            assert_near(state_separation(first(&run)->state, before), 0, 0);
        }
    }
}

TEST(impossible_scenes_name_their_cause) {
    static const char *const cases[][2] = {
        {"c1=0", "test:1: c1: the upper body has no inertia"},
        {"c2=0\ndt=0.001", "test:1: c2: the lower body has no inertia"},
        {"system=bell\ntheta2=141", "test:2: theta2: the clapper starts 21° from the bell"},
        {"system=bell\ntheta2=140\ntwin=side", "the twin: the clapper starts 20.001°"},
        {"bodies=rods\nmethod=cartesian", "test:2: method: cartesian moves point masses, not rods"},
        {"i2=1\ntwin=side\ntwin_method=cartesian", "test:3: twin_method: the twin: cartesian"},
        {"system=simple\nmethod=cartesian", "a simple pendulum has one"},
        {"system=simple\nc1=-1", "centre of mass below the pivot"},
        {"system=bell\nmethod=euler", "euler cannot locate the strikes of a bell"},
        {"c1=-2\nmethod=linear", "top-heavy"},
        {"view=modes\ng=0", "test:2: g: there are no normal modes without gravity"},
        {"view=modes\nc2=0\ni2=1", "does not pull the lower body back"},
        {"view=modes\nc1=-2", "does not pull the upper body back"},
        {"view=modes\nsystem=trebuchet\nc1=-1", "a trebuchet has no normal modes"},
        {"view=flipmap\nsystem=bell",
         "a flip map needs two freely swinging bodies, and this is a bell"},
        {"cloud=10\nsystem=simple", "test:1: cloud: a cloud is made of double pendulums"},
        {"system=trebuchet", "c1 must be negative"},
        {"system=trebuchet\nc1=-1\ng=0", "a trebuchet needs gravity"},
        {"system=trebuchet\nc1=-1\nbodies=rods", "test:3: bodies: a trebuchet's shot is a point"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Lesson lesson = {0};
        Error error;
        assert_false(lesson_parse(&lesson, cases[i][0], strlen(cases[i][0]), "test", NULL, &error));
        assert_int_equal(error.kind, ERROR_INPUT);
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_clapper_a_whole_turn_away_is_inside_its_bell) {
    const Scene scene = check_scene("system=bell\ntheta1=170\ntheta2=-170");
    assert_near(setup_start(&scene).theta2, radians(190), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copied_moment_repeats_the_motion_bit_for_bit),
        cmocka_unit_test(every_build_gives_the_same_bits_for_every_system_and_method),
        cmocka_unit_test(a_change_in_mid_swing_keeps_each_system_going),
        cmocka_unit_test(impossible_scenes_name_their_cause),
        cmocka_unit_test(a_clapper_a_whole_turn_away_is_inside_its_bell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
