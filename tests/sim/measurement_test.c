// From a file to a fit, and the model beside it.
#include "scene/recording_text.h"
#include "sim/measurement/comparison.h"
#include "sim/measurement/fitted_scene.h"
#include "sim/measurement/measurement_keys.h"
#include "support/apparatus.h"
#include "support/check.h"
#include "support/subprocess.h"

#include <sys/stat.h>

static SceneRecording keys_of(const Sandbox *sandbox, const char *name) {
    const RecordingOptions none = recording_options_none();
    SceneRecording keys;
    Error error;
    assert_true(measurement_keys_create(&keys, sandbox_path(sandbox, name).s, &none, &error));
    return keys;
}

static const MeasurementState *at_rest(Measurement *measurement) {
    AWAIT(!measurement_update(measurement, 0.1));
    return measurement_state(measurement);
}

static void assert_fitted(Measurement *measurement) {
    const MeasurementState *state = at_rest(measurement);
    assert_string_equal(state->problem.message, "");
    assert_int_equal(state->step, MEASUREMENT_FITTED);
    assert_near(fit_result(state->fit)->l1.value, apparatus_length(), 0.02 * apparatus_length());
}

TEST(a_question_is_answered_and_cancelled_work_carries_on) {
    const Sandbox sandbox = sandbox_create();
    apparatus_write_table(&sandbox, "untimed.csv", false);
    SceneRecording keys = keys_of(&sandbox, "untimed.csv");
    Measurement *measurement = measurement_create(&keys, true);
    Error error;
    assert_int_equal(at_rest(measurement)->step, MEASUREMENT_ASKING);
    assert_int_equal(measurement_state(measurement)->question, QUESTION_FPS);
    assert_false(measurement_report_stop(measurement, &error));
    assert_contains(error.message, "--fps");

    assert_false(measurement_keys_answer(&keys, QUESTION_FPS, "fast", &error));
    assert_true(measurement_keys_answer(&keys, QUESTION_FPS, "60", &error));
    measurement_ask(measurement, &keys);
    measurement_cancel(measurement);
    assert_false(measurement_update(measurement, 0));
    assert_int_equal(measurement_state(measurement)->step, MEASUREMENT_CANCELLED);
    measurement_ask(measurement, &keys);
    assert_fitted(measurement);
    measurement_destroy(measurement);
    sandbox_destroy(&sandbox);
}

TEST(only_a_plain_film_or_table_is_read) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "notes", "private = words");
    assert_int_equal(mkfifo(sandbox_path(&sandbox, "pipe.csv").s, 0600), 0);
    static const char *const cases[][2] = {{"notes", "neither a film nor a table"},
                                           {"pipe.csv", "not a plain file"},
                                           {"gone.mp4", "no such file"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const SceneRecording keys = keys_of(&sandbox, cases[i][0]);
        Measurement *measurement = measurement_create(&keys, true);
        assert_int_equal(at_rest(measurement)->step, MEASUREMENT_REFUSED);
        assert_contains(measurement_state(measurement)->problem.message, cases[i][1]);
        measurement_destroy(measurement);
    }
    sandbox_destroy(&sandbox);
}

TEST(the_model_follows_the_truth_from_any_release) {
    const Sandbox sandbox = sandbox_create();
    apparatus_write_table(&sandbox, "desk.csv", true);
    Scene scene = check_scene("speed = 0.5");
    scene.recording = keys_of(&sandbox, "desk.csv");
    scene.recording.release = 2;
    Comparison *comparison = comparison_create(&scene.recording);
    assert_fitted(comparison_measurement(comparison));
    scene = fitted_scene(&scene, measurement_state(comparison_measurement(comparison))->fit);
    assert_near(scene.speed, 0.5, 0);

    AWAIT(comparison_follow(comparison, (RaceMoment){&scene, 1}, 0.1));
    const Race *race = comparison_race(comparison);
    assert_true(race->has_model && race->is_as_fitted && !race->is_released);
    assert_int_equal(race->frame, 60);
    assert_int_equal(race->model_first, 120);
    assert_int_equal(race->model_end, race->measurement.measured->count);
    const RecordedFrame truth = apparatus_truth(2.5);
    assert_near(race->model[150].angles[0], truth.angles[0], radians(1));
    assert_near(race->model[150].angles[1], truth.angles[1], radians(1));

    scene.g = 1.62;
    AWAIT(comparison_follow(comparison, (RaceMoment){&scene, 2.5}, 0.1));
    assert_true(race->is_released && !race->is_as_fitted);
    assert_true(fabs(race->model[150].angles[0] - truth.angles[0]) > radians(5));
    comparison_destroy(comparison);
    sandbox_destroy(&sandbox);
}

static void ask_with_corrections(Measurement *measurement, const Corrections *corrections) {
    SceneRecording keys = *measurement_keys(measurement);
    recording_text_set_corrections(&keys, corrections);
    measurement_ask(measurement, &keys);
}

TEST(a_film_waits_for_marks_and_takes_corrections) {
    const Sandbox sandbox = sandbox_create();
    apparatus_write_film(&sandbox, "desk.mp4");
    SceneRecording keys = keys_of(&sandbox, "desk.mp4");
    Measurement *measurement = measurement_create(&keys, true);
    const MeasurementState *state = at_rest(measurement);
    assert_int_equal(state->step, MEASUREMENT_MARKING);

    const RecordedFrame first = apparatus_truth(0);
    RecordingOptions options = measurement_keys_options(&keys);
    options.marks = (Marks){first.joints[0], first.joints[1], first.joints[2]};
    measurement_keys_set_options(&keys, &options);
    measurement_ask(measurement, &keys);
    assert_fitted(measurement);
    assert_near(state->film_times[90], 1.5, 1e-4);
    assert_true(isfinite(state->measured->frames[90].angles[1]));

    const Planar none = {NAN, NAN};
    ask_with_corrections(
        measurement, &(Corrections){3, {{90, none, none}, {91, none, none}, {9000, none, {5, 5}}}});
    assert_non_null(state->fit); // the race goes on meanwhile
    assert_fitted(measurement);
    assert_true(isnan(state->measured->frames[90].angles[1]));
    assert_true(isnan(state->measured->frames[91].angles[1]));
    assert_true(isfinite(state->measured->frames[92].angles[1]));
    Error refusal;
    assert_true(measurement_take_refusal(measurement, &refusal));
    assert_contains(refusal.message, "Frame 9001");
    assert_string_equal(recording_text_of_corrections(measurement_keys(measurement)).s,
                        "91=/ 92=/");

    ask_with_corrections(measurement, &(Corrections){0});
    assert_fitted(measurement);
    assert_true(isfinite(state->measured->frames[90].angles[1]));
    measurement_destroy(measurement);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_question_is_answered_and_cancelled_work_carries_on),
        cmocka_unit_test(only_a_plain_film_or_table_is_read),
        cmocka_unit_test(the_model_follows_the_truth_from_any_release),
        cmocka_unit_test(a_film_waits_for_marks_and_takes_corrections),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
