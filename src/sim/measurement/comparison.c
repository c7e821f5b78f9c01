#include "sim/measurement/comparison.h"

#include "base/memory.h"
#include "base/os/os.h"
#include "scene/keys.h"
#include "sim/measurement/film_viewer.h"
#include "sim/measurement/fitted_scene.h"
#include "sim/measurement/measurement_task.h"
#include "sim/measurement/model_curve.h"

#include <stdlib.h>

enum { MOVING_SIDE = 1280, STILL_SIDE = 2160 }; // pixels

static const double curve_slice_s = 0.004;
static const double late_s = 0.15; // of the film's own time
static const double same_time_s = 1e-9;

struct Comparison {
    Measurement *measurement;
    FilmViewer *viewer; // NULL until a picture is needed
    ModelCurve curve;
    Scene model;          // that the curve follows, if the race has one
    uint64_t results;     // of the measurement, when the race was last brought up to date
    uint64_t first_count; // at which the race's counts begin, unlike those of any other comparison
    bool picture_is_late;
    Race race;
};

Comparison *comparison_create(const SceneRecording *keys) {
    Comparison *comparison = memory_zeroed(1, sizeof *comparison);
    comparison->measurement = measurement_create(keys, true);
    comparison->first_count = (uint64_t)(1e9 * os_clock());
    comparison->race = (Race){.measurement = *measurement_state(comparison->measurement),
                              .models = comparison->first_count};
    return comparison;
}

void comparison_destroy(Comparison *comparison) {
    if (comparison) {
        film_viewer_destroy(comparison->viewer);
        measurement_destroy(comparison->measurement);
        model_curve_destroy(&comparison->curve);
        free(comparison);
    }
}

Measurement *comparison_measurement(Comparison *comparison) {
    return comparison->measurement;
}

static bool has_frames(const MeasurementState *measurement) {
    return measurement->measured && measurement->measured->count > 0;
}

double comparison_duration(const Comparison *comparison) {
    const MeasurementState *measurement = measurement_state(comparison->measurement);
    if (measurement->is_film && !measurement->fit) {
        return measurement->facts.duration;
    }
    return has_frames(measurement)
               ? measurement->measured->frames[measurement->measured->count - 1].t
               : 0;
}

// The frame of a tracked film that is on show at `t` (s, on the film's clock), or the first.
static size_t frame_on_show(const MeasurementState *measurement, double t) {
    static const double slack_s = 1e-5;
    size_t low = 0;
    size_t high = measurement->measured->count;
    while (high - low > 1) {
        const size_t middle = (low + high) / 2;
        if (measurement->film_times[middle] <= t + slack_s) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

size_t comparison_frame_at(const Race *race, double t) {
    const MeasurementState *measurement = &race->measurement;
    if (!has_frames(measurement)) {
        return 0;
    }
    return measurement->is_film && !measurement->fit ? frame_on_show(measurement, t)
                                                     : recording_frame_at(measurement->measured, t);
}

double comparison_time_of(const Race *race, size_t frame) {
    const MeasurementState *measurement = &race->measurement;
    return measurement->is_film && !measurement->fit ? measurement->film_times[frame]
                                                     : measurement->measured->frames[frame].t;
}

static bool follow_picture(Comparison *comparison, PictureNeed need, double timeout) {
    Race *race = &comparison->race;
    const MeasurementState *measurement = &race->measurement;
    comparison->picture_is_late = false;
    if (!measurement->is_film || need == PICTURE_NONE) {
        return true;
    }
    if (!comparison->viewer) {
        comparison->viewer = film_viewer_create(measurement_keys(comparison->measurement)->file);
    }
    // A film that is small anyway keeps one size, and so plays and pauses without a seek.
    const double own_side = fmax(measurement->facts.width, measurement->facts.height);
    const int side = (int)fmin(own_side, need == PICTURE_STILL ? STILL_SIDE : MOVING_SIDE);
    const double t = measurement->fit ? measurement->film_times[race->frame] : race->t;
    const bool has_it = film_viewer_show(comparison->viewer, t, side, timeout);
    race->picture = film_viewer_picture(comparison->viewer);
    race->pictures = comparison->first_count + film_viewer_pictures(comparison->viewer);
    comparison->picture_is_late =
        !has_it && (!race->picture.pixels || fabs(race->picture.t - t) > late_s);
    if (race->picture.pixels && has_frames(measurement)) {
        race->frame = frame_on_show(measurement, race->picture.t);
    }
    return has_it;
}

static bool follow_model(Comparison *comparison, const Scene *model, double timeout) {
    Race *race = &comparison->race;
    const Fit *fit = race->measurement.fit;
    ModelCurve *curve = &comparison->curve;
    const bool has_model = model && fit;
    const bool is_new = comparison->results != race->measurement.results ||
                        has_model != race->has_model ||
                        (has_model && keys_differ(model, &comparison->model, AFFECTS_MOTION));
    if (is_new) {
        comparison->results = race->measurement.results;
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
    race->measurement = *measurement_state(comparison->measurement);
    race->duration = comparison_duration(comparison);
    race->t = fmax(0, moment.t);
    race->frame = comparison_frame_at(race, race->t);
    const bool has_picture = follow_picture(comparison, moment.picture, timeout);
    const bool has_curve = follow_model(comparison, moment.model, timeout);
    const Corrections corrections =
        recording_text_corrections(measurement_keys(comparison->measurement));
    race->is_corrected =
        race->measurement.measured && recording_text_find(&corrections, (int)race->frame);
    return has_picture && has_curve;
}

bool comparison_follow(Comparison *comparison, RaceMoment moment, double timeout) {
    const bool is_working = measurement_update(comparison->measurement, timeout);
    return comparison_show(comparison, moment, timeout) && !is_working;
}

void comparison_refresh(Comparison *comparison) {
    const Race *race = &comparison->race;
    if (comparison->results != measurement_state(comparison->measurement)->results) {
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
