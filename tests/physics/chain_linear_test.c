// What is linear about a chain: its normal modes and its tangent equations.
#include "physics/chain_fixture.h"
#include "physics/modes.h"
#include "physics/tangent.h"

static Modes modes_of_scene(const Scene *scene) {
    const Pendulum pendulum = scene_build_model(scene);
    return modes_of(&pendulum);
}

// By its recurrence.
static double laguerre(int degree, double x) {
    double before = 0;
    double value = 1;
    for (int k = 0; k < degree; k++) {
        const double next = ((2 * k + 1 - x) * value - k * before) / (k + 1);
        before = value;
        value = next;
    }
    return value;
}

// Daniel Bernoulli (1733): ω² l/g are the zeros of the Laguerre polynomial Ln, and the k-th link
// from the end turns as Lk − Lk+1 there.
TEST(equal_point_masses_swing_at_the_zeros_of_a_laguerre_polynomial) {
    for (int links = 2; links <= MAX_BODIES; links++) {
        const Scene scene = check_scene(text_format("system=chain\nlinks=%d", links).s);
        const Modes modes = modes_of_scene(&scene);
        assert_int_equal(modes.count, links);
        for (int i = 0; i < links; i++) {
            const Mode *mode = &modes.mode[i];
            const double x = mode->omega * mode->omega / 9.81;
            assert_true(laguerre(links, x * (1 - 1e-12)) * laguerre(links, x * (1 + 1e-12)) < 0);
            assert_true(i == 0 || mode->omega > 1.01 * modes.mode[i - 1].omega);
            assert_near(mode->period * mode->omega, 2 * PI, 1e-14);
            for (int link = 0; link < links; link++) {
                const int k = links - 1 - link;
                const double turn = laguerre(k, x) - laguerre(k + 1, x);
                assert_near(mode->shape[link], turn / laguerre(links - 1, x), 1e-9);
            }
        }
    }
}

TEST(a_chain_of_two_has_the_modes_of_the_double_pendulum) {
    uint64_t seed = 7;
    for (int i = 0; i < 50; i++) {
        Scene scene = random_chain(&seed, 2, false);
        scene.mass[0] = random_scale(&seed, 1e-3, 1e3);
        const Modes chain = modes_of_scene(&scene);
        scene.system = SYSTEM_DOUBLE;
        const Modes expected = modes_of_scene(&scene);
        for (int k = 0; k < 2; k++) {
            assert_near(chain.mode[k].omega / expected.mode[k].omega, 1, 1e-12);
            assert_near(chain.mode[k].shape[1] / expected.mode[k].shape[1], 1, 1e-10);
        }
        assert_near(chain.beat_period / expected.beat_period, 1, 1e-10);
        assert_near(chain.largest_fold / expected.largest_fold, 1, 1e-10);
    }
}

TEST(a_small_swing_in_any_mode_is_reversed_after_half_its_period) {
    uint64_t seed = 8;
    for (int links = 3; links <= MAX_BODIES; links++) {
        Scene scene = random_chain(&seed, links, false);
        scene.friction1 = scene.friction2 = scene.gyro = 0;
        const Modes modes = modes_of_scene(&scene);
        for (int mode = 0; mode < links; mode++) {
            double shares[MAX_COORDINATES] = {0};
            shares[mode] = 1;
            const State start = modes_start(&modes, shares, 1e-6);
            scene_build_set_start(&scene, &start);
            scene.dt = modes.mode[mode].period / 1000;
            const Run run = run_until(&scene, modes.mode[mode].period / 2);
            for (int i = 0; i < links; i++) {
                assert_near(motion_a(&run)->state.q[i], -start.q[i], 1e-12);
            }
        }
    }
}

TEST(very_unequal_links_still_have_finite_modes_that_share_the_energy) {
    uint64_t seed = 9;
    for (int i = 0; i < 100; i++) {
        Scene scene = check_scene("system=chain\nlinks=10");
        for (int body = 0; body < 10; body++) {
            scene.mass[body] = random_scale(&seed, 1e-3, 1e5);
            scene.length[body] = random_scale(&seed, 0.01, 100);
        }
        const Modes modes = modes_of_scene(&scene);
        for (int mode = 0; mode < 10; mode++) {
            double shares[MAX_COORDINATES] = {0};
            shares[mode] = 1;
            const State start = modes_small_start(&modes, shares);
            assert_true(modes_shares(&modes, state_angles(10), &start, shares));
            assert_near(shares[mode], 1, 1e-9);
        }
    }
}

static State displaced(State state, const State *vector, double size) {
    for (int i = 0; i < MAX_COORDINATES; i++) {
        state.q[i] += size * vector->q[i];
        state.v[i] += size * vector->v[i];
    }
    return state;
}

enum { TANGENT_STEPS = 200 };

static Motion motion_after_steps(const Pendulum *pendulum, State start) {
    Motion motion = {.state = start};
    for (int step = 0; step < TANGENT_STEPS; step++) {
        pendulum_step(pendulum, &motion, step * pendulum->dt);
    }
    return motion;
}

static Tangent tangent_of(const Pendulum *pendulum, State start, int steps) {
    Tangent tangent = {.state = start};
    pendulum->system->tangent->start(pendulum, 3, &tangent);
    for (int step = 0; step < steps; step++) {
        pendulum->system->tangent->step(pendulum, &tangent, step * pendulum->dt);
    }
    return tangent;
}

TEST(tangent_vectors_move_as_neighbouring_motions_part) {
    const double h = 1e-6;
    uint64_t seed = 10;
    for (int links = 2; links <= MAX_BODIES; links++) {
        Scene scene = random_chain(&seed, links, links % 2 == 0);
        scene.dt = 1e-3;
        const State start = scene_build_start(&scene);
        const Pendulum pendulum = scene_build_pendulum(&scene, &start);
        const Tangent first = tangent_of(&pendulum, start, 0);
        const Tangent last = tangent_of(&pendulum, start, TANGENT_STEPS);
        const Motion motion = motion_after_steps(&pendulum, start);
        assert_memory_equal(&last.state, &motion.state, sizeof(State));
        assert_near(last.work, motion.work, 0);
        for (int k = 0; k < 2 * links; k++) {
            const State ahead =
                motion_after_steps(&pendulum, displaced(start, &first.vectors[k], h)).state;
            const State behind =
                motion_after_steps(&pendulum, displaced(start, &first.vectors[k], -h)).state;
            for (int i = 0; i < links; i++) {
                assert_near(last.vectors[k].q[i], (ahead.q[i] - behind.q[i]) / (2 * h), 1e-6);
                assert_near(last.vectors[k].v[i], (ahead.v[i] - behind.v[i]) / (2 * h), 1e-5);
            }
        }
    }
}

static double symplectic_product(const Pendulum *pendulum, const Tangent *tangent, int a, int b) {
    double momenta[2][MAX_COORDINATES];
    pendulum->system->tangent->momenta(pendulum, &tangent->state, &tangent->vectors[a], momenta[0]);
    pendulum->system->tangent->momenta(pendulum, &tangent->state, &tangent->vectors[b], momenta[1]);
    double sum = 0;
    for (int i = 0; i < pendulum->coordinates.count; i++) {
        sum += momenta[0][i] * tangent->vectors[b].q[i] - momenta[1][i] * tangent->vectors[a].q[i];
    }
    return sum;
}

TEST(without_friction_each_vector_stays_paired_with_its_opposite_alone) {
    const Scene scene = check_scene("system=chain\nlinks=5\ntheta3=40\nomega2=90\nshake_x=0.1");
    const State start = scene_build_start(&scene);
    const Pendulum pendulum = scene_build_pendulum(&scene, &start);
    const Tangent tangent = tangent_of(&pendulum, start, 1000);
    for (int a = 0; a < 5; a++) {
        for (int b = 0; b < 10; b++) {
            assert_int_equal(fabs(symplectic_product(&pendulum, &tangent, a, b)) > 1e-6,
                             a + b == 9);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_point_masses_swing_at_the_zeros_of_a_laguerre_polynomial),
        cmocka_unit_test(a_chain_of_two_has_the_modes_of_the_double_pendulum),
        cmocka_unit_test(a_small_swing_in_any_mode_is_reversed_after_half_its_period),
        cmocka_unit_test(very_unequal_links_still_have_finite_modes_that_share_the_energy),
        cmocka_unit_test(tangent_vectors_move_as_neighbouring_motions_part),
        cmocka_unit_test(without_friction_each_vector_stays_paired_with_its_opposite_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
