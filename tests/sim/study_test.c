// From a file to a fit, and the model beside it.
#include "scene/recording_text.h"
#include "sim/study/comparison.h"
#include "sim/study/fitted_scene.h"
#include "sim/study/study_keys.h"
#include "support/check.h"
#include "support/desk.h"
#include "support/subprocess.h"

#include <sys/stat.h>

static SceneRecording keys_of(const Sandbox *sandbox, const char *name) {
    const RecordingOptions none = recording_options_none();
    SceneRecording keys;
    Error error;
    assert_true(study_keys_create(&keys, sandbox_path(sandbox, name).s, &none, &error));
    return keys;
}

static const StudyState *at_rest(Study *study) {
    AWAIT(!study_update(study, 0.1));
    return study_state(study);
}

static void assert_fitted(Study *study) {
    const StudyState *state = at_rest(study);
    assert_string_equal(state->problem.message, "");
    assert_int_equal(state->step, STUDY_FITTED);
    assert_near(fit_result(state->fit)->l1.value, desk_length(), 0.02 * desk_length());
}

TEST(a_question_is_answered_and_cancelled_work_carries_on) {
    const Sandbox sandbox = sandbox_create();
    desk_write_table(&sandbox, "untimed.csv", false);
    SceneRecording keys = keys_of(&sandbox, "untimed.csv");
    Study *study = study_create(&keys, true);
    Error error;
    assert_int_equal(at_rest(study)->step, STUDY_ASKING);
    assert_int_equal(study_state(study)->question, QUESTION_FPS);
    assert_false(study_report_stop(study, &error));
    assert_contains(error.message, "--fps");

    assert_false(study_keys_answer(&keys, QUESTION_FPS, "fast", &error));
    assert_true(study_keys_answer(&keys, QUESTION_FPS, "60", &error));
    study_ask(study, &keys);
    study_cancel(study);
    assert_false(study_update(study, 0));
    assert_int_equal(study_state(study)->step, STUDY_CANCELLED);
    study_ask(study, &keys);
    assert_fitted(study);
    study_destroy(study);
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
        Study *study = study_create(&keys, true);
        assert_int_equal(at_rest(study)->step, STUDY_REFUSED);
        assert_contains(study_state(study)->problem.message, cases[i][1]);
        study_destroy(study);
    }
    sandbox_destroy(&sandbox);
}

TEST(the_model_follows_the_truth_from_any_release) {
    const Sandbox sandbox = sandbox_create();
    desk_write_table(&sandbox, "desk.csv", true);
    Scene scene = check_scene("speed = 0.5");
    scene.recording = keys_of(&sandbox, "desk.csv");
    scene.recording.release = 2;
    Comparison *comparison = comparison_create(&scene.recording);
    assert_fitted(comparison_study(comparison));
    scene = fitted_scene(&scene, study_state(comparison_study(comparison))->fit);
    assert_near(scene.speed, 0.5, 0);

    AWAIT(comparison_follow(comparison, (RaceMoment){&scene, 1}, 0.1));
    const Race *race = comparison_race(comparison);
    assert_true(race->has_model && race->is_as_fitted && !race->is_released);
    assert_int_equal(race->frame, 60);
    assert_int_equal(race->model_first, 120);
    assert_int_equal(race->model_end, race->study.measured->count);
    const RecordedFrame truth = desk_truth(2.5);
    assert_near(race->model[150].angles[0], truth.angles[0], radians(1));
    assert_near(race->model[150].angles[1], truth.angles[1], radians(1));

    scene.g = 1.62;
    AWAIT(comparison_follow(comparison, (RaceMoment){&scene, 2.5}, 0.1));
    assert_true(race->is_released && !race->is_as_fitted);
    assert_true(fabs(race->model[150].angles[0] - truth.angles[0]) > radians(5));
    comparison_destroy(comparison);
    sandbox_destroy(&sandbox);
}

static void ask_with_corrections(Study *study, const Corrections *corrections) {
    SceneRecording keys = *study_keys(study);
    assert_true(recording_text_set_corrections(&keys, corrections));
    study_ask(study, &keys);
}

TEST(a_film_waits_for_marks_and_takes_corrections) {
    const Sandbox sandbox = sandbox_create();
    desk_write_film(&sandbox, "desk.mp4");
    SceneRecording keys = keys_of(&sandbox, "desk.mp4");
    Study *study = study_create(&keys, true);
    const StudyState *state = at_rest(study);
    assert_int_equal(state->step, STUDY_MARKING);

    const RecordedFrame first = desk_truth(0);
    RecordingOptions options = study_keys_options(&keys);
    options.marks = (Marks){first.joints[0], first.joints[1], first.joints[2]};
    study_keys_set_options(&keys, &options);
    study_ask(study, &keys);
    assert_fitted(study);
    assert_near(state->film_times[90], 1.5, 1e-4);
    assert_true(isfinite(state->measured->frames[90].angles[1]));

    const Planar none = {NAN, NAN};
    ask_with_corrections(study, &(Corrections){2, {{90, none, none}, {9000, none, {5, 5}}}});
    assert_non_null(state->fit); // the race goes on meanwhile
    assert_fitted(study);
    assert_true(isnan(state->measured->frames[90].angles[1]));
    Error refusal;
    assert_true(study_take_refusal(study, &refusal));
    assert_contains(refusal.message, "Frame 9001");
    assert_string_equal(study_keys(study)->corrections, "91=/");

    ask_with_corrections(study, &(Corrections){0});
    assert_fitted(study);
    assert_true(isfinite(state->measured->frames[90].angles[1]));
    study_destroy(study);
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
