#include "app/recording_actions.h"

#include "app/app_edit.h"
#include "app/recording_flow.h"
#include "app/recording_trial.h"
#include "scene/value.h"
#include "sim/measurement/fitted_scene.h"

static void seek(App *app, double t) {
    race_clock_seek(&app->recordings.clock, &app->player, recording_flow_span(app), t);
}

static void play(App *app, bool playing) {
    race_clock_play(&app->recordings.clock, &app->player, recording_flow_span(app), playing);
}

static void pause_at_frame(App *app, const Race *race, size_t frame) {
    play(app, false);
    seek(app, comparison_time_of(race, frame));
}

// Before tracking, the frames' times are not known, and the mean rate has to do.
static void step(App *app, const Race *race, int direction) {
    const Recording *measured = race->measurement.measured;
    if (measured && measured->count > 0) {
        const double frame = (double)comparison_frame_at(race, race->t) + direction;
        pause_at_frame(app, race, (size_t)clamp(frame, 0, (double)measured->count - 1));
    } else if (race->measurement.is_film) {
        play(app, false);
        seek(app, race->t + direction / race->measurement.facts.fps);
    }
}

static bool is_lost(const Recording *recording, size_t frame) {
    const RecordedFrame *own = &recording->frames[frame];
    const int last = recording->rods - 1;
    return isnan(own->angles[0]) || isnan(own->angles[last]);
}

static void go_to_next_lost(App *app, const Race *race) {
    const MeasurementState *measurement = &race->measurement;
    const Recording *recording =
        measurement->fit ? fit_recording(measurement->fit) : measurement->measured;
    if (!recording) {
        return;
    }
    const size_t present = comparison_frame_at(race, race->t);
    for (size_t i = 1; i <= recording->count; i++) {
        if (is_lost(recording, (present + i) % recording->count)) {
            pause_at_frame(app, race, (present + i) % recording->count);
            return;
        }
    }
    app_notify(app, false, "No frame is lost.");
}

static bool apply_to_time(App *app, const Race *race, const Action *action) {
    switch (action->kind) {
    case ACTION_PLAY:
        play(app, !recording_flow_is_playing(app));
        return true;
    case ACTION_RESTART:
        if (!race->has_model) {
            seek(app, recording_trial_start(race));
        }
        return !race->has_model;
    case ACTION_STEP:
    case ACTION_STEP_BACK:
        step(app, race, action->kind == ACTION_STEP ? 1 : -1);
        return true;
    case ACTION_SEEK:
        seek(app, action->value);
        return true;
    case ACTION_NEXT_LOST:
        go_to_next_lost(app, race);
        return true;
    default:
        return false;
    }
}

static void release_here(App *app, const Race *race) {
    const bool shows_frame = race->measurement.is_film && app_scene(app)->view == VIEW_RECORDING;
    const double t = shows_frame ? comparison_time_of(race, race->frame) : race->t;
    Scene scene = *app_scene(app);
    if (!fitted_scene_release(&scene, race->measurement.fit, t)) {
        app_notify(
            app, true,
            "The fit does not cover this moment. Go to one where the pendulum swings freely.");
    } else if (app_edit(app, &scene, EFFECT_RESTART)) {
        player_play(&app->player, true);
    }
}

static void use_fit(App *app, const Race *race, bool shows_swing) {
    Scene scene = fitted_scene(app_scene(app), race->measurement.fit);
    if (shows_swing) {
        scene.view = VIEW_SWING;
    }
    if (app_edit(app, &scene, EFFECT_RESTART) && shows_swing) {
        player_play(&app->player, true);
        app->status.opened++;
    }
}

// Whether a trial keeps from view a scene, or a race, that the user can go back to.
static bool can_give_up_trial(const App *app, const Race *race) {
    const Trial trial = app->recordings.trial;
    const bool hides_race = !race->has_model && app_scene(app)->recording.model == MODEL_SCENE;
    return trial == TRIAL_FILE || (trial == TRIAL_KEYS && hides_race);
}

static void give_up_trial(App *app) {
    Recordings *recordings = &app->recordings;
    Scene scene = *app_scene(app);
    if (recordings->trial == TRIAL_FILE && scene.view == VIEW_RECORDING) {
        scene.view = recordings->view_before;
    }
    recordings_end_trial(recordings);
    app_take_scene(app, &scene, EFFECT_NONE);
}

static void close_recording(App *app) {
    Scene scene = *app_scene(app);
    scene.recording = scene_defaults().recording;
    app_edit(app, &scene, EFFECT_NONE);
}

static bool apply_to_model(App *app, const Race *race, const Action *action) {
    const bool goes_back = action->kind == ACTION_CLOSE_RECORDING ||
                           (action->kind == ACTION_UNDO && app_scene(app)->view == VIEW_RECORDING);
    if (goes_back && can_give_up_trial(app, race)) {
        give_up_trial(app);
    } else if (action->kind == ACTION_CLOSE_RECORDING) {
        close_recording(app);
    } else if (action->kind == ACTION_RELEASE_HERE && race->has_model) {
        release_here(app, race);
    } else if (action->kind == ACTION_USE_FIT && race->has_model) {
        use_fit(app, race, action->value != 0);
    } else {
        return false;
    }
    return true;
}

bool recording_actions_apply(App *app, const Action *action) {
    const Race *race = recordings_race(&app->recordings);
    if (!race) {
        return false;
    }
    const bool is_shown = app_scene(app)->view == VIEW_RECORDING;
    return (is_shown && apply_to_time(app, race, action)) || apply_to_model(app, race, action) ||
           recording_trial_apply(app, race, action);
}
