#include "recording/fit/made.h"

#include "scene/scene_build.h"
#include "support/check.h"

double made_normal(uint64_t *seed) {
    const double size = sqrt(-2 * log(1 - check_random(seed, 0, 1)));
    return size * cos(check_random(seed, 0, 2 * PI));
}

static double eased(double fraction) {
    const double u = clamp(fraction, 0, 1);
    return u * u * (3 - 2 * u);
}

// A run that is asked for later and later times.
typedef struct {
    Pendulum pendulum;
    Motion before, after;
    int steps;
} Runner;

static State state_at(Runner *runner, double t) {
    const double dt = runner->pendulum.dt;
    while (runner->steps * dt <= t) {
        runner->before = runner->after;
        pendulum_step(&runner->pendulum, &runner->after, runner->steps++ * dt);
    }
    return state_between(runner->pendulum.coordinates, &runner->before.state, &runner->after.state,
                         dt, t / dt - (runner->steps - 1));
}

static State with_hand(Runner *runner, const Making *making, double t) {
    const double free = t - making->lifted - making->held;
    State state = state_at(runner, clamp(free, 0, making->duration));
    for (int rod = 0; rod < MAX_RODS; rod++) {
        if (t < making->lifted) {
            state.q[rod] *= eased(t / making->lifted);
        } else if (free > making->duration) {
            state.q[rod] -=
                wrapped(state.q[rod]) * eased((free - making->duration) / making->caught);
        }
    }
    return state;
}

// `errors` has one for each coordinate of each joint.
static void measure(const Making *making, const State *state, int rods, const double *errors,
                    RecordedFrame *frame) {
    const double scale = 400;
    Planar joint = {0, 0};
    for (int rod = 0; rod < rods; rod++) {
        if (making->has_joints) {
            const Planar error = {errors[rod], errors[MAX_RODS + rod]};
            joint =
                planar_moved(joint, planar_rod(making->scene.length[rod], state->q[rod]), scale);
            frame->joints[0] = (Planar){0, 0};
            frame->joints[rod + 1] = planar_moved(joint, error, scale * making->scene.length[0]);
        } else {
            frame->angles[rod] = state->q[rod] + errors[rod];
        }
    }
}

void made_add(Recording *recording, const Making *making) {
    const State start = scene_build_start(&making->scene);
    Runner runner = {.pendulum = scene_build_pendulum(&making->scene, &start),
                     .after = {.state = start}};
    pendulum_begin(&runner.pendulum, &runner.after, 0);
    recording->rods = scene_build_body_count(&making->scene);
    recording->has_joints = making->has_joints;
    const RecordedFrame *last = recording->count ? &recording->frames[recording->count - 1] : NULL;
    const double begins = last ? last->t + 1 / making->fps : 0;
    const int take = last ? last->take + 1 : 0;

    uint64_t seed = making->seed + 1;
    const double kept = making->memory > 0 ? exp(-1 / (making->fps * making->memory)) : 0;
    const double total = making->lifted + making->held + making->duration + making->caught;
    double errors[2 * MAX_RODS] = {0};
    for (int i = 0; i < (int)(total * making->fps); i++) {
        const double t = (i + making->jitter * check_random(&seed, 0, 1)) / making->fps;
        State state = with_hand(&runner, making, t);
        for (int k = 0; k < COUNT_OF(errors); k++) {
            const double fresh = making->noise * made_normal(&seed);
            errors[k] = i == 0 ? fresh : kept * errors[k] + sqrt(1 - kept * kept) * fresh;
        }
        if (check_random(&seed, 0, 1) < making->wrong) {
            state.q[i % recording->rods] = check_random(&seed, -PI, PI);
        }
        RecordedFrame *frame = recording_add(recording, begins + t, take);
        if (check_random(&seed, 0, 1) >= making->lost) {
            measure(making, &state, recording->rods, errors, frame);
        }
    }
}

Recording made_recording(const Making *making) {
    Recording recording = {0};
    made_add(&recording, making);
    return recording;
}

Fitted made_fit(const Recording *recording, const RecordingOptions *options) {
    const RecordingOptions none = recording_options_none();
    Fitted fitted = {.fit = fit_create(recording, options ? options : &none)};
    FitState state = FIT_WORKING;
    for (double progress = 0; state == FIT_WORKING; fitted.slices++) {
        state = fit_work(fitted.fit, &fitted.question, &fitted.error);
        assert_true(fit_progress(fitted.fit) >= progress && fit_progress(fitted.fit) <= 1);
        progress = fit_progress(fitted.fit);
    }
    if (state == FIT_DONE) {
        fitted.result = *fit_result(fitted.fit);
    } else {
        fit_destroy(fitted.fit);
        fitted.fit = NULL;
    }
    return fitted;
}
