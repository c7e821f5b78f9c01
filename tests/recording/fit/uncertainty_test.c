// The stated errors cover the truth about as often as they claim: 68% within one, 95% within two.
// The noise lasts for several frames, some points are wrong, and the pivot is marked amiss.
#include "recording/fit/made.h"
#include "support/check.h"

#include <stdio.h>

typedef struct {
    int count, within_one, within_two;
} Coverage;

static void count_estimate(Coverage *coverage, Estimate estimate, double truth) {
    coverage->count++;
    coverage->within_one += fabs(estimate.value - truth) < estimate.error ? 1 : 0;
    coverage->within_two += fabs(estimate.value - truth) < 2 * estimate.error ? 1 : 0;
}

// The bounds are three standard deviations of the counts of 40 trials.
static void assert_honest(const char *what, Coverage coverage) {
    printf("%s: %d within one error and %d within two, of %d\n", what, coverage.within_one,
           coverage.within_two, coverage.count);
    assert_near((double)coverage.within_one / coverage.count, 0.68, 0.22);
    assert_true(coverage.within_two >= 0.85 * coverage.count);
}

static FitResult result_of(const char *scene, double duration, uint64_t seed) {
    Making making = {.scene = check_scene(scene),
                     .fps = 30,
                     .duration = duration,
                     .seed = 1000 * seed,
                     .noise = 0.008,
                     .memory = 0.1,
                     .wrong = 0.02,
                     .has_joints = true};
    making.scene.theta[0] *= check_random(&seed, 0.8, 1.2);
    Recording recording = made_recording(&making);
    const double slip = 0.02 * 400 * making.scene.length[0];
    Planar pivot;
    pivot.x = slip * made_normal(&seed);
    pivot.y = slip * made_normal(&seed);
    for (size_t i = 0; i < recording.count; i++) {
        recording.frames[i].joints[0] = pivot;
    }
    const Fitted fitted = made_fit(&recording, NULL);
    assert_string_equal(fitted.error.message, "");
    fit_destroy(fitted.fit);
    recording_destroy(&recording);
    return fitted.result;
}

TEST(two_rods) {
    const double a = 0.0012 + 0.3 * 0.11 * 0.11 + 0.2 * 0.2 * 0.2;
    Coverage length = {0};
    Coverage ratios = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        const FitResult result = result_of(MADE_CHAOTIC, 4, seed);
        count_estimate(&length, result.l1, 0.2);
        count_estimate(&ratios, result.b_over_a, (0.0006 + 0.2 * 0.09 * 0.09) / a);
        count_estimate(&ratios, result.c_over_a, 0.2 * 0.2 * 0.09 / a);
        count_estimate(&ratios, result.d_over_a, 9.81 * (0.3 * 0.11 + 0.2 * 0.2) / a);
        count_estimate(&ratios, result.e_over_a, 9.81 * 0.2 * 0.09 / a);
    }
    assert_honest("l1", length);
    assert_honest("ratios", ratios);
}

TEST(one_rod) {
    Coverage period = {0};
    Coverage damping = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        const FitResult result = result_of(MADE_SINGLE, 20, seed);
        count_estimate(&period, result.period, 2 * PI * sqrt(0.8 / 9.81));
        count_estimate(&damping, result.damping, 0.03 / (0.8 * 0.8));
    }
    assert_honest("period", period);
    assert_honest("damping", damping);
}

// The misses of a view from the side repeat with every swing, so leaving parts out hardly shows
// them.
TEST(a_slanted_view_widens_the_error) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        Making making = {.scene = check_scene(MADE_CHAOTIC),
                         .fps = 40,
                         .duration = 8,
                         .seed = seed,
                         .noise = 0.003,
                         .has_joints = true};
        making.scene.theta[0] = 60 + 20 * (double)seed;
        Recording recording = made_recording(&making);
        for (size_t i = 0; i < recording.count; i++) {
            recording.frames[i].joints[1].x *= cos(radians(15));
            recording.frames[i].joints[2].x *= cos(radians(15));
        }
        const Fitted fitted = made_fit(&recording, NULL);
        assert_string_equal(fitted.error.message, "");
        assert_near(fitted.result.l1.value, 0.2, 2 * fitted.result.l1.error);
        fit_destroy(fitted.fit);
        recording_destroy(&recording);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_rods),
        cmocka_unit_test(one_rod),
        cmocka_unit_test(a_slanted_view_widens_the_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
