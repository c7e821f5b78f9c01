#include "recording/fit/outcome.h"

#include "base/number.h"
#include "physics/real_functions.h"
#include "recording/fit/axes.h"
#include "recording/fit/smooth.h"
#include "recording/fit/uncertainty.h"
#include "scene/scene_build.h"
#include "scene/scene_check.h"
#include "scene/value.h"

State outcome_state(const FitResult *result, const Swing *swing) {
    const double sense = axes_sense(result->down);
    State state = {0};
    for (int rod = 0; rod < result->rods; rod++) {
        state.q[rod] = sense * swing->q[rod];
        state.v[rod] = sense * swing->v[rod];
    }
    return state;
}

static Planar pivot_shift(const Model *model, const Markers *markers) {
    return planar_scaled((Planar){model->values[UNKNOWN_PIVOT_X], model->values[UNKNOWN_PIVOT_Y]},
                         markers->lengths[0]);
}

// The median distance of its end from the fitted pivot, in the source's unit.
static double upper_rod_length(const Target *target) {
    enum { PROBES = 1000 };
    const Samples *samples = target->samples;
    double radii[PROBES];
    int count = 0;
    for (size_t i = 0; i < samples->count; i += samples->count / PROBES + 1) {
        const Planar rod = target_upper_rod(&target->model, &samples->items[i]);
        radii[count] = real_hypot(rod.x, rod.y);
        count += isfinite(radii[count]) ? 1 : 0;
    }
    return samples->markers->lengths[0] * (count > 0 ? robust_median(radii, count) : 1);
}

static bool describe_axes(const Target *target, Down given, FitResult *result,
                          RecordingQuestion *question, Error *error) {
    const Markers *markers = target->samples->markers;
    const double *x = target->model.values;
    result->pivot = (Planar){NAN, NAN};
    result->rod_lengths[0] = NAN;
    result->rod_lengths[1] = NAN;
    if (markers) {
        const Down found = axes_nearest(x[UNKNOWN_ZERO1]);
        if (given != DOWN_UNKNOWN && fabs(wrapped(x[UNKNOWN_ZERO1] - axes_angle(given))) > PI / 3) {
            *question = QUESTION_DOWN;
            error_input(error,
                        "--down %s does not suit the motion, in which gravity pulls towards "
                        "%s; leave the option out",
                        axes_name(given), axes_name(found));
            return error_reword(error, "gravity pulls towards %s in this motion, not %s",
                                axes_name(found), axes_name(given));
        }
        result->down = given != DOWN_UNKNOWN ? given : found;
        result->pivot = planar_moved(markers->pivot, pivot_shift(&target->model, markers), 1);
        result->rod_lengths[0] = upper_rod_length(target);
        result->rod_lengths[1] = markers->lengths[1];
    }
    const double sense = axes_sense(result->down);
    result->tilt = sense * wrapped(x[UNKNOWN_ZERO1] - axes_angle(result->down));
    result->skew = result->rods == 2 ? sense * wrapped(x[UNKNOWN_ZERO2] - x[UNKNOWN_ZERO1]) : 0;
    return true;
}

static Estimate ratio_of(const Shooting *shooting, Unknown unknown) {
    const double value = shooting->target.model.values[unknown];
    return (Estimate){value, value * uncertainty_of(shooting, unknown)};
}

static void describe_bodies(const Shooting *shooting, double g, FitResult *result) {
    const Model *model = &shooting->target.model;
    const Estimate none = {NAN, NAN};
    const bool two = model->rods == 2;
    const double l1 = model_upper_length(model, g);
    const double share = uncertainty_of_upper_length(shooting);
    const double period = 2 * PI / sqrt(model->values[UNKNOWN_D]);
    result->l1 = (Estimate){l1, l1 * share};
    result->b_over_a = two ? ratio_of(shooting, UNKNOWN_B) : none;
    result->c_over_a = two ? ratio_of(shooting, UNKNOWN_C) : none;
    result->d_over_a = two ? ratio_of(shooting, UNKNOWN_D) : none;
    result->e_over_a = two ? ratio_of(shooting, UNKNOWN_E) : none;
    result->period = two ? none : (Estimate){period, period * share / 2};
    result->damping = two ? none
                          : (Estimate){model->values[UNKNOWN_FRICTION1],
                                       uncertainty_of(shooting, UNKNOWN_FRICTION1)};
    result->l2_is_guess = two && !shooting->target.samples->markers;
    result->l2 = NAN;
    if (two) {
        const double l2 = result->l2_is_guess
                              ? model_lower_length(model, g)
                              : l1 * result->rod_lengths[1] / result->rod_lengths[0];
        result->l2 = clamp(l2, key_row(KEY_L2)->min, key_row(KEY_L2)->max);
    }
}

static bool check_scene(const FitResult *result, RecordingQuestion *question, Error *error) {
    const Scene *scene = &result->scene;
    for (Key key = 0; key < KEY_COUNT; key++) {
        const double value = key_is_number(key) ? key_get(scene, key) : NAN;
        if (value < key_row(key)->min || value > key_row(key)->max) {
            const Text cause =
                text_format("the motion is that of a pendulum with %s = %s, which is out of range "
                            "(allowed: %s)",
                            key_row(key)->name, number_short(value, 3).s, value_range(key).s);
            *question = QUESTION_FPS;
            error_input(error, "%s; check the unit of time, or give the true rate with --fps",
                        cause.s);
            return error_reword(error, "%s; check the frame rate and the unit of time", cause.s);
        }
    }
    Key blamed = KEY_COUNT;
    return scene_check(scene, &blamed, error);
}

bool outcome_describe(const Shooting *shooting, const Path *path, const RecordingOptions *options,
                      FitResult *result, RecordingQuestion *question, Error *error) {
    const Model *model = &shooting->target.model;
    const double g = isnan(options->g) ? scene_defaults().g : options->g;
    result->rods = model->rods;
    if (!describe_axes(&shooting->target, options->down, result, question, error)) {
        return false;
    }
    describe_bodies(shooting, g, result);
    result->residual = shooting_median_miss(shooting, CHANNEL_UPPER, CHANNEL_LOWER);
    result->released_at = path->samples->items[path->release].t;
    result->scene = model_scene(model, g, result->l2);
    const State start = outcome_state(result, &path->swings[path->release]);
    scene_build_set_start(&result->scene, &start);
    return check_scene(result, question, error);
}

// From hanging, with both absolute, in the model's sense. Puts the joints in order.
static Swing measured_swing(const Path *path, RecordedFrame *frame) {
    const Samples *samples = path->samples;
    Swing swing = {.q = {frame->angles[0] * samples->unit, frame->angles[1] * samples->unit}};
    if (samples->markers) {
        const RecordedFrame measured = *frame;
        Planar *joints = frame->joints;
        markers_joints(samples->markers, &measured, joints);
        joints[0] = planar_moved(joints[0], pivot_shift(&path->model, samples->markers), 1);
        swing.q[0] = samples_rod_angle(joints[0], joints[1]);
        swing.q[1] = samples_rod_angle(joints[1], joints[2]);
    }
    return smooth_settled(&path->model, swing);
}

// Whole turns are counted by the fitted motion where there is one, which carries them across lost
// frames and wrong points.
void outcome_settle(const FitResult *result, const Path *path, Recording *recording, size_t first,
                    size_t end, double *last) {
    const double sense = axes_sense(result->down);
    for (size_t i = first; i < end; i++) {
        RecordedFrame *frame = &recording->frames[i];
        const Swing measured = measured_swing(path, frame);
        const size_t sample = samples_before(path->samples, frame->t);
        const bool is_free =
            path_is_free(path, sample) && path->samples->items[sample].take == frame->take;
        for (int rod = 0; rod < MAX_RODS; rod++) {
            if (is_free) {
                last[rod] = sense * path->swings[sample].q[rod];
            } else if (i > 0 && frame[-1].take != frame->take) {
                last[rod] = 0;
            }
            frame->angles[rod] =
                rod < result->rods ? last[rod] + wrapped(sense * measured.q[rod] - last[rod]) : NAN;
            last[rod] = isnan(frame->angles[rod]) ? last[rod] : frame->angles[rod];
        }
    }
}
