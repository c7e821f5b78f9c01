#include "app/recording_trial.h"

#include "scene/recording_text.h"
#include "sim/measurement/measurement_keys.h"

enum { JOINT_ELBOW = 1, JOINT_TIP = 2 };

static const double rod_slack = 0.15; // share of its length by which a rod may seem to differ

static Measurement *shown_measurement(App *app) {
    return comparison_measurement(app->recordings.shown);
}

double recording_trial_start(const Race *race) {
    return race->measurement.is_film ? fmax(0, race->measurement.options.start) : 0;
}

static void try_keys(App *app, const Race *race, SceneRecording keys, bool waits_for_marks) {
    Recordings *recordings = &app->recordings;
    Measurement *measurement = shown_measurement(app);
    // Corrections count their frames from the start.
    if (keys.corrections.count > 0 &&
        fmax(0, keys.start) != fmax(0, measurement_keys(measurement)->start)) {
        app_notify(app, false,
                   "The corrections by hand belong to the earlier start, and are left out.");
        app->status.notice.outlasts_edits = true;
        keys.corrections.count = 0;
    }
    if (recordings->trial == TRIAL_NONE) {
        recordings->trial = TRIAL_KEYS;
        recordings->was_as_fitted = race->is_as_fitted;
    }
    const bool had_fit = race->measurement.fit != NULL;
    if (waits_for_marks) {
        measurement_mark_again(measurement, &keys);
    } else {
        measurement_ask(measurement, &keys);
    }
    if (had_fit && !measurement_state(measurement)->fit) {
        recordings->clock = (RaceClock){.t = race->measurement.is_film ? fmax(0, keys.start) : 0};
    }
}

// The marks are of the first frame used, so that is the one on show.
static void mark(App *app, const Race *race, const Planar *points) {
    if (!race->measurement.is_film) {
        return;
    }
    SceneRecording keys = *measurement_keys(shown_measurement(app));
    RecordingOptions options = measurement_keys_options(&keys);
    options.marks = (Marks){points[0], points[JOINT_ELBOW], points[JOINT_TIP]};
    const bool has_moved = fabs(race->t - recording_trial_start(race)) > 1e-6;
    if (race->measurement.step == MEASUREMENT_MARKING && has_moved) {
        options.start = race->t;
    }
    if (options.end <= options.start) {
        options.end = NAN;
    }
    measurement_keys_set_options(&keys, &options);
    app->recordings.clock.plays_alone = false;
    try_keys(app, race, keys, false);
}

static void mark_again(App *app, const Race *race) {
    if (race->measurement.is_film) {
        const SceneRecording *keys = measurement_keys(shown_measurement(app));
        try_keys(app, race, *keys, true);
        app->recordings.clock = (RaceClock){.t = fmax(0, keys->start)};
    }
}

static void trim(App *app, const Race *race, const Action *action) {
    SceneRecording keys = *measurement_keys(shown_measurement(app));
    const bool is_start = action->kind == ACTION_TRIM_START;
    *(is_start ? &keys.start : &keys.end) = action->value;
    if (keys.end <= keys.start) {
        *(is_start ? &keys.end : &keys.start) = NAN;
    }
    const bool moves_start = fmax(0, keys.start) != recording_trial_start(race);
    try_keys(app, race, keys,
             race->measurement.is_film &&
                 (moves_start || race->measurement.step == MEASUREMENT_MARKING));
}

static void answer(App *app, const Race *race, const Action *action) {
    SceneRecording keys = *measurement_keys(shown_measurement(app));
    Error error;
    if (measurement_keys_answer(&keys, (RecordingQuestion)action->value, action->text.s, &error)) {
        try_keys(app, race, keys, race->measurement.step == MEASUREMENT_MARKING);
    } else {
        app_notify(app, true, "%s", error.message);
    }
}

static double distance(Planar a, Planar b) {
    return hypot(a.x - b.x, a.y - b.y);
}

// A tip that does not suit the new elbow is left for the next click.
static Planar tip_to_keep(const Race *race, Planar elbow) {
    const Planar *joints = race->measurement.measured->frames[race->frame].joints;
    const Planar tip = race_place_in_frame(race, joints[JOINT_TIP]);
    const double length = distance(joints[JOINT_ELBOW], joints[JOINT_TIP]);
    const bool suits = fabs(distance(elbow, tip) - length) <= rod_slack * length;
    return suits ? tip : (Planar){NAN, NAN};
}

static Correction correction_of(const Race *race, const Action *action, const Correction *earlier) {
    const Recording *measured = race->measurement.measured;
    const Planar none = {NAN, NAN};
    const Planar point = {round(action->points[0].x), round(action->points[0].y)};
    Correction correction = {(int)race->frame, earlier ? earlier->elbow : none, point};
    if (isnan(point.x)) {
        correction.elbow = none;
    } else if ((int)action->value == JOINT_ELBOW && measured->rods == MAX_RODS) {
        const Planar tip = tip_to_keep(race, point);
        correction.elbow = point;
        correction.tip = (Planar){round(tip.x), round(tip.y)};
    }
    return correction;
}

static void correct(App *app, const Race *race, const Action *action) {
    if (!race->measurement.is_film || !race->measurement.measured) {
        return;
    }
    SceneRecording keys = *measurement_keys(shown_measurement(app));
    Corrections corrections = recording_text_corrections(&keys);
    const int frame = (int)race->frame;
    const Correction correction =
        correction_of(race, action, recording_text_find(&corrections, frame));
    recording_text_remove(&corrections, frame);
    if (action->kind == ACTION_CORRECT) {
        if (corrections.count == CORRECTIONS_MOST) {
            app_notify(app, true,
                       "A scene holds at most %d corrections. Trim the film to its clearest part, "
                       "or mark it again.",
                       CORRECTIONS_MOST);
            return;
        }
        corrections.items[corrections.count++] = correction;
    }
    recording_text_set_corrections(&keys, &corrections);
    try_keys(app, race, keys, false);
}

bool recording_trial_apply(App *app, const Race *race, const Action *action) {
    switch (action->kind) {
    case ACTION_MARK:
        mark(app, race, action->points);
        return true;
    case ACTION_MARK_AGAIN:
        mark_again(app, race);
        return true;
    case ACTION_TRIM_START:
    case ACTION_TRIM_END:
        trim(app, race, action);
        return true;
    case ACTION_ANSWER:
        answer(app, race, action);
        return true;
    case ACTION_CORRECT:
    case ACTION_UNCORRECT:
        correct(app, race, action);
        return true;
    case ACTION_CANCEL_MEASUREMENT:
        measurement_cancel(shown_measurement(app));
        return true;
    case ACTION_RETRY_MEASUREMENT: {
        const SceneRecording keys = *measurement_keys(shown_measurement(app));
        measurement_ask(shown_measurement(app), &keys);
        return true;
    }
    default:
        return false;
    }
}
