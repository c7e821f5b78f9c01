#include "analysis/lyapunov.h"

#include "analysis/measure.h"
#include "physics/methods/rk4.h"
#include "scene/scene_build.h"
#include "support/check.h"

static LyapunovSpectrum spectrum_of(const char *scene) {
    const Scene parsed = check_scene(scene);
    return measure_spectrum(&parsed);
}

static void check_pairs(const double *exponents) {
    assert_near(exponents[0] + exponents[1] + exponents[2] + exponents[3], 0, 1e-3);
    assert_near(exponents[0] + exponents[3], 0, 5e-3);
    assert_near(exponents[1] + exponents[2], 0, 5e-3);
}

TEST(the_largest_exponent_matches_the_independent_derivation) {
    // Benettin's method over 20,000 s; estimates over 2,000 s scatter by about 0.035.
    static const double table[][4] = {{120, 120, 1.42, 0.001}, {120, -10, 0.94, 0.004}};
    for (int i = 0; i < COUNT_OF(table); i++) {
        const LyapunovSpectrum spectrum = spectrum_of(
            text_format("theta1=%g\ntheta2=%g\ndt=%g", table[i][0], table[i][1], table[i][3]).s);
        assert_near(spectrum.exponents[0], table[i][2], 0.12);
        assert_near(spectrum.exponents[1], 0, 5e-3); // along the motion
        assert_near(spectrum.error, 0.04, 0.03);
        assert_int_equal(spectrum.verdict, VERDICT_CHAOTIC);
        check_pairs(spectrum.exponents);
    }
}

TEST(exponents_pair_up_even_for_unlike_bodies_and_a_short_time) {
    check_pairs(spectrum_of("m2=8\nl2=0.4\nduration=10").exponents);
    check_pairs(spectrum_of("bodies=rods\nc1=-0.2\nduration=10").exponents);
}

TEST(verdicts_need_enough_time_and_lasting_chaos) {
    assert_int_equal(spectrum_of("theta1=60\ntheta2=60\nduration=100").verdict, VERDICT_REGULAR);
    assert_int_equal(spectrum_of("theta1=60\ntheta2=60\nduration=5").verdict, VERDICT_UNDECIDED);
    assert_int_equal(spectrum_of("g=0\ndt=0.01\nduration=500").verdict, VERDICT_REGULAR);
    assert_int_equal(spectrum_of("friction1=0.5\nfriction2=0.5\nduration=100").verdict,
                     VERDICT_REGULAR);
    assert_int_equal(spectrum_of("duration=1e-9").verdict, VERDICT_UNDECIDED);
}

TEST(at_rest_with_friction_the_exponents_sum_to_the_trace_of_the_damping) {
    // With M = [2 1; 1 1] and damping [b1 + b2, −b2; −b2, b2], the trace of M⁻¹ D is b1 + 5 b2.
    const LyapunovSpectrum s =
        spectrum_of("theta1=0\ntheta2=0\nfriction1=0.3\nfriction2=0.1\nduration=5");
    assert_near(s.exponents[0] + s.exponents[1] + s.exponents[2] + s.exponents[3], -0.8, 1e-9);
}

TEST(a_tangent_vector_follows_a_real_neighbour) {
    const Scene scene = check_scene("bodies=rods\nfriction1=0.1\nfriction2=0.05\ngyro=0.7\nm2=2");
    State own = scene_build_start(&scene);
    Pendulum pendulum = scene_build_pendulum(&scene, &own);
    pendulum.dt = 1e-3;
    Tangent tangent = {.state = own, .vectors = {{.q = {1, -2}, .v = {3, 4}}}};
    const double size = 1e-9;
    State near = {.q = {own.q[0] + size, own.q[1] - 2 * size}, .v = {3 * size, 4 * size}};
    for (int step = 0; step < 1500; step++) {
        const double t = step * pendulum.dt;
        pendulum.system->tangent->step(&pendulum, &tangent, t);
        rk4_advance(&pendulum, &own, t, pendulum.dt);
        rk4_advance(&pendulum, &near, t, pendulum.dt);
    }
    assert_memory_equal(&tangent.state, &own, sizeof own);
    for (int i = 0; i < pendulum.coordinates.count; i++) {
        assert_near(tangent.vectors[0].q[i], (near.q[i] - own.q[i]) / size, 1e-3);
        assert_near(tangent.vectors[0].v[i], (near.v[i] - own.v[i]) / size, 1e-3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_exponent_matches_the_independent_derivation),
        cmocka_unit_test(exponents_pair_up_even_for_unlike_bodies_and_a_short_time),
        cmocka_unit_test(verdicts_need_enough_time_and_lasting_chaos),
        cmocka_unit_test(at_rest_with_friction_the_exponents_sum_to_the_trace_of_the_damping),
        cmocka_unit_test(a_tangent_vector_follows_a_real_neighbour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
