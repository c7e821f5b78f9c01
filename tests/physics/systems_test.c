// What must hold for every system and method.
#include "physics/fixture.h"
#include "physics/methods/method.h"
#include "physics/methods/rk4.h"
#include "scene/systems/table.h"

static const char *const scenes[] = {"simple",    "coordinates", "small-angles", "bell",
                                     "trebuchet", "spring",      "triple"};

TEST(a_copied_moment_repeats_the_motion_bit_for_bit) {
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = builtin_scene(scenes[i]);
        Run run = run_until(&scene, 0.5);
        const Moment earlier = run.now;
        run_to(&run, 12);
        const Moment once = run.now;
        run.now = earlier;
        run_to(&run, 12);
        assert_memory_equal(once.motions, run.now.motions, sizeof once.motions);
    }
}

TEST(a_change_in_mid_swing_keeps_each_system_going) {
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Scene scene = builtin_scene(scenes[i]);
        Run run = run_start(&scene, true);
        for (int k = 1; k < 20; k++) {
            run_to(&run, 0.6 * k);
            assert_near(run.now.energy_error, 0, 1e-6);
            const State before = motion_a(&run)->state;
            scene.g *= 1.02;
            scene.length[0] *= 0.99;
            run_change(&run, &scene);
            assert_near(two_link_separation(&motion_a(&run)->state, &before), 0, 0);
        }
    }
}

// The built-in scene that has a system's name, or else the defaults with that system.
static Scene scene_of(System system) {
    const char *name = system_words[system].name;
    if (scene_load_builtin(name)) {
        return builtin_scene(name);
    }
    return check_scene(text_format("system=%s", name).s);
}

static Pendulum pendulum_of(const Scene *scene) {
    const State start = scene_build_start(scene);
    return scene_build_pendulum(scene, &start);
}

static State random_state(const Pendulum *pendulum, uint64_t *seed) {
    State state = {0};
    for (int i = 0; i < pendulum->coordinates.count; i++) {
        state.q[i] = check_random(seed, -4, 4);
        state.v[i] = check_random(seed, -4, 4);
    }
    return state;
}

static void check_fast_rk4(const Scene *scene, uint64_t *seed) {
    const Pendulum fast = pendulum_of(scene);
    SystemType without_rk4 = *fast.system;
    without_rk4.rk4 = NULL;
    Pendulum general = fast;
    general.system = &without_rk4;
    for (int i = 0; i < 1000; i++) {
        const double t = check_random(seed, 0, 10);
        const double dt = check_random(seed, -0.02, 0.02); // events are found by steps of any size
        State fast_state = random_state(&fast, seed);
        State general_state = fast_state;
        const EnergyFlow fast_flow = fast.system->rk4(&fast, &fast_state, t, dt);
        const EnergyFlow general_flow = rk4_advance(&general, &general_state, t, dt);
        assert_memory_equal(&fast_state, &general_state, sizeof fast_state);
        // By value: the sign of a zero is lost when it is added to the total.
        assert_near(fast_flow.heat, general_flow.heat, 0);
        assert_near(fast_flow.work, general_flow.work, 0);
    }
}

TEST(a_fast_rk4_gives_the_bits_of_the_general_one) {
    uint64_t seed = 9;
    int checked = 0;
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        Scene scene = scene_of(system);
        const Pendulum pendulum = pendulum_of(&scene);
        // Polar coordinates have a step of their own, which spring_step_test.c checks.
        if (pendulum.system->rk4 && !pendulum_has_length(&pendulum)) {
            check_fast_rk4(&scene, &seed);
            scene.friction1 = 0.3;
            scene.friction2 = 0.1;
            scene.gyro = 0.8;
            check_fast_rk4(&scene, &seed);
            if ((scene_system(system)->physics->traits & TRAIT_DRIVE) != 0) {
                scene.drive_torque = 2;
                scene.shake_x = 0.03;
                scene.shake_y = -0.05;
                check_fast_rk4(&scene, &seed);
            }
            checked++;
        }
    }
    assert_true(checked > 0);
}

TEST(every_row_of_the_system_table_is_complete) {
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        const SceneSystem *row = scene_system(system);
        assert_true(system_words[system].name && row && row->noun);
        const Scene scene = scene_of(system);
        assert_in_range(scene_build_body_count(&scene), 1, SCENE_BODIES);
        const SystemType *physics = row->physics;
        assert_true(physics->prepare && physics->rates && physics->begin && physics->step);
        assert_true(physics->auto_step && physics->energy_scale && physics->energy);
        assert_true(physics->pose && physics->read);
        assert_in_range(physics->memory_size, 0, sizeof(SystemMemory));
    }
}

TEST(every_system_names_each_of_its_coordinates) {
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        const Scene scene = scene_of(system);
        assert_int_equal(scene.system, system);
        const Pendulum pendulum = pendulum_of(&scene);
        assert_ptr_equal(pendulum.system, scene_system(system)->physics);
        assert_int_equal(pendulum.bodies.count, scene_build_body_count(&scene));
        assert_in_range(pendulum.coordinates.count, pendulum.bodies.count, MAX_COORDINATES);
        for (int i = 0; i < pendulum.coordinates.count; i++) {
            const Coordinate *coordinate = &pendulum.coordinates.list[i];
            assert_non_null(coordinate->force_column);
            for (VariableKind kind = 0; kind < VARIABLE_KINDS; kind++) {
                assert_true(coordinate->symbols[kind] && coordinate->units[kind] &&
                            coordinate->columns[kind]);
            }
        }
    }
}

TEST(each_trait_comes_with_what_it_needs) {
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        Scene scene = scene_of(system);
        scene.links = 2; // only then has a chain a section
        const Pendulum p = pendulum_of(&scene);
        assert_int_equal(pendulum_has(&p, TRAIT_MODES), p.system->modes != NULL);
        assert_int_equal(pendulum_has(&p, TRAIT_CHAOS), p.system->tangent != NULL);
        assert_int_equal(pendulum_has(&p, TRAIT_SECTION), p.system->section != NULL);
        assert_int_equal(pendulum_has(&p, TRAIT_EVENTS), scene_system(system)->events != NULL);
        if (p.system->strikes) {
            assert_true(pendulum_has(&p, TRAIT_EVENTS));
        }
        if (pendulum_has(&p, TRAIT_EVENTS) || p.system->memory_size > 0) {
            assert_true(p.system->step != method_step);
        }
        if (pendulum_has(&p, TRAIT_FLIPS)) {
            assert_true(p.coordinates.count >= 2);
            assert_true(p.coordinates.list[0].is_angle && p.coordinates.list[1].is_angle);
        }
    }
}

static State mirrored(const Pendulum *pendulum, State state) {
    for (int i = 0; i < pendulum->coordinates.count; i++) {
        if (pendulum->coordinates.list[i].is_angle) {
            state.q[i] = -state.q[i];
            state.v[i] = -state.v[i];
        }
    }
    return state;
}

static State state_after_ten_seconds(const Pendulum *pendulum, State start) {
    Run run = run_start_with(pendulum, &start, 1, false);
    run_to(&run, 10);
    return motion_a(&run)->state;
}

TEST(a_system_with_the_mirror_trait_mirrors_every_bit) {
    int checked = 0;
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        Scene scene = scene_of(system);
        scene.friction1 = 0.01;
        const Pendulum p = pendulum_of(&scene);
        if (pendulum_has(&p, TRAIT_MIRROR)) {
            const State start = scene_build_start(&scene);
            const State expected = mirrored(&p, state_after_ten_seconds(&p, start));
            const State actual = state_after_ten_seconds(&p, mirrored(&p, start));
            assert_near(state_separation(p.coordinates, &actual, &expected), 0, 0);
            checked++;
        }
    }
    assert_true(checked > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copied_moment_repeats_the_motion_bit_for_bit),
        cmocka_unit_test(a_change_in_mid_swing_keeps_each_system_going),
        cmocka_unit_test(a_fast_rk4_gives_the_bits_of_the_general_one),
        cmocka_unit_test(every_row_of_the_system_table_is_complete),
        cmocka_unit_test(every_system_names_each_of_its_coordinates),
        cmocka_unit_test(each_trait_comes_with_what_it_needs),
        cmocka_unit_test(a_system_with_the_mirror_trait_mirrors_every_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
