// The chain's motion and readings: against the double pendulum, Lagrange's equations and its
// energy.
#include "physics/chain_fixture.h"
#include "physics/reference_rows.h"
#include "physics/systems/chain/model.h"
#include "scene/scene_check.h"

#include <stdlib.h>

TEST(chains_match_the_reference) {
    assert_int_equal(check_reference_rows("system=chain"), 8);
}

static void assert_same_readings(const Readings *chain, const Readings *expected) {
    assert_near(chain->energy.kinetic, expected->energy.kinetic, 1e-7);
    assert_near(chain->energy.potential, expected->energy.potential, 1e-7);
    for (int i = 0; i < 2; i++) {
        assert_near(chain->accelerations[i], expected->accelerations[i], 1e-6);
        assert_near(chain->momenta[i], expected->momenta[i], 1e-7);
        assert_near(chain->forces[i], expected->forces[i], 1e-7);
        assert_near(chain->tensions[i], expected->tensions[i], 1e-6);
    }
}

static void assert_equals_double(Scene scene) {
    const Run chain = run_until(&scene, 3);
    scene.system = SYSTEM_DOUBLE;
    const Run expected = run_until(&scene, 3);
    assert_near(chain.tick, expected.tick, 0);
    assert_near(state_gap(state_angles(2), &motion_a(&chain)->state, &motion_a(&expected)->state),
                0, 1e-9);
    assert_near(motion_a(&chain)->heat, motion_a(&expected)->heat, 1e-8);
    assert_near(motion_a(&chain)->work, motion_a(&expected)->work, 1e-8);
    const Readings readings[] = {readings_now(&chain, ROLE_A), readings_now(&expected, ROLE_A)};
    assert_same_readings(&readings[0], &readings[1]);
    const Scales *scales = &expected.pendulums[ROLE_A].scales;
    assert_near(chain.pendulums[ROLE_A].scales.flip_energy, scales->flip_energy, 1e-12);
    assert_near(chain.pendulums[ROLE_A].scales.swing_rate, scales->swing_rate, 1e-12);
}

TEST(a_chain_of_two_is_the_double_pendulum) {
    assert_equals_double(check_scene("system=chain\nlinks=2"));
    assert_equals_double(check_scene("system=chain\nlinks=2\nm1=5\nc1=-0.7"));
    uint64_t seed = 3;
    for (int i = 0; i < 40; i++) {
        assert_equals_double(random_chain(&seed, 2, i % 2 == 1));
    }
}

// The sum of the terms of one angle's equation, as the manual writes it, over the largest of them.
static double lagrange_residual(const Pendulum *pendulum, const State *s, double t, int i) {
    const Bodies *bodies = &pendulum->bodies;
    const ChainMatrices matrices = chain_model_matrices(bodies);
    Rates rates;
    pendulum->system->rates(pendulum, s, t, &rates);
    const Planar gravity = drive_gravity(&pendulum->drive, bodies->g, t);
    double sum =
        -matrices.stiffness[i] / bodies->g * (gravity.x * cos(s->q[i]) + gravity.y * sin(s->q[i]));
    double largest = fabs(sum);
    for (int j = 0; j < bodies->count; j++) {
        const double fold = s->q[i] - s->q[j];
        const double term = matrices.mass[i][j] *
                            (cos(fold) * rates.accelerations[j] + sin(fold) * s->v[j] * s->v[j]);
        sum += term + (abs(i - j) == 1 ? bodies->friction2 * (s->v[i] - s->v[j]) : 0);
        largest = fmax(largest, fabs(term));
    }
    if (i == 0) {
        sum += bodies->friction1 * s->v[0] - bodies->gyro * s->v[1] -
               drive_torque(&pendulum->drive, t);
    } else if (i == 1) {
        sum += bodies->gyro * s->v[0];
    }
    return sum / largest;
}

TEST(the_recursion_solves_the_equations_of_lagrange_for_any_bodies) {
    uint64_t seed = 4;
    for (int i = 0; i < 300; i++) {
        Scene scene = random_chain(&seed, 2 + i % 9, true);
        if (i % 2 == 1) {
            for (int body = 0; body < SCENE_BODIES; body++) {
                scene.mass[body] = random_scale(&seed, 1e-3, 1e5);
            }
        }
        const Pendulum pendulum = scene_build_model(&scene);
        const State start = scene_build_start(&scene);
        for (int body = 0; body < pendulum.bodies.count; body++) {
            assert_near(lagrange_residual(&pendulum, &start, 0.1 * i, body), 0, 1e-10);
        }
    }
}

TEST(the_momenta_and_forces_are_the_slopes_of_the_energy) {
    const double h = 1e-5;
    uint64_t seed = 5;
    for (int links = 2; links <= MAX_BODIES; links++) {
        const Scene scene = random_chain(&seed, links, false);
        const Run run = run_start(&scene, false);
        const Readings readings = readings_now(&run, ROLE_A);
        for (int i = 0; i < links; i++) {
            Energy spun[2];
            Energy turned[2];
            for (int side = 0; side < 2; side++) {
                State state = motion_a(&run)->state;
                state.v[i] += side == 0 ? -h : h;
                spun[side] = pendulum_start_energy(&run.pendulums[ROLE_A], &state);
                state.q[i] += side == 0 ? -h : h;
                turned[side] = pendulum_start_energy(&run.pendulums[ROLE_A], &state);
            }
            assert_near(readings.momenta[i], (spun[1].kinetic - spun[0].kinetic) / (2 * h), 1e-6);
            assert_near(readings.forces[i], (turned[0].potential - turned[1].potential) / (2 * h),
                        1e-6);
        }
    }
}

TEST(each_link_of_a_hanging_chain_bears_all_that_is_below_it) {
    Scene scene = check_scene("system=chain\nlinks=10\nshake_y=0.01");
    memset(scene.theta, 0, sizeof scene.theta);
    const Run run = run_start(&scene, false);
    const Readings readings = readings_now(&run, ROLE_A);
    const double felt = 9.81 - 0.01 * 4 * PI * PI; // the pivot starts at its top
    for (int i = 0; i < 10; i++) {
        assert_near(readings.tensions[i], (10 - i) * felt, 1e-12);
    }
}

// Over the whole range of every slider. Half have no friction, which would only calm them.
static Scene scene_from_sliders(uint64_t *seed, int links, bool driven, bool rubbing) {
    Scene scene = random_chain(seed, links, false);
    for (int i = 0; i < links; i++) {
        scene.mass[i] = random_scale(seed, 0.01, 10);
        scene.length[i] = check_random(seed, 0.02, 2);
        scene.omega[i] = check_random(seed, -720, 720) * check_random(seed, 0, 1);
    }
    scene.g = check_random(seed, 0, 25);
    scene.gyro = check_random(seed, -5, 5);
    scene.friction1 = rubbing ? check_random(seed, 0, 1) : 0;
    scene.friction2 = rubbing ? check_random(seed, 0, 1) : 0;
    if (driven) {
        scene.drive_torque = check_random(seed, 0, 20);
        scene.shake_x = check_random(seed, 0, 0.3);
        scene.shake_y = check_random(seed, 0, 0.3);
        scene.drive_frequency = random_scale(seed, 0.05, 50);
    }
    return scene;
}

// The largest drift of kinetic + potential + heat − work in a minute, over the largest energy.
static double imbalance(Run *run) {
    double largest = 0;
    double drift = 0;
    for (int i = 0; i <= 600; i++) {
        run_to(run, 0.1 * i);
        const Motion *motion = motion_a(run);
        const Energy energy = pendulum_energy(&run->pendulums[ROLE_A], motion);
        const double total = energy.kinetic + energy.potential;
        largest = fmax(largest, total);
        drift = fmax(drift, fabs(total + motion->heat - motion->work - run->energy_start));
    }
    return drift / largest;
}

TEST(the_energy_balances_for_a_minute_in_random_scenes) {
    const double least_step = 2e-4; // s; smaller ones would take too long here
    uint64_t seed = 6;
    for (int links = 3; links <= MAX_BODIES; links++) {
        Run run;
        do {
            const Scene scene = scene_from_sliders(&seed, links, links % 2 == 0, links % 4 < 2);
            run = run_start(&scene, false);
        } while (run.tick < least_step);
        assert_near(imbalance(&run), 0, 1e-5);
    }
}

TEST(the_automatic_step_follows_a_whipping_end_and_no_more) {
    const Scene triple = check_scene("system=chain");
    Scene rope = check_scene("system=chain\nlinks=10");
    for (int i = 0; i < 10; i++) {
        rope.length[i] = 0.2;
    }
    Run run = run_start(&triple, false);
    assert_near(run.tick, 1e-3, 0);
    assert_near(imbalance(&run), 0, 1e-6);
    run = run_start(&rope, false);
    assert_near(run.tick, 2.5e-4, 0);
    assert_near(imbalance(&run), 0, 3e-6);
}

TEST(the_automatic_step_resolves_a_fast_drive) {
    const Scene scene = check_scene("system=chain\ndrive_torque=0.01\ndrive_frequency=200");
    assert_true(run_start(&scene, false).tick < 1.0 / (200 * 100));
}

TEST(methods_for_two_bodies_are_refused_with_those_that_work) {
    static const Method refused[] = {METHOD_LINEAR, METHOD_CARTESIAN};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        Scene scene = check_scene("system=chain\ntwin=side\ntwin_method=euler");
        scene.method = refused[i];
        Key blamed = 0;
        Error error;
        assert_false(scene_check(&scene, &blamed, &error));
        assert_int_equal(blamed, KEY_METHOD);
        assert_contains(error.message, "allowed: rk4, half-step or euler");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chains_match_the_reference),
        cmocka_unit_test(a_chain_of_two_is_the_double_pendulum),
        cmocka_unit_test(the_recursion_solves_the_equations_of_lagrange_for_any_bodies),
        cmocka_unit_test(the_momenta_and_forces_are_the_slopes_of_the_energy),
        cmocka_unit_test(each_link_of_a_hanging_chain_bears_all_that_is_below_it),
        cmocka_unit_test(the_energy_balances_for_a_minute_in_random_scenes),
        cmocka_unit_test(the_automatic_step_follows_a_whipping_end_and_no_more),
        cmocka_unit_test(the_automatic_step_resolves_a_fast_drive),
        cmocka_unit_test(methods_for_two_bodies_are_refused_with_those_that_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
