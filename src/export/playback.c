#include "export/playback.h"

#include "base/os/os.h"
#include "base/os/replace.h"
#include "export/workload.h"
#include "sim/measurement/fitted_scene.h"
#include "sim/trust.h"

#include <string.h>

#define SLICE_WORK_S 1.0 // on one core; much less, and a large cloud would lose time between slices
#define INSTRUMENT_WAIT_S 0.1

Playback playback_create(PlaybackSpec spec) {
    if (spec.slice == 0) {
        spec.slice = SLICE_WORK_S;
    }
    return (Playback){.spec = spec,
                      .analyzer = analyzer_create(spec.threads),
                      .forecast = forecast_start(spec.guess, os_clock())};
}

void playback_destroy(Playback *playback) {
    comparison_destroy(playback->own_comparison);
    kept_runs_drop(&playback->kept);
    analyzer_destroy(playback->analyzer);
    experiment_destroy(playback->experiment);
    *playback = (Playback){0};
}

void playback_begin_stage(Playback *playback, double guess) {
    forecast_begin_stage(&playback->forecast, guess, os_clock());
}

static bool report(Playback *playback, double fraction, Error *error) {
    forecast_update(&playback->forecast, fraction, os_clock());
    playback->spec.report(playback->spec.context, &playback->forecast);
    if (os_interrupt_is_waiting()) {
        return error_failed(error, "it was interrupted");
    }
    return true;
}

static double wait_of(const Playback *playback) {
    return fmin(playback->spec.slice, INSTRUMENT_WAIT_S);
}

// The progress of the slowest instrument that is still at work; INFINITY if none is.
static double wait_for_instruments(Playback *playback) {
    Analyzer *analyzer = playback->analyzer;
    double slowest = INFINITY;
    for (InstrumentKind kind = 0; kind < INSTRUMENT_COUNT; kind++) {
        if (!analyzer_wait(analyzer, kind, wait_of(playback))) {
            slowest = fmin(slowest, analyzer_progress(analyzer, kind));
        }
    }
    return slowest;
}

// Their time is hard to guess, so they come first, where their own pace tells it.
static bool finish_instruments(Playback *playback, Error *error) {
    playback_begin_stage(playback, 0);
    for (;;) {
        const double progress = wait_for_instruments(playback);
        if (isinf(progress)) {
            return true;
        }
        if (!report(playback, progress, error)) {
            return false;
        }
    }
}

static void finish_cloud(Playback *playback) {
    const Experiment *experiment = playback->experiment;
    analyzer_finish(playback->analyzer, &experiment->scene, &experiment->run,
                    experiment->shown.moment.t);
}

// In seconds of motion.
static double slice_of(const Playback *playback) {
    return fmax(playback->spec.slice / playback->cost, playback->experiment->run.tick);
}

// NULL if the scene shows no recording.
static Comparison *comparison_of(const Playback *playback) {
    if (!playback->shows_recording) {
        return NULL;
    }
    return playback->spec.comparison ? playback->spec.comparison : playback->own_comparison;
}

const Race *playback_race(const Playback *playback) {
    return comparison_of(playback) ? comparison_race(comparison_of(playback)) : NULL;
}

static bool needs_fit(const Scene *scene) {
    return scene->view == VIEW_RECORDING || scene->recording.model == MODEL_FITTED;
}

// Does a slice of the work on the scene's recording. True once none is left.
static bool measurement_recording(Playback *playback) {
    const Scene *scene = playback->spec.scene;
    const SceneRecording *keys = &scene->recording;
    playback->shows_recording =
        keys->file[0] && (needs_fit(scene) || !trust_shows_unchecked(scene));
    if (!playback->shows_recording) {
        return true;
    }
    if (!playback->spec.comparison) {
        Measurement *own =
            playback->own_comparison ? comparison_measurement(playback->own_comparison) : NULL;
        if (!own || strcmp(measurement_keys(own)->file, keys->file) != 0) {
            comparison_destroy(playback->own_comparison);
            playback->own_comparison = comparison_create(keys);
        } else if (!playback->has_asked) {
            measurement_ask(own, keys);
        }
        playback->has_asked = true;
    }
    return !measurement_update(comparison_measurement(comparison_of(playback)), wait_of(playback));
}

// True once the race is complete for the time shown.
static bool follow_race(Playback *playback) {
    const Scene *scene = &playback->experiment->scene;
    const RaceMoment moment = {.model = scene,
                               .t = scene->recording.release + playback->experiment->shown.moment.t,
                               .picture =
                                   scene->view == VIEW_RECORDING ? PICTURE_STILL : PICTURE_NONE};
    return !comparison_of(playback) ||
           comparison_follow(comparison_of(playback), moment, wait_of(playback));
}

static bool finish_measurement(Playback *playback, Error *error) {
    while (!measurement_recording(playback)) {
        if (!report(playback, 0, error)) {
            return false;
        }
    }
    const Measurement *measurement =
        comparison_of(playback) ? comparison_measurement(comparison_of(playback)) : NULL;
    return !measurement || measurement_state(measurement)->fit ||
           !needs_fit(playback->spec.scene) || measurement_report_stop(measurement, error);
}

static bool finish_race(Playback *playback, double fraction, Error *error) {
    while (!follow_race(playback)) {
        if (!report(playback, fraction, error)) {
            return false;
        }
    }
    const Error *failure =
        comparison_of(playback) ? comparison_picture_failure(comparison_of(playback)) : NULL;
    if (failure) {
        *error = *failure;
    }
    return !failure;
}

// The measurement must be at rest.
static Scene scene_to_run(const Playback *playback) {
    const Scene *scene = playback->spec.scene;
    Comparison *comparison = comparison_of(playback);
    const Fit *fit = comparison ? measurement_state(comparison_measurement(comparison))->fit : NULL;
    return fit && scene->recording.model == MODEL_FITTED ? fitted_scene(scene, fit) : *scene;
}

static void restart(Playback *playback) {
    const PlaybackSpec *spec = &playback->spec;
    const Scene scene = scene_to_run(playback);
    experiment_destroy(playback->experiment);
    playback->experiment = experiment_create(&scene);
    playback->cost = workload_motion_guess(&scene, 1, 1);
    kept_runs_take_step(&playback->kept, spec->lesson, spec->step);
    analyzer_ask_view(playback->analyzer, &scene);
}

// Takes the run and the cloud along together, until the run is at the step nearest to `t` (s).
static bool advance(Playback *playback, double t, StagePart part, Error *error) {
    Experiment *experiment = playback->experiment;
    const Run *run = &experiment->run;
    const double from = run->now.t;
    const double slice = slice_of(playback);
    // The cloud must not pass `t`, since it can only go back by starting again.
    while (run->now.t + slice + run->tick < t) {
        if (!experiment_advance(experiment, run->now.t + slice)) {
            return run_report_blow_up(run, error);
        }
        finish_cloud(playback);
        const double done = fmin(1, (run->now.t - from) / (t - from));
        if (!report(playback, lerp(part.from, part.to, done), error)) {
            return false;
        }
    }
    if (!experiment_advance(experiment, t)) {
        return run_report_blow_up(run, error);
    }
    return true;
}

bool playback_start_at(Playback *playback, double t, Error *error) {
    const PlaybackSpec *spec = &playback->spec;
    if (!finish_measurement(playback, error)) {
        return false;
    }
    restart(playback);
    if (!finish_instruments(playback, error)) {
        return false;
    }
    playback_begin_stage(playback, workload_motion_guess(spec->scene, t, spec->threads));
    return advance(playback, t, (StagePart){0, 1}, error);
}

bool playback_show(Playback *playback, double t, StagePart part, Error *error) {
    Experiment *experiment = playback->experiment;
    const Run *run = &experiment->run;
    if (!advance(playback, t, part, error)) {
        return false;
    }
    // To interpolate, the run must be just past the time.
    if (run->now.t < t - 1e-6 * run->tick &&
        !experiment_advance(experiment, run->now.t + run->tick)) {
        return run_report_blow_up(run, error);
    }
    experiment_show(experiment, t);
    finish_cloud(playback);
    while (kept_runs_follow(&playback->kept, t)) {
        if (!report(playback, part.to, error)) {
            return false;
        }
    }
    return finish_race(playback, part.to, error) && report(playback, part.to, error);
}

void playback_take_step(Playback *playback, int step) {
    playback->spec.step = step;
    playback->spec.scene = lesson_scene(playback->spec.lesson, step);
    playback->has_asked = false;
    experiment_destroy(playback->experiment);
    playback->experiment = NULL;
}

double playback_approach(Playback *playback, double t) {
    if (!playback->experiment) {
        if (!measurement_recording(playback)) {
            return 0;
        }
        restart(playback);
    }
    // Instruments count as the first half of the work, and kept runs as the last hundredth.
    const double measured = wait_for_instruments(playback);
    if (isfinite(measured)) {
        return 0.5 * measured;
    }
    const Run *run = &playback->experiment->run;
    const double next = run->now.t + slice_of(playback);
    const bool arrives = next + run->tick >= t;
    const bool sound =
        !run->blown_up && experiment_advance(playback->experiment, arrives ? t : next);
    finish_cloud(playback);
    if (sound && !arrives) {
        return lerp(0.5, 0.99, next / t);
    }
    const bool kept_runs_lag =
        kept_runs_follow(&playback->kept, playback->experiment->shown.moment.t);
    return follow_race(playback) && !kept_runs_lag ? 1 : 0.99;
}
