// Recordings in the window's App: opening, the one timeline, undo, and saving.
#include "app/apply_action.h"
#include "app/recording_flow.h"
#include "app/update.h"
#include "scene/value.h"
#include "support/apparatus.h"
#include "support/check.h"
#include "support/subprocess.h"
#include "support/visit.h"

#include <stdio.h>

static const Race *race_of(const Visit *visit) {
    return recordings_race(&visit->app->recordings);
}

static bool has_settled(Visit *visit) {
    recording_flow_work(visit->app, 0.1);
    app_update(visit->app, visit->app->now);
    update_run(visit->app, &visit->canvas, visit->size, true);
    const Recordings *recordings = &visit->app->recordings;
    if (recordings->opening || !recordings->shown) {
        return !recordings->opening;
    }
    const Race *race = race_of(visit);
    const bool has_frame =
        !race->measurement.measured || race->frame == comparison_frame_at(race, race->t);
    return has_frame && !measurement_state_is_working(&race->measurement);
}

static void act(Visit *visit, Action action) {
    visit->app->gesture++;
    apply_action(visit->app, &action);
    AWAIT(has_settled(visit));
}

static void drop(Visit *visit, const Sandbox *sandbox, const char *name) {
    app_open(visit->app, sandbox_path(sandbox, name).s);
    AWAIT(has_settled(visit));
}

static void assert_scene_is(const Visit *visit, const Scene *scene) {
    assert_int_equal(keys_compare(app_scene(visit->app), scene), EFFECT_NONE);
}

static void assert_model_is_true(const Visit *visit) {
    const State *state = &visit->app->player.experiment->shown.moment.motions[ROLE_A].state;
    const RecordedFrame truth = apparatus_truth(race_of(visit)->t);
    assert_near(wrapped(state->q[0] - truth.angles[0]), 0, radians(2));
    assert_near(wrapped(state->q[1] - truth.angles[1]), 0, radians(2));
}

// Opens the stock scene, and then the table.
static Visit start_race(const Sandbox *sandbox) {
    apparatus_write_table(sandbox, "desk.csv", true);
    Visit visit = visit_start(sandbox);
    drop(&visit, sandbox, "desk.csv");
    assert_true(race_of(&visit)->has_model);
    return visit;
}

TEST(a_dropped_table_plays_and_one_undo_brings_the_scene_back) {
    const Sandbox sandbox = sandbox_create();
    apparatus_write_table(&sandbox, "desk.csv", true);
    Visit visit = visit_start(&sandbox);
    visit_set(&visit, KEY_M2, 3);
    const Scene mine = *app_scene(visit.app);
    drop(&visit, &sandbox, "desk.csv");
    const Scene fitted = *app_scene(visit.app);
    assert_int_equal(fitted.view, VIEW_RECORDING);
    assert_true(visit.app->player.playing);
    assert_near(fitted.length[0], apparatus_length(), 0.02 * apparatus_length());

    act(&visit, (Action){ACTION_UNDO});
    assert_scene_is(&visit, &mine);
    assert_null(race_of(&visit));
    act(&visit, (Action){ACTION_REDO});
    assert_scene_is(&visit, &fitted);
    assert_true(race_of(&visit)->has_model);
    visit_quit(&visit);
    const Scene resumed = visit_resumed_scene();
    assert_int_equal(keys_compare(&resumed, &fitted), EFFECT_NONE);
    sandbox_destroy(&sandbox);
}

TEST(a_refused_file_or_fit_leaves_the_race_as_it_was) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = start_race(&sandbox);
    act(&visit, (Action){ACTION_PLAY});
    act(&visit, (Action){ACTION_SEEK, 1});
    const Scene before = *app_scene(visit.app);
    sandbox_write(&sandbox, "words.csv", "no numbers here");
    drop(&visit, &sandbox, "words.csv");
    assert_true(visit.app->status.notice.bad);
    assert_contains(visit.app->status.notice.text, "words.csv");
    assert_true(race_of(&visit)->has_model);

    apparatus_write_noise(&sandbox, "noise.csv");
    drop(&visit, &sandbox, "noise.csv");
    assert_int_equal(race_of(&visit)->measurement.step, MEASUREMENT_REFUSED);
    assert_scene_is(&visit, &before);
    act(&visit, (Action){ACTION_CLOSE_RECORDING});
    assert_scene_is(&visit, &before);
    assert_string_equal(race_of(&visit)->measurement.name.s, "desk.csv");
    assert_near(race_of(&visit)->t, 1, 1e-3);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(undo_gives_up_an_answer_that_has_led_to_no_fit) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = start_race(&sandbox);
    const Scene before = *app_scene(visit.app);
    act(&visit, (Action){ACTION_ANSWER, QUESTION_COLUMNS, .text = {"t,nonsense"}});
    assert_false(race_of(&visit)->has_model);
    act(&visit, (Action){ACTION_UNDO});
    assert_scene_is(&visit, &before);
    assert_true(race_of(&visit)->has_model);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(the_model_is_released_at_any_moment_also_an_earlier_one) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = start_race(&sandbox);
    static const double moments[] = {3, 1};
    for (int i = 0; i < COUNT_OF(moments); i++) {
        act(&visit, (Action){ACTION_PLAY});
        act(&visit, (Action){ACTION_SEEK, moments[i]});
        assert_int_equal(race_of(&visit)->is_released, i == 0);
        act(&visit, (Action){ACTION_RELEASE_HERE});
        assert_near(app_scene(visit.app)->recording.release, moments[i], 1e-9);
        act(&visit, (Action){ACTION_SEEK, moments[i] + 0.3});
        assert_near(visit.app->player.experiment->run.now.t, 0.3, 1e-3);
        assert_model_is_true(&visit);
    }
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(time_plays_up_to_the_release_steps_by_frames_and_stops_at_the_end) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = start_race(&sandbox);
    App *app = visit.app;
    act(&visit, (Action){ACTION_SEEK, 2});
    act(&visit, (Action){ACTION_RELEASE_HERE});
    act(&visit, (Action){ACTION_SEEK, 1.5});
    int passes = 0;
    while (!race_of(&visit)->is_released && passes < 100) {
        assert_true(app->player.held && app->player.experiment->run.now.t == 0);
        app_update(app,
                   app->now + 0.05 - 5e-11); // so that it arrives within rounding of the release
        update_run(app, &visit.canvas, visit.size, false);
        passes++;
    }
    assert_in_range(passes, 10, 12);
    assert_false(app->player.held);

    act(&visit, (Action){ACTION_SEEK, 2});
    act(&visit, (Action){ACTION_STEP_BACK});
    assert_int_equal(race_of(&visit)->frame, 119);
    act(&visit, (Action){ACTION_STEP});
    act(&visit, (Action){ACTION_STEP});
    assert_int_equal(race_of(&visit)->frame, 121);

    act(&visit, (Action){ACTION_PLAY});
    act(&visit, (Action){ACTION_SEEK, 100});
    assert_false(app->player.playing);
    assert_near(race_of(&visit)->t, race_of(&visit)->duration, 0);
    act(&visit, (Action){ACTION_PLAY});
    assert_true(app->player.playing);
    assert_near(race_of(&visit)->t, 2, 1e-3);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(a_slider_changes_the_whole_race_and_keeps_the_moment) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = start_race(&sandbox);
    act(&visit, (Action){ACTION_PLAY});
    act(&visit, (Action){ACTION_SEEK, 1});
    const Scene fitted = *app_scene(visit.app);
    visit_set(&visit, KEY_G, 5);
    AWAIT(has_settled(&visit));
    recording_flow_complete_model(visit.app);
    const Race *race = race_of(&visit);
    assert_false(race->is_as_fitted);
    assert_near(race->t, 1, 1e-3);
    const State *state = &visit.app->player.experiment->shown.moment.motions[ROLE_A].state;
    assert_near(wrapped(state->q[1] - race->model[60].angles[1]), 0, radians(1));
    act(&visit, (Action){ACTION_USE_FIT});
    assert_scene_is(&visit, &fitted);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(a_film_is_marked_corrected_saved_and_found_again) {
    const Sandbox sandbox = sandbox_create();
    apparatus_write_film(&sandbox, "desk.mp4");
    Visit visit = visit_start(&sandbox);
    drop(&visit, &sandbox, "desk.mp4");
    act(&visit, (Action){ACTION_SEEK, 0.5});
    const RecordedFrame shown = apparatus_truth(0.5);
    const Action mark = {ACTION_MARK,
                         .points = {shown.joints[0], shown.joints[1], shown.joints[2]}};
    apply_action(visit.app, &mark);
    act(&visit, (Action){ACTION_CANCEL_MEASUREMENT});
    assert_int_equal(race_of(&visit)->measurement.step, MEASUREMENT_CANCELLED);
    assert_string_equal(app_scene(visit.app)->recording.file, "");
    act(&visit, (Action){ACTION_RETRY_MEASUREMENT});
    assert_true(race_of(&visit)->has_model);
    assert_near(app_scene(visit.app)->recording.start, 0.5, 0);

    act(&visit, (Action){ACTION_PLAY});
    act(&visit, (Action){ACTION_SEEK, 1});
    act(&visit, (Action){ACTION_CORRECT, 2, .points = {{NAN, NAN}}});
    assert_string_equal(value_text(app_scene(visit.app), KEY_RECORDING_CORRECTIONS).s, "61=/");
    assert_true(race_of(&visit)->is_corrected && race_of(&visit)->is_as_fitted);
    act(&visit, (Action){ACTION_STEP_BACK});
    act(&visit, (Action){ACTION_NEXT_LOST});
    assert_int_equal(race_of(&visit)->frame, 60);
    act(&visit, (Action){ACTION_SAVE_AS, .text = {"lab"}});
    visit_quit(&visit);

    sandbox_make_folder(&sandbox, "moved");
    assert_int_equal(
        rename(sandbox_path(&sandbox, "desk.mp4").s, sandbox_path(&sandbox, "moved/desk.mp4").s),
        0);
    visit = visit_start(&sandbox);
    drop(&visit, &sandbox, "Pendula/lab.ini");
    assert_contains(visit.app->status.notice.text, "missing");
    drop(&visit, &sandbox, "moved/desk.mp4");
    assert_true(race_of(&visit)->has_model && race_of(&visit)->is_as_fitted);
    assert_true(isnan(race_of(&visit)->measurement.measured->frames[60].angles[1]));
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(a_step_of_a_lesson_takes_the_fitted_model) {
    const Sandbox sandbox = sandbox_create();
    apparatus_write_table(&sandbox, "desk.csv", true);
    sandbox_write(&sandbox, "lesson.ini",
                  "view = recording\nrecording = desk.csv\nrecording_model = fitted\n"
                  "[step 1]\nrecording_release = 2\n[step 2]\ncaption = Again");
    Visit visit = visit_start(&sandbox);
    drop(&visit, &sandbox, "lesson.ini");
    assert_non_null(visit.app->status.lesson);
    assert_near(race_of(&visit)->t, 2, 0);
    assert_model_is_true(&visit);
    act(&visit, (Action){ACTION_SEEK, 100});
    act(&visit, (Action){ACTION_NEXT_STEP});
    assert_int_equal(visit.app->status.step, 1);
    assert_true(race_of(&visit)->is_as_fitted && race_of(&visit)->t < 1);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_table_plays_and_one_undo_brings_the_scene_back),
        cmocka_unit_test(a_refused_file_or_fit_leaves_the_race_as_it_was),
        cmocka_unit_test(undo_gives_up_an_answer_that_has_led_to_no_fit),
        cmocka_unit_test(the_model_is_released_at_any_moment_also_an_earlier_one),
        cmocka_unit_test(time_plays_up_to_the_release_steps_by_frames_and_stops_at_the_end),
        cmocka_unit_test(a_slider_changes_the_whole_race_and_keeps_the_moment),
        cmocka_unit_test(a_film_is_marked_corrected_saved_and_found_again),
        cmocka_unit_test(a_step_of_a_lesson_takes_the_fitted_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
