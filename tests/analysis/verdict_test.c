// Two properties of verdicts and onsets: they do not depend on scale, and they hold when given.
#include "analysis/verdict.h"

#include "analysis/lyapunov.h"
#include "analysis/measure.h"
#include "analysis/onset.h"
#include "analysis/sweep.h"
#include "physics/methods/rk4.h"
#include "scene/scene_build.h"
#include "support/check.h"

static Onset onset_of(const Scene *scene) {
    Results results = measure_scene(&sweep_instrument, scene);
    const Onset onset = onset_find(&results);
    results_destroy(&results);
    return onset;
}

// The same motion, `speed` times as fast and `weight` times as heavy, over as many swings.
static Scene scaled(Scene scene, double speed, double weight) {
    scene.g *= speed * speed;
    scene.dt /= speed;
    scene.duration /= speed;
    scene.friction1 *= weight * speed;
    scene.friction2 *= weight * speed;
    scene.gyro *= weight * speed;
    for (int i = 0; i < SCENE_USUAL_BODIES; i++) {
        scene.mass[i] *= weight;
        scene.omega[i] *= speed;
    }
    return scene;
}

static double random_factor(uint64_t *seed, double low, double high) {
    return exp(check_random(seed, log(low), log(high)));
}

static Scene random_scene(uint64_t *seed) {
    Scene scene = check_scene("dt=0.003\nduration=150");
    const double widest = check_random(seed, 40, 180);
    scene.mass[1] = random_factor(seed, 0.5, 2);
    scene.length[1] = random_factor(seed, 0.7, 1.5);
    for (int i = 0; i < SCENE_USUAL_BODIES; i++) {
        scene.theta[i] = check_random(seed, -widest, widest);
        scene.omega[i] = check_random(seed, -30, 30);
    }
    return scene;
}

// Powers of two scale every number exactly, so even a marginal case must come out the same.
TEST(exact_scaling_changes_no_finding) {
    uint64_t seed = 1;
    bool seen[VERDICT_TRANSIENT + 1] = {false};
    for (int i = 0; i < 24; i++) {
        Scene scene = random_scene(&seed);
        scene.friction1 = i % 2 == 0 ? random_factor(&seed, 0.02, 0.2) : 0;
        scene.gyro = i % 3 == 0 ? check_random(&seed, -1, 1) : 0;
        const double speed = ldexp(1, (int)floor(check_random(&seed, -5, 4)));
        const double weight = ldexp(1, 2 * (int)floor(check_random(&seed, -3, 6)));
        const Scene other = scaled(scene, speed, weight);
        const LyapunovSpectrum expected = measure_spectrum(&scene);
        const LyapunovSpectrum found = measure_spectrum(&other);
        assert_int_equal(found.judgement.finding, expected.judgement.finding);
        assert_near(found.exponents[0] / speed, expected.exponents[0], 1e-9);
        if (expected.verdict == VERDICT_TRANSIENT) {
            assert_near(found.judgement.chaos_end * speed, expected.judgement.chaos_end, 1e-9);
        }
        seen[expected.verdict] = true;
    }
    assert_true(seen[VERDICT_REGULAR] && seen[VERDICT_CHAOTIC] && seen[VERDICT_TRANSIENT]);
}

TEST(any_scale_and_whole_turns_change_no_clear_verdict) {
    static const struct {
        const char *scene;
        Finding finding;
    } cases[] = {
        {"theta1=0\ntheta2=0", FINDING_AT_REST},
        {"theta1=30\ntheta2=30", FINDING_REGULAR},
        {"theta1=60\ntheta2=60\nfriction1=0.05", FINDING_REGULAR},
        {"theta1=120\ntheta2=120", FINDING_CHAOS},
        {"theta1=150\ntheta2=150\nfriction1=0.05", FINDING_ENDED_CHAOS},
        {"theta1=180\ntheta2=0", FINDING_BALANCE},
    };
    uint64_t seed = 2;
    for (int i = 0; i < 3 * COUNT_OF(cases); i++) {
        const int row = i % COUNT_OF(cases);
        const Scene usual =
            check_scene(text_format("dt=0.003\nduration=200\n%s", cases[row].scene).s);
        const double speed = random_factor(&seed, 0.03, 10);
        Scene scene = scaled(usual, speed, random_factor(&seed, 1e-3, 1e5));
        scene.theta[i % 2] += 360 * floor(check_random(&seed, -3, 4));
        assert_int_equal(measure_spectrum(&scene).judgement.finding, cases[row].finding);
    }
}

// In steps of 10°, chaos sets in at 80°: the independent derivation gives 79.15°.
#define COARSE_SWEEP "from=50\nto=100\ncount=6\ndt=0.003\nduration=200"

TEST(scale_and_whole_turns_change_no_onset) {
    uint64_t seed = 3;
    for (int i = 0; i < 10; i++) {
        const double speed = random_factor(&seed, 0.03, 10);
        Scene scene = scaled(check_scene(COARSE_SWEEP), speed, random_factor(&seed, 1e-3, 1e5));
        const double turns = 360 * floor(check_random(&seed, -2, 3));
        scene.from += turns;
        scene.to += turns;
        assert_near(onset_of(&scene).value, 80 + turns, 1e-9);
    }
}

TEST(with_the_duration_unscaled_an_onset_is_right_or_explained) {
    uint64_t seed = 4;
    int given = 0;
    for (int i = 0; i < 24; i++) {
        Scene scene = scaled(check_scene(COARSE_SWEEP), random_factor(&seed, 0.03, 2), 1);
        scene.duration = 200;
        const Onset onset = onset_of(&scene);
        if (isnan(onset.value)) {
            assert_string_equal(onset.headline, "Cannot tell");
            assert_contains(onset.remark.s, "duration");
        } else {
            assert_near(onset.value, 80, 1e-9);
            given++;
        }
    }
    assert_true(given > 3 && given < 21);
}

// By a route that shares nothing with the verdict: in 1500 s a regular neighbour that starts
// 1e-11 rad away stays within about 1e-7, and a chaotic one gets anywhere.
static bool neighbour_escapes(const Scene *scene) {
    State own = scene_build_start(scene);
    State near = own;
    near.q[1] += 1e-11;
    const Pendulum pendulum = scene_build_pendulum(scene, &own);
    for (int step = 0; step * pendulum.dt < 1500; step++) {
        rk4_advance(&pendulum, &own, 0, pendulum.dt);
        rk4_advance(&pendulum, &near, 0, pendulum.dt);
        if (fabs(own.q[1] - near.q[1]) > 1e-3) {
            return true;
        }
    }
    return false;
}

TEST(at_any_scale_and_duration_a_verdict_is_right_or_explained) {
    uint64_t seed = 5;
    int counts[VERDICT_TRANSIENT + 1] = {0};
    for (int i = 0; i < 16; i++) {
        const Scene usual = random_scene(&seed);
        const Verdict truth = neighbour_escapes(&usual) ? VERDICT_CHAOTIC : VERDICT_REGULAR;
        for (int trial = 0; trial < 4; trial++) {
            Scene scene = usual;
            scene.duration = random_factor(&seed, 1, 400);
            scene = scaled(scene, random_factor(&seed, 1e-3, 10), 1);
            const LyapunovSpectrum spectrum = measure_spectrum(&scene);
            counts[spectrum.verdict]++;
            if (spectrum.verdict == VERDICT_UNDECIDED) {
                assert_contains(verdict_remark(spectrum.judgement, spectrum.pace).s, "duration");
            } else {
                assert_int_equal(spectrum.verdict, truth);
            }
        }
    }
    assert_true(counts[VERDICT_REGULAR] > 3 && counts[VERDICT_CHAOTIC] > 3);
}

// From 85°, 0° the motion is chaotic, but looks regular at first.
TEST(a_slow_chaotic_start_is_never_called_regular) {
    Scene scene = check_scene("l1=10\nl2=10\ng=moon\ntheta1=85\ntheta2=0\ndt=0.02");
    for (int duration = 100; duration <= 3000; duration += 50) {
        scene.duration = duration;
        assert_int_not_equal(measure_spectrum(&scene).verdict, VERDICT_REGULAR);
    }
}

TEST(what_only_looks_regular_or_chaotic_is_undecided) {
    static const struct {
        const char *scene;
        Finding finding;
    } cases[] = {
        // The step drains the energy, until the chaos is gone.
        {"theta1=85\ntheta2=85\ndt=0.1", FINDING_LARGE_STEP},
        // It topples, and friction lets it do no more.
        {"theta1=179.9999999\ntheta2=180\nfriction1=5\nfriction2=5\nduration=100",
         FINDING_STOPPED_EARLY},
        {"omega1=1500\nomega2=1500\nfriction1=0.001\nduration=30", FINDING_STILL_SLOWING},
        // A lower body that turns about its centre of mass is balanced at any angle.
        {"theta1=180\ntheta2=30\nc2=0\ni2=1\nduration=30", FINDING_BALANCE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Scene scene = check_scene(cases[i].scene);
        assert_int_equal(measure_spectrum(&scene).judgement.finding, cases[i].finding);
    }
}

TEST(the_end_of_chaos_does_not_depend_on_how_long_it_is_watched) {
    Scene scene = check_scene("theta1=150\ntheta2=150\nfriction1=0.05\ndt=0.005\nduration=200");
    const Judgement brief = measure_spectrum(&scene).judgement;
    scene.duration = 5000;
    const Judgement lengthy = measure_spectrum(&scene).judgement;
    assert_near(lengthy.chaos_end / brief.chaos_end, 1, 0.1);
    assert_near(lengthy.chaos_exponent / brief.chaos_exponent, 1, 0.1);
}

TEST(gravity_has_an_onset_only_against_another_scale_of_time) {
    const char *sweep = "sweep=g\ntheta1=0\ntheta2=0\ncount=4\ndt=0.003\n";
    const Scene resting = check_scene(sweep);
    assert_contains(onset_of(&resting).remark.s, "only rescales time");
    // A whirl is regular under a weak gravity, and chaotic under a strong one.
    const Scene whirling =
        check_scene(text_format("%somega1=400\nomega2=400\nfrom=0\nto=30", sweep).s);
    const double onset = onset_of(&whirling).value;
    assert_true(onset > 0);
    for (int g = 0; g <= onset; g += 10) {
        const Scene start = sweep_scene(&whirling, g);
        assert_int_equal(neighbour_escapes(&start), g == onset);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_scaling_changes_no_finding),
        cmocka_unit_test(any_scale_and_whole_turns_change_no_clear_verdict),
        cmocka_unit_test(scale_and_whole_turns_change_no_onset),
        cmocka_unit_test(with_the_duration_unscaled_an_onset_is_right_or_explained),
        cmocka_unit_test(at_any_scale_and_duration_a_verdict_is_right_or_explained),
        cmocka_unit_test(a_slow_chaotic_start_is_never_called_regular),
        cmocka_unit_test(what_only_looks_regular_or_chaotic_is_undecided),
        cmocka_unit_test(the_end_of_chaos_does_not_depend_on_how_long_it_is_watched),
        cmocka_unit_test(gravity_has_an_onset_only_against_another_scale_of_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
