#include "sim/study/comparison.h"

#include "base/memory.h"
#include "base/os/os.h"
#include "scene/keys.h"
#include "sim/study/film_viewer.h"
#include "sim/study/fitted_scene.h"
#include "sim/study/model_curve.h"
#include "sim/study/study_task.h"

#include <stdlib.h>

enum { MOVING_SIDE = 1280, STILL_SIDE = 2160 }; // pixels

static const double curve_slice_s = 0.004;
static const double late_s = 0.15; // of the film's own time
static const double same_time_s = 1e-9;

struct Comparison {
    Study *study;
    FilmViewer *viewer; // NULL until a picture is needed
    ModelCurve curve;
    Scene model;          // that the curve follows, if the race has one
    uint64_t results;     // of the study, when the race was last brought up to date
    uint64_t first_count; // at which the race's counts begin, unlike those of any other comparison
    bool picture_is_late;
    Race race;
};

Comparison *comparison_create(const SceneRecording *keys) {
    Comparison *comparison = memory_zeroed(1, sizeof *comparison);
    comparison->study = study_create(keys, true);
    comparison->first_count = (uint64_t)(1e9 * os_clock());
    comparison->race =
        (Race){.study = *study_state(comparison->study), .models = comparison->first_count};
    return comparison;
}

void comparison_destroy(Comparison *comparison) {
    if (comparison) {
        film_viewer_destroy(comparison->viewer);
        study_destroy(comparison->study);
        model_curve_destroy(&comparison->curve);
        free(comparison);
    }
}

Study *comparison_study(Comparison *comparison) {
    return comparison->study;
}

static bool has_frames(const StudyState *study) {
    return study->measured && study->measured->count > 0;
}

double comparison_duration(const Comparison *comparison) {
    const StudyState *study = study_state(comparison->study);
    if (study->is_film && !study->fit) {
        return study->facts.duration;
    }
    return has_frames(study) ? study->measured->frames[study->measured->count - 1].t : 0;
}

// The frame of a tracked film that is on show at `t` (s, on the film's clock), or the first.
static size_t frame_on_show(const StudyState *study, double t) {
    static const double slack_s = 1e-5;
    size_t low = 0;
    size_t high = study->measured->count;
    while (high - low > 1) {
        const size_t middle = (low + high) / 2;
        if (study->film_times[middle] <= t + slack_s) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

size_t comparison_frame_at(const Race *race, double t) {
    const StudyState *study = &race->study;
    if (!has_frames(study)) {
        return 0;
    }
    return study->is_film && !study->fit ? frame_on_show(study, t)
                                         : recording_frame_at(study->measured, t);
}

double comparison_time_of(const Race *race, size_t frame) {
    const StudyState *study = &race->study;
    return study->is_film && !study->fit ? study->film_times[frame]
                                         : study->measured->frames[frame].t;
}

static bool follow_picture(Comparison *comparison, PictureNeed need, double timeout) {
    Race *race = &comparison->race;
    const StudyState *study = &race->study;
    comparison->picture_is_late = false;
    if (!study->is_film || need == PICTURE_NONE) {
        return true;
    }
    if (!comparison->viewer) {
        comparison->viewer = film_viewer_create(study_keys(comparison->study)->file);
    }
    // A film that is small anyway keeps one size, and so plays and pauses without a seek.
    const double own_side = fmax(study->facts.width, study->facts.height);
    const int side = (int)fmin(own_side, need == PICTURE_STILL ? STILL_SIDE : MOVING_SIDE);
    const double t = study->fit ? study->film_times[race->frame] : race->t;
    const bool has_it = film_viewer_show(comparison->viewer, t, side, timeout);
    race->picture = film_viewer_picture(comparison->viewer);
    race->pictures = comparison->first_count + film_viewer_pictures(comparison->viewer);
    comparison->picture_is_late =
        !has_it && (!race->picture.pixels || fabs(race->picture.t - t) > late_s);
    if (race->picture.pixels && has_frames(study)) {
        race->frame = frame_on_show(study, race->picture.t);
    }
    return has_it;
}

static bool follow_model(Comparison *comparison, const Scene *model, double timeout) {
    Race *race = &comparison->race;
    const Fit *fit = race->study.fit;
    ModelCurve *curve = &comparison->curve;
    const bool has_model = model && fit;
    const bool is_new = comparison->results != race->study.results ||
                        has_model != race->has_model ||
                        (has_model && keys_differ(model, &comparison->model, AFFECTS_MOTION));
    if (is_new) {
        comparison->results = race->study.results;
        race->models++;
        model_curve_destroy(curve);
    }
    if (is_new && has_model) {
        comparison->model = *model;
        model_curve_restart(curve, model, fit_recording(fit));
        race->is_as_fitted = fitted_scene_is_kept(model, fit);
    }
    const bool is_complete =
        !has_model || model_curve_work(curve, fit_recording(fit), fmax(timeout, curve_slice_s));
    State unused;
    race->has_model = has_model;
    race->released_at = has_model ? model->recording.release : 0;
    race->is_released = has_model && race->t >= race->released_at - same_time_s;
    race->can_release = has_model && fit_state_at(fit, race->t, &unused);
    race->model = curve->frames;
    race->model_first = curve->first;
    race->model_end = curve->end;
    return is_complete;
}

bool comparison_show(Comparison *comparison, RaceMoment moment, double timeout) {
    Race *race = &comparison->race;
    race->study = *study_state(comparison->study);
    race->duration = comparison_duration(comparison);
    race->t = fmax(0, moment.t);
    race->frame = comparison_frame_at(race, race->t);
    const bool has_picture = follow_picture(comparison, moment.picture, timeout);
    const bool has_curve = follow_model(comparison, moment.model, timeout);
    const Corrections corrections = recording_text_corrections(study_keys(comparison->study));
    race->is_corrected =
        race->study.measured && recording_text_find(&corrections, (int)race->frame);
    return has_picture && has_curve;
}

bool comparison_follow(Comparison *comparison, RaceMoment moment, double timeout) {
    const bool is_working = study_update(comparison->study, timeout);
    return comparison_show(comparison, moment, timeout) && !is_working;
}

void comparison_refresh(Comparison *comparison) {
    const Race *race = &comparison->race;
    if (comparison->results != study_state(comparison->study)->results) {
        const Scene model = comparison->model;
        comparison_show(comparison, (RaceMoment){race->has_model ? &model : NULL, race->t}, 0);
    }
}

bool comparison_picture_is_late(const Comparison *comparison) {
    return comparison->picture_is_late;
}

const Error *comparison_picture_failure(const Comparison *comparison) {
    return comparison->viewer ? film_viewer_failure(comparison->viewer) : NULL;
}

const Race *comparison_race(const Comparison *comparison) {
    return &comparison->race;
}
