#include "app/recording_flow.h"

#include "app/app_edit.h"
#include "base/os/process.h"
#include "scene/value.h"
#include "sim/measurement/fitted_scene.h"
#include "sim/measurement/measurement_keys.h"

#include <string.h>

static const double pass_wait_s = 0.002;     // for a picture, or of work where there is no thread
static const double progress_period_s = 0.1; // between frames that show only progress
static const double blocking_wait_s = 0.1;

static bool is_refused_file(const MeasurementState *state) {
    return state->step == MEASUREMENT_REFUSED && state->stopped_in == MEASUREMENT_OPENING;
}

RaceSpan recording_flow_span(const App *app) {
    const Recordings *recordings = &app->recordings;
    const Scene *scene = app_scene(app);
    if (!recordings->shown) {
        return (RaceSpan){0};
    }
    const bool has_model = recordings_are_raced_by(recordings, scene);
    return (RaceSpan){.is_shown = scene->view == VIEW_RECORDING,
                      .has_model = has_model,
                      .release = has_model ? scene->recording.release : 0,
                      .duration = comparison_duration(recordings->shown)};
}

bool recording_flow_is_playing(const App *app) {
    const RaceSpan span = recording_flow_span(app);
    return span.is_shown ? race_clock_is_playing(&app->recordings.clock, &app->player, span)
                         : app->player.playing;
}

// With no step of undo, so that one undo leads from the fit back to the scene as it was.
static void show_view(App *app, ViewKind view) {
    Scene scene = *app_scene(app);
    scene.view = view;
    app_take_scene(app, &scene, EFFECT_NONE);
}

static void edit_as_own_step(App *app, const Scene *scene, KeyEffect least) {
    app->gesture++;
    app_edit(app, scene, least);
    app->gesture++;
}

// The file that the scene has been missing keeps the scene's marks, corrections and model.
static bool supply_missing(App *app, const SceneRecording *opened) {
    Scene scene = *app_scene(app);
    const bool is_it =
        recording_file_is_missing(&scene.recording) ||
        (app->recordings.trial == TRIAL_NONE && app->recordings.shown &&
         is_refused_file(measurement_state(comparison_measurement(app->recordings.shown))));
    if (!is_it || strcmp(path_file_name(scene.recording.file), path_file_name(opened->file)) != 0) {
        return false;
    }
    memcpy(scene.recording.file, opened->file, sizeof opened->file);
    scene.view = VIEW_RECORDING;
    edit_as_own_step(app, &scene, EFFECT_RESTART);
    recordings_end_trial(&app->recordings);
    recordings_follow_scene(&app->recordings, &scene.recording);
    measurement_ask(comparison_measurement(app->recordings.shown), &scene.recording);
    return true;
}

static void follow_opening(App *app) {
    Recordings *recordings = &app->recordings;
    Measurement *measurement = comparison_measurement(recordings->opening);
    measurement_update(measurement, pass_wait_s);
    const MeasurementState *state = measurement_state(measurement);
    if (state->step == MEASUREMENT_OPENING) {
        return;
    }
    app->status.notice.until = 0;
    if (supply_missing(app, measurement_keys(measurement))) {
        return;
    }
    if (is_refused_file(state)) {
        app_notify(app, true, "%s",
                   state->problem.window_message[0] ? state->problem.window_message
                                                    : state->problem.message);
        comparison_destroy(recordings->opening);
        recordings->opening = NULL;
        return;
    }
    ui_cancel_drag(&app->ui);
    recordings_try_opened(recordings, app_scene(app)->view);
    show_view(app, VIEW_RECORDING);
}

// The scene has asked for the fitted model, so taking it is no change of the user's.
static void complete_scene(App *app, const Fit *fit) {
    Scene scene = fitted_scene(app_scene(app), fit);
    Error error;
    if (!fitted_scene_override(&scene, &app->document.overrides, &error)) {
        app_notify(app, true, "%s", error.message);
    }
    if (!app_take_scene(app, &scene, EFFECT_RESTART)) {
        scene = *app_scene(app);
        scene.recording.model = MODEL_SCENE;
        app_take_scene(app, &scene, EFFECT_RESTART);
    }
    experiment_clear(app->player.experiment);
    app->status.opened++;
}

static Scene scene_of_new_file(const MeasurementState *state) {
    Scene scene = fit_result(state->fit)->scene;
    Error too_long;
    value_parse(&scene, KEY_TITLE, state->name.s, &too_long);
    scene.view = VIEW_RECORDING;
    return scene;
}

static void begin_race(App *app, const Measurement *measurement) {
    Recordings *recordings = &app->recordings;
    const MeasurementState *state = measurement_state(measurement);
    const bool is_new = recordings->trial == TRIAL_FILE;
    Scene scene = is_new ? scene_of_new_file(state) : *app_scene(app);
    scene.recording = *measurement_keys(measurement);
    scene.recording.release = 0;
    scene = fitted_scene(&scene, state->fit);
    if (is_new && app_scene(app)->view == VIEW_RECORDING) {
        show_view(app, recordings->view_before);
    }
    ui_cancel_drag(&app->ui);
    edit_as_own_step(app, &scene, EFFECT_RESTART);
    if (is_new) {
        app_set_lesson_step(app, -1);
    }
    experiment_clear(app->player.experiment);
    player_play(&app->player, true);
    app->status.opened++;
}

// The race stays where it is, and so does a model that the user has changed.
static void take_corrections(App *app, const Measurement *measurement) {
    Recordings *recordings = &app->recordings;
    const double t = recordings->clock.t;
    Scene scene = *app_scene(app);
    scene.recording.corrections = measurement_keys(measurement)->corrections;
    if (recordings->was_as_fitted) {
        scene = fitted_scene(&scene, measurement_state(measurement)->fit);
    }
    edit_as_own_step(app, &scene, EFFECT_NONE);
    if (scene.view == VIEW_RECORDING) {
        race_clock_seek(&recordings->clock, &app->player, recording_flow_span(app), t);
    }
}

static void take_fit(App *app, const Measurement *measurement) {
    Recordings *recordings = &app->recordings;
    if (recordings->trial == TRIAL_NONE) {
        if (app_scene(app)->recording.model == MODEL_FITTED) {
            complete_scene(app, measurement_state(measurement)->fit);
        }
        return;
    }
    if (recordings_race(recordings)->has_model &&
        recordings_are_raced_by(recordings, app_scene(app))) {
        take_corrections(app, measurement);
    } else {
        begin_race(app, measurement);
    }
    recordings->trial = TRIAL_NONE;
    recordings_follow_scene(recordings, &app_scene(app)->recording);
}

static void tell_of_trouble(App *app, Measurement *measurement) {
    Recordings *recordings = &app->recordings;
    const Error *failure = comparison_picture_failure(recordings->shown);
    Error refusal;
    if (measurement_take_refusal(measurement, &refusal)) {
        app_notify(app, true, "%s", refusal.message);
        app->status.notice.outlasts_edits = true;
    } else if (failure && !recordings->told_of_picture) {
        app_notify(app, true, "%s", failure->message);
        recordings->told_of_picture = true;
    }
}

static RaceMoment present_moment(const App *app, RaceSpan span) {
    const PictureNeed need = recording_flow_is_playing(app) ? PICTURE_MOVING : PICTURE_STILL;
    return (RaceMoment){.model = span.has_model ? app_scene(app) : NULL,
                        .t = app->recordings.clock.t,
                        .picture = span.is_shown ? need : PICTURE_NONE};
}

static void follow_time(App *app, const MeasurementState *state) {
    Recordings *recordings = &app->recordings;
    RaceClock *clock = &recordings->clock;
    const RaceSpan span = recording_flow_span(app);
    if (span.has_model && !recordings_race(recordings)->has_model) {
        clock->runs_alone = false;
    }
    race_clock_follow(clock, &app->player, span, app->now);
    const bool is_complete =
        comparison_show(recordings->shown, present_moment(app, span), pass_wait_s);

    const bool awaits_fit =
        measurement_state_is_working(state) && app_scene(app)->recording.model == MODEL_FITTED;
    const bool has_given_up =
        !span.has_model && !measurement_state_is_working(state) && recordings->trial == TRIAL_NONE;
    recordings->holds_player = awaits_fit || (span.is_shown && clock->runs_alone && !has_given_up);
    const bool moves = span.is_shown && recording_flow_is_playing(app);
    if (moves || !is_complete) {
        recordings->due = app->now;
    } else if (measurement_state_is_working(state)) {
        recordings->due = fmin(recordings->due, app->now + progress_period_s);
    }
}

void recording_flow_follow(App *app) {
    Recordings *recordings = &app->recordings;
    recordings_follow_scene(recordings, &app_scene(app)->recording);
    if (recordings->opening) {
        follow_opening(app);
    }
    if (recordings->shown) {
        Measurement *measurement = comparison_measurement(recordings->shown);
        measurement_update(measurement, os_has_threads() ? 0 : pass_wait_s);
        tell_of_trouble(app, measurement);
        if (measurement_state(measurement)->step == MEASUREMENT_FITTED) {
            take_fit(app, measurement);
        }
    }
    recordings->due = recordings->opening ? app->now : INFINITY;
    recordings->holds_player = false;
    if (recordings->shown) {
        follow_time(app, measurement_state(comparison_measurement(recordings->shown)));
    }
}

bool recording_flow_work(App *app, double seconds) {
    Recordings *recordings = &app->recordings;
    Comparison *comparison = recordings->opening ? recordings->opening : recordings->shown;
    if (!comparison) {
        return false;
    }
    Measurement *measurement = comparison_measurement(comparison);
    const bool is_busy = measurement_update(measurement, seconds);
    comparison_refresh(comparison);
    return is_busy;
}

void recording_flow_follow_unseen(App *app) {
    app->recordings.due = recording_flow_work(app, 0) ? app->now + progress_period_s : INFINITY;
}

bool recording_flow_await_opening(App *app, Error *error) {
    recordings_follow_scene(&app->recordings, &app_scene(app)->recording);
    Measurement *measurement = comparison_measurement(app->recordings.shown);
    while (measurement_state(measurement)->step == MEASUREMENT_OPENING) {
        measurement_update(measurement, blocking_wait_s);
    }
    return !is_refused_file(measurement_state(measurement)) ||
           measurement_report_stop(measurement, error);
}

void recording_flow_complete_model(App *app) {
    RaceMoment moment = present_moment(app, recording_flow_span(app));
    moment.picture = PICTURE_NONE;
    bool is_complete = !moment.model;
    while (!is_complete) {
        is_complete = comparison_show(app->recordings.shown, moment, blocking_wait_s);
    }
}

void recording_flow_hold(App *app, bool held) {
    Recordings *recordings = &app->recordings;
    const bool is_late = recordings->shown && comparison_picture_is_late(recordings->shown);
    recordings->clock.is_held = held || is_late;
    player_hold(&app->player, held || is_late || recordings->holds_player);
}
