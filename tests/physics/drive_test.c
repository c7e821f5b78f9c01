// The simple and double pendulums under a drive.
#include "physics/fixture.h"
#include "physics/reference_rows.h"
#include "physics/tangent.h"
#include "scene/scene_check.h"
#include "sim/experiment.h"

TEST(driven_motions_match_the_reference) {
    assert_int_equal(check_reference_rows("drive_frequency"), 12);
}

static bool chance(uint64_t *seed, double probability) {
    return check_random(seed, 0, 1) < probability;
}

// Evenly along the slider, which goes by ratios where it has no step.
static void slide(Scene *scene, Key key, uint64_t *seed) {
    const Slider slider = key_row(key)->slider;
    key_set(scene, key,
            slider.step > 0 ? check_random(seed, slider.low, slider.high)
                            : exp(check_random(seed, log(slider.low), log(slider.high))));
}

static Scene random_scene(uint64_t *seed, const char *system) {
    static const Key always[] = {KEY_M1,         KEY_M2, KEY_L1, KEY_L2, KEY_G, KEY_DRIVE_FREQUENCY,
                                 KEY_DRIVE_PHASE};
    static const Key sometimes[] = {KEY_THETA1,       KEY_THETA2,    KEY_OMEGA1,
                                    KEY_OMEGA2,       KEY_FRICTION1, KEY_FRICTION2,
                                    KEY_DRIVE_TORQUE, KEY_SHAKE_X,   KEY_SHAKE_Y};
    Scene scene = scene_with(text_format("system=%s theta1=0 theta2=0", system).s);
    scene.bodies = chance(seed, 0.5) ? BODIES_POINTS : BODIES_RODS;
    for (int i = 0; i < COUNT_OF(always); i++) {
        slide(&scene, always[i], seed);
    }
    for (int i = 0; i < COUNT_OF(sometimes); i++) {
        if (chance(seed, 0.5)) {
            slide(&scene, sometimes[i], seed);
        }
    }
    return scene;
}

// Scenes whose minute takes more steps than a test can afford are left out.
static void check_books(const char *system, int count, double shortest_step) {
    uint64_t seed = 3;
    double worst = 0;
    while (count > 0) {
        const Scene scene = random_scene(&seed, system);
        Key blamed = 0;
        Error error;
        if (!scene_check(&scene, &blamed, &error)) {
            continue;
        }
        Run run = run_start(&scene, false);
        if (run_is_driven(&run) && run.tick >= shortest_step) {
            run_to(&run, 60);
            worst = fmax(worst, run.now.energy_error);
            count--;
        }
    }
    print_message("%s: the books are off by at most %.2g\n", system, worst);
    assert_near(worst, 0, 1e-5);
}

TEST(the_books_balance_for_a_minute_across_the_sliders) {
    check_books("simple", 24, 1e-4);
    check_books("double", 16, 1e-4);
}

TEST(a_fast_shake_holds_two_links_upright_without_a_needlessly_short_step) {
    const Scene scene =
        scene_with("l1=0.2 l2=0.2 theta1=170 theta2=165 shake_y=0.015 drive_frequency=45");
    const Run run = run_until(&scene, 10);
    assert_true(run.tick > 5e-5);
    assert_near(motion_a(&run)->state.q[0], PI, 0.5);
    assert_near(run.now.energy_error, 0, 1e-6);
}

TEST(the_energy_error_is_the_largest_drift_over_the_largest_energy) {
    const Scene scene = scene_with("system=simple theta1=0 drive_torque=2 drive_frequency=0.5 "
                                   "drive_phase=90 friction1=0.3 dt=0.01");
    Run run = run_start(&scene, false);
    double largest = 0;
    double drift = 0;
    for (int tick = 1; tick <= 2000; tick++) {
        assert_true(run_advance(&run, tick));
        const Motion *motion = motion_a(&run);
        const Energy energy = pendulum_energy(&run.pendulums[ROLE_A], motion);
        const double total = energy.kinetic + energy.potential;
        largest = fmax(largest, total);
        drift = fmax(drift, fabs(total + motion->heat - motion->work));
        assert_true(run.now.energy_error < RUN_ENERGY_WARNING);
    }
    assert_true(drift > 0 && motion_a(&run)->work > 10);
    assert_near(run.now.energy_error, drift / largest, 1e-6 * drift / largest);
}

static bool stays_upright(double amplitude) {
    Scene scene = scene_with("system=simple l1=1 theta1=179.5 drive_frequency=40 drive_phase=0");
    scene.shake_y = amplitude;
    Run run = run_start(&scene, false);
    for (int tenths = 1; tenths <= 100; tenths++) {
        run_to(&run, 0.1 * tenths);
        if (fabs(motion_a(&run)->state.q[0] - PI) > radians(2)) {
            return false;
        }
    }
    return true;
}

TEST(a_shaken_pivot_holds_the_pendulum_upright_from_kapitzas_threshold) {
    double falls = 0.002;
    double stands = 0.1;
    assert_true(stays_upright(stands) && !stays_upright(falls));
    for (int i = 0; i < 12; i++) {
        const double middle = 0.5 * (falls + stands);
        *(stays_upright(middle) ? &stands : &falls) = middle;
    }
    const double expected = sqrt(2 * 9.81) / (2 * PI * 40);
    print_message("upright from %.5f m, and by the formula from %.5f m\n", stands, expected);
    assert_near(stands, expected, 0.03 * expected);
}

#define SHAKEN "drive_torque=1.5 shake_x=0.04 shake_y=0.07 drive_frequency=0.8 drive_phase=20"

TEST(the_other_methods_follow_the_drive) {
    static const struct {
        const char *keys;
        double tolerance; // rad
    } cases[] = {
        {SHAKEN " theta1=50 theta2=-20 friction1=0.2 twin_method=cartesian", 1e-8},
        {SHAKEN " theta1=50 theta2=-20 dt=1e-5 twin_method=euler", 1e-3},
        {"drive_torque=0.002 shake_x=0.0001 shake_y=0.05 theta1=0.1 theta2=0 friction1=0.2 "
         "friction2=0.1 twin_method=linear",
         1e-7},
        {"system=simple drive_torque=0.002 shake_y=0.05 theta1=0.1 friction1=0.2 "
         "twin_method=linear",
         1e-7},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Scene scene = scene_with(text_format("%s twin=side nudge=0", cases[i].keys).s);
        const Run run = run_until(&scene, 2);
        const Motion *b = &run.now.motions[ROLE_B];
        assert_near(twin_angle_difference(&run), 0, cases[i].tolerance);
        assert_near(b->work, motion_a(&run)->work, 2e-3 * fabs(b->work));
        assert_near(b->heat, motion_a(&run)->heat, 2e-3 * b->heat);
        assert_near(readings_now(&run, ROLE_B).tensions[0], readings_now(&run, ROLE_A).tensions[0],
                    100 * cases[i].tolerance);
    }
}

TEST(weights_and_pulls_give_the_accelerations_in_the_room) {
    const Scene scene = scene_with("m2=2 l2=0.6 shake_x=0.1 shake_y=0.05 drive_frequency=3");
    const Run run = run_until(&scene, 0.77);
    const Pendulum *pendulum = &run.pendulums[ROLE_A];
    const Readings readings = readings_now(&run, ROLE_A);
    const double *angles = motion_a(&run)->state.q;
    Planar centres[MAX_BODIES];
    pendulum_centre_accelerations(pendulum, motion_a(&run), &readings, centres);
    for (int body = 0; body < 2; body++) {
        const Planar in_room =
            planar_moved(centres[body], drive_pivot_acceleration(&pendulum->drive, run.now.t), 1);
        Planar force = {0, -scene.mass[body] * scene.g};
        force = planar_moved(force, planar_rod(readings.tensions[body], angles[body]), -1);
        force = planar_moved(force, planar_rod(readings.tensions[body + 1], angles[body + 1]), 1);
        assert_near(scene.mass[body] * in_room.x, force.x, 1e-8);
        assert_near(scene.mass[body] * in_room.y, force.y, 1e-8);
    }
}

static State moved(State state, const State *by, double factor) {
    for (int i = 0; i < MAX_COORDINATES; i++) {
        state.q[i] += factor * by->q[i];
        state.v[i] += factor * by->v[i];
    }
    return state;
}

static Motion motion_after(const Pendulum *pendulum, State start, double t) {
    Run run = run_start_with(pendulum, &start, 1, false);
    run_to(&run, t);
    return *motion_a(&run);
}

TEST(tangent_vectors_follow_nearby_driven_motions) {
    static const char *const systems[] = {"simple", "double"};
    for (int i = 0; i < COUNT_OF(systems); i++) {
        const Scene scene =
            scene_with(text_format(SHAKEN " friction1=0.2 system=%s", systems[i]).s);
        const State start = scene_build_start(&scene);
        const Pendulum p = scene_build_pendulum(&scene, &start);
        Tangent first = {.state = start};
        p.system->tangent->start(&p, 3, &first);
        Tangent tangent = first;
        for (int step = 0; step < lround(1 / p.dt); step++) {
            p.system->tangent->step(&p, &tangent, step * p.dt);
        }
        const Motion own = motion_after(&p, start, 1);
        assert_memory_equal(&tangent.state, &own.state, sizeof(State));
        assert_near(tangent.work, own.work, 0);
        for (int k = 0; k < 2 * p.coordinates.count; k++) {
            const double small = 1e-6;
            const State more = motion_after(&p, moved(start, &first.vectors[k], small), 1).state;
            const State less = motion_after(&p, moved(start, &first.vectors[k], -small), 1).state;
            const State foretold = moved(less, &tangent.vectors[k], 2 * small);
            assert_near(state_separation(p.coordinates, &foretold, &more), 0, 1e-5 * small);
        }
    }
}

TEST(a_change_of_frequency_keeps_the_phase_of_every_role) {
    Scene scene = scene_with(SHAKEN " theta1=20 theta2=10 twin=side");
    Experiment *experiment = experiment_create(&scene);
    const Run *run = &experiment->run;
    for (int change = 1; change <= 3; change++) {
        assert_true(experiment_advance(experiment, 1.23 * change));
        const double t = run->now.t;
        const double before = drive_phase(&run->pendulums[ROLE_A].drive, t);
        scene.drive_frequency *= 1.4;
        Error error;
        assert_true(experiment_change(experiment, &scene, &error));
        for (Role role = 0; role < ROLE_COUNT; role++) {
            assert_near(drive_phase(&run->pendulums[role].drive, t + 1),
                        before + 2 * PI * scene.drive_frequency, 1e-12);
        }
    }
    assert_true(experiment_advance(experiment, 6));
    const Moment once = run->now;
    assert_true(isinf(once.horizon) && isinf(once.twin_horizon));
    experiment_seek(experiment, 4);
    assert_true(experiment_advance(experiment, 6));
    assert_memory_equal(&once, &run->now, sizeof once);
    experiment_destroy(experiment);
}

TEST(a_drive_can_be_switched_on_and_off_in_mid_swing) {
    Scene scene = scene_with("theta1=0 theta2=0 friction1=0.5 drive_frequency=0.4");
    Run run = run_start(&scene, true);
    run_to(&run, 1.1);
    scene.drive_torque = 3;
    run_change(&run, &scene);
    run_to(&run, 8);
    const double work = motion_a(&run)->work;
    assert_true(work > 1);
    assert_near(run.now.energy_error, 0, 1e-8);
    scene.drive_torque = 0;
    run_change(&run, &scene);
    run_to(&run, 12);
    assert_near(motion_a(&run)->work, work, 0);
    assert_near(run.now.energy_error, 0, 1e-8);
}

TEST(a_twin_with_a_longer_step_leaves_the_bits_of_a_driven_pendulum_alone) {
    const Scene alone = scene_with(SHAKEN " method=half-step");
    const Scene twins = scene_with(SHAKEN " method=half-step twin=side twin_method=rk4");
    const Run one = run_until(&alone, 5);
    const Run two = run_until(&twins, 5);
    assert_int_equal(two.substeps[ROLE_A], 2);
    assert_memory_equal(&motion_a(&one)->state, &motion_a(&two)->state, sizeof(State));
}

TEST(a_fast_drive_is_shown_truly_between_kept_moments) {
    const Scene scene =
        scene_with("system=simple l1=0.2 theta1=150 shake_y=0.02 drive_frequency=50");
    Experiment *experiment = experiment_create(&scene);
    assert_true(experiment_advance(experiment, 1));
    experiment_show(experiment, 0.504);
    const Run run = run_until(&scene, 0.504);
    assert_near(two_link_separation(&experiment->shown.moment.motions[ROLE_A].state,
                                    &motion_a(&run)->state),
                0, 1e-9);
    experiment_destroy(experiment);
}

TEST(a_drive_that_outruns_the_step_stops_the_run_while_it_is_still_right) {
    static const char *const scenes[] = {
        "system=simple drive_torque=20 drive_frequency=0.01 dt=0.005",
        "drive_torque=20 drive_frequency=0.05 dt=0.005",
        "shake_y=0.3 drive_frequency=5 dt=0.002 twin=side",
        "system=simple theta1=5 shake_y=0.3 method=linear",
    };
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = scene_with(scenes[i]);
        Run run = run_start(&scene, false);
        assert_false(run_advance(&run, run_tick_at(&run, 60)));
        assert_true(run.now.t > 0);
        assert_true(scene.method == METHOD_LINEAR || run.now.energy_error <= RUN_ENERGY_WARNING);
        Error error;
        run_report_blow_up(&run, &error);
        assert_contains(error.message, "the drive has spun the pendulum up beyond its step");
    }
}

TEST(a_step_too_long_for_the_frequency_is_refused) {
    Scene scene = scene_with("shake_x=0.01 dt=0.01");
    scene.drive_frequency = 25;
    Key blamed = 0;
    Error error;
    assert_false(scene_check(&scene, &blamed, &error));
    assert_int_equal(blamed, KEY_DT);
    assert_contains(error.message, "25 Hz");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(driven_motions_match_the_reference),
        cmocka_unit_test(the_books_balance_for_a_minute_across_the_sliders),
        cmocka_unit_test(a_fast_shake_holds_two_links_upright_without_a_needlessly_short_step),
        cmocka_unit_test(the_energy_error_is_the_largest_drift_over_the_largest_energy),
        cmocka_unit_test(a_shaken_pivot_holds_the_pendulum_upright_from_kapitzas_threshold),
        cmocka_unit_test(the_other_methods_follow_the_drive),
        cmocka_unit_test(weights_and_pulls_give_the_accelerations_in_the_room),
        cmocka_unit_test(tangent_vectors_follow_nearby_driven_motions),
        cmocka_unit_test(a_change_of_frequency_keeps_the_phase_of_every_role),
        cmocka_unit_test(a_drive_can_be_switched_on_and_off_in_mid_swing),
        cmocka_unit_test(a_twin_with_a_longer_step_leaves_the_bits_of_a_driven_pendulum_alone),
        cmocka_unit_test(a_fast_drive_is_shown_truly_between_kept_moments),
        cmocka_unit_test(a_drive_that_outruns_the_step_stops_the_run_while_it_is_still_right),
        cmocka_unit_test(a_step_too_long_for_the_frequency_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
