#include "recording/fit/fit.h"

#include "base/memory.h"
#include "recording/fit/axes.h"
#include "recording/fit/cautions.h"
#include "recording/fit/cutting.h"
#include "recording/fit/lengthening.h"
#include "recording/fit/outcome.h"
#include "recording/fit/prediction.h"
#include "recording/fit/reading.h"
#include "recording/fit/uncertainty.h"

#include <stdlib.h>

enum { MOST_DOUBLINGS = 4, SETTLED_AT_ONCE = 8192 };

typedef enum {
    STAGE_BEGINNING,
    STAGE_READING,  // how it was measured, and a first model
    STAGE_CUTTING,  // all samples into pieces
    STAGE_SHOOTING, // which also finds the pieces that a hand has spoiled
    STAGE_PAIRING,
    STAGE_LENGTHENING,
    STAGE_FRICTIONLESS, // once more, without a friction that the motion does not show
    STAGE_TRACING,
    STAGE_RACING,
    STAGE_SETTLING,
    STAGE_DONE
} Stage;

struct Fit {
    Recording recording; // as measured, until it is settled
    RecordingOptions options;
    Stage stage;
    size_t cursor, slices;
    int doublings;
    Lengthening lengthening;
    double progress;
    double span; // s, of the first pieces
    double last_angles[MAX_RODS];
    Reading reading;
    Shooting shooting, longer;
    Path path;
    Prediction prediction;
    FitResult result;
    RecordingQuestion question;
    Error error;
};

Fit *fit_create(const Recording *measured, const RecordingOptions *options) {
    Fit *fit = memory_zeroed(1, sizeof *fit);
    fit->recording = recording_copy(measured);
    fit->options = *options;
    return fit;
}

void fit_destroy(Fit *fit) {
    if (!fit) {
        return;
    }
    prediction_destroy(&fit->prediction);
    path_destroy(&fit->path);
    shooting_destroy(&fit->longer);
    shooting_destroy(&fit->shooting);
    reading_destroy(&fit->reading);
    recording_destroy(&fit->recording);
    free(fit);
}

static void enter(Fit *fit, Stage stage) {
    fit->stage = stage;
    fit->cursor = 0;
    fit->slices = 0;
}

static bool passes(Fit *fit, Refusal refusal) {
    return refusal == REFUSAL_NONE || refusal_explain(refusal, &fit->error);
}

static void end_reading(Fit *fit) {
    const Candidate *chosen = reading_choice(&fit->reading, &fit->question, &fit->error);
    if (!chosen) {
        return;
    }
    fit->result.lower = chosen->lower;
    fit->result.angle_unit = chosen->unit;
    fit->span = chosen->span;
    fit->shooting =
        shooting_create(&fit->reading.samples[chosen->samples], &chosen->model, chosen->noise, 0);
    for (Channel channel = 0; channel < CHANNELS; channel++) {
        fit->shooting.target.sigmas[channel] = chosen->sigmas[channel];
    }
    enter(fit, STAGE_CUTTING);
}

static void begin_tracing(Fit *fit) {
    fit->path = path_create(&fit->shooting, fit->span);
    enter(fit, STAGE_TRACING);
}

// Two rods whose friction is within its error of zero get none, which the section needs.
static void end_lengthening(Fit *fit) {
    Shooting *shooting = &fit->shooting;
    double *x = shooting->target.model.values;
    if (!passes(fit, refusal_of_uncertainty(shooting))) {
        return;
    }
    if (shooting->target.model.rods == 1 ||
        x[UNKNOWN_FRICTION1] > 2 * uncertainty_of(shooting, UNKNOWN_FRICTION1) ||
        x[UNKNOWN_FRICTION2] > 2 * uncertainty_of(shooting, UNKNOWN_FRICTION2)) {
        begin_tracing(fit);
        return;
    }
    x[UNKNOWN_FRICTION1] = 0;
    x[UNKNOWN_FRICTION2] = 0;
    shooting->is_frictionless = true;
    shooting_begin(shooting, 0);
    enter(fit, STAGE_FRICTIONLESS);
}

static void lengthen(Fit *fit) {
    fit->lengthening = fit->doublings == MOST_DOUBLINGS
                           ? LENGTHENING_NONE
                           : lengthening_wanted(&fit->shooting, ldexp(fit->span, fit->doublings));
    if (fit->lengthening == LENGTHENING_NONE) {
        end_lengthening(fit);
        return;
    }
    fit->longer = shooting_create_like(&fit->shooting);
    enter(fit, STAGE_PAIRING);
}

static void end_longer(Fit *fit) {
    const bool is_needed = fit->lengthening == LENGTHENING_NEEDED;
    if (is_needed && !passes(fit, refusal_of_long_pieces(&fit->longer, &fit->shooting))) {
        return;
    }
    if (is_needed || lengthening_is_followed(&fit->longer, &fit->shooting)) {
        fit->doublings++;
        shooting_destroy(&fit->shooting);
        fit->shooting = fit->longer;
        fit->longer = (Shooting){0};
        lengthen(fit);
    } else {
        shooting_destroy(&fit->longer);
        end_lengthening(fit);
    }
}

static void end_racing(Fit *fit) {
    const Race median = prediction_median(&fit->prediction);
    if (median.erred &&
        !passes(fit, refusal_of_prediction(&fit->shooting.target.model, median.time))) {
        return;
    }
    fit->result.predicts = median.time;
    fit->result.predicts_is_least = !median.erred;
    if (outcome_describe(&fit->shooting, &fit->path, &fit->options, &fit->result, &fit->question,
                         &fit->error)) {
        cautions_find(&fit->recording, &fit->options, &fit->path, &fit->result);
        enter(fit, STAGE_SETTLING);
    }
}

static void settle(Fit *fit) {
    Recording *recording = &fit->recording;
    const size_t first = fit->cursor;
    fit->cursor =
        first + SETTLED_AT_ONCE < recording->count ? first + SETTLED_AT_ONCE : recording->count;
    outcome_settle(&fit->result, &fit->path, recording, first, fit->cursor, fit->last_angles);
    if (fit->cursor == recording->count) {
        recording->rods = fit->result.rods;
        recording->down = fit->result.down;
        recording->angle_unit = ANGLES_RADIANS;
        shooting_destroy(&fit->shooting);
        enter(fit, STAGE_DONE);
    }
}

static void work(Fit *fit) {
    switch (fit->stage) {
    case STAGE_BEGINNING:
        if (passes(fit, reading_begin(&fit->reading, &fit->recording, &fit->options))) {
            enter(fit, STAGE_READING);
        }
        break;
    case STAGE_READING:
        if (reading_work(&fit->reading)) {
            end_reading(fit);
        }
        break;
    case STAGE_CUTTING:
        if (cutting_add_all(&fit->shooting, fit->span, &fit->cursor)) {
            shooting_begin(&fit->shooting, 2);
            enter(fit, STAGE_SHOOTING);
        }
        break;
    case STAGE_SHOOTING:
        if (shooting_work(&fit->shooting) && passes(fit, refusal_of_motion(&fit->shooting))) {
            lengthen(fit);
        }
        break;
    case STAGE_PAIRING:
        if (cutting_add_pairs(&fit->longer, &fit->shooting, &fit->cursor)) {
            shooting_begin(&fit->longer, fit->lengthening == LENGTHENING_NEEDED ? 2 : 0);
            enter(fit, STAGE_LENGTHENING);
        }
        break;
    case STAGE_LENGTHENING:
        if (shooting_work(&fit->longer)) {
            end_longer(fit);
        }
        break;
    case STAGE_FRICTIONLESS:
        if (shooting_work(&fit->shooting)) {
            begin_tracing(fit);
        }
        break;
    case STAGE_TRACING:
        if (path_work(&fit->path, &fit->shooting)) {
            enter(fit, STAGE_RACING);
        }
        break;
    case STAGE_RACING:
        if (prediction_work(&fit->prediction, &fit->shooting, &fit->path)) {
            end_racing(fit);
        }
        break;
    case STAGE_SETTLING:
        settle(fit);
        break;
    case STAGE_DONE:
        break;
    }
}

// How many passes a stage will take is not known, so it nears the end of its share ever more
// slowly.
static double progress_now(const Fit *fit) {
    const double within = tanh((double)fit->slices / (50 + (double)fit->recording.count / 20));
    switch (fit->stage) {
    case STAGE_READING:
        return lerp(0, 0.3, within);
    case STAGE_SHOOTING:
        return lerp(0.3, 0.5, within);
    case STAGE_LENGTHENING:
        return lerp(0.5, 0.85, (fit->doublings + within) / MOST_DOUBLINGS);
    case STAGE_RACING:
        return lerp(0.85, 0.99, within);
    default:
        return fit->stage == STAGE_DONE ? 1 : 0;
    }
}

FitState fit_work(Fit *fit, RecordingQuestion *question, Error *error) {
    if (fit->error.kind == ERROR_NONE) {
        work(fit);
        fit->slices++;
        fit->progress = fmax(fit->progress, progress_now(fit));
    }
    if (fit->error.kind != ERROR_NONE) {
        *question = fit->question;
        *error = fit->error;
        return FIT_FAILED;
    }
    return fit->stage == STAGE_DONE ? FIT_DONE : FIT_WORKING;
}

double fit_progress(const Fit *fit) {
    return fit->progress;
}

const FitResult *fit_result(const Fit *fit) {
    return &fit->result;
}

const Recording *fit_recording(const Fit *fit) {
    return &fit->recording;
}

bool fit_state_at(const Fit *fit, double t, State *state) {
    Swing swing;
    if (!path_swing_at(&fit->path, t, &swing)) {
        return false;
    }
    *state = outcome_state(&fit->result, &swing);
    return true;
}

void fit_place_joints(const FitResult *result, const State *state, Planar *joints) {
    joints[0] = result->pivot;
    for (int rod = 0; rod < result->rods; rod++) {
        const double seen = state->q[rod] + result->tilt + (rod == 1 ? result->skew : 0);
        const double angle = axes_angle(result->down) + axes_sense(result->down) * seen;
        joints[rod + 1] = planar_moved(joints[rod], planar_rod(result->rod_lengths[rod], angle), 1);
    }
}
