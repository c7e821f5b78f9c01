// What the lesson on the simulated film says is so, when that film is really tracked and fitted.
#include "cli/lessons/built_in_step.h"
#include "recording/simulated/plan.h"
#include "sim/measurement/comparison.h"
#include "sim/measurement/fitted_scene.h"

static const char *const lesson = "real-pendulum";

static const Race *follow(Comparison *comparison, const Scene *model) {
    while (!comparison_follow(comparison, (RaceMoment){.model = model}, 0.1)) {
    }
    return comparison_race(comparison);
}

// The largest difference in angle from the step's release until `t` (s) after it, in degrees.
// The model starts off by a further `nudge`, in degrees.
static double largest_difference(Comparison *comparison, const Step *step, double t, double nudge) {
    const Fit *fit = comparison_race(comparison)->measurement.fit;
    Scene scene = fitted_scene(&step->scene, fit);
    scene.theta[0] += nudge;
    scene.theta[1] -= nudge;
    const Race *race = follow(comparison, &scene);
    const RecordedFrame *frames = fit_recording(fit)->frames;
    double largest = 0;
    for (size_t i = race->model_first; i < race->model_end && frames[i].t <= race->released_at + t;
         i++) {
        for (int rod = 0; rod < MAX_RODS; rod++) {
            largest =
                fmax(largest, fabs(wrapped(race->model[i].angles[rod] - frames[i].angles[rod])));
        }
    }
    return degrees(largest);
}

TEST(the_model_follows_parts_and_follows_again_and_the_length_is_as_stated) {
    const Step first = step_of(lesson, 1);
    const Step parting = step_of(lesson, 2);
    const Step again = step_of(lesson, 3);
    Comparison *comparison = comparison_create(&first.scene.recording);
    const Race *race = follow(comparison, NULL);
    assert_int_equal(race->measurement.step, MEASUREMENT_FITTED);
    assert_near(fit_result(race->measurement.fit)->l1.value, 0.22, 0.005);
    assert_near(simulated_sample().lengths[0], 0.22, 0);
    assert_contains(step_of(lesson, 4).notes, "22 cm");
    assert_contains(step_of(lesson, 5).caption, "22 cm");

    // Each port's tracker and fit round differently, so the claims must hold for starts nearby too.
    static const double nudges[] = {0, -0.05, -0.02, 0.02, 0.05};
    const double before_again = again.scene.recording.release - 1;
    for (int i = 0; i < COUNT_OF(nudges); i++) {
        assert_true(largest_difference(comparison, &first, first.pause_at, nudges[i]) < 3);
        assert_true(largest_difference(comparison, &parting, 3, nudges[i]) < 10);
        assert_true(largest_difference(comparison, &parting, parting.pause_at, nudges[i]) > 90);
        assert_true(largest_difference(comparison, &parting, before_again, nudges[i]) > 90);
        assert_true(largest_difference(comparison, &again, again.pause_at, nudges[i]) < 3);
    }
    comparison_destroy(comparison);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_model_follows_parts_and_follows_again_and_the_length_is_as_stated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
