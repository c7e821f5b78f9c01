#include "recording/fit/reading.h"

#include "recording/fit/cutting.h"
#include "recording/fit/guess.h"

enum { FEWEST_FRAMES = 24, FEWEST_EXCERPTS = 5, PROBES = 1000 };

static const double least_travel = 1; // degrees
// Of a rod's length. A view from 25° to the side, or parallax, changes it by less.
static const double most_stretch = 0.06;

static double unit_size(AngleUnit unit) {
    return unit == ANGLES_DEGREES ? radians(1) : 1;
}

static void add_candidates(Reading *reading, const Recording *measured, AngleUnit unit,
                           LowerAngle given) {
    const int samples = reading->count == 0 ? 0 : 1;
    reading->samples[samples] =
        samples_create(measured, measured->has_joints ? &reading->markers : NULL, unit_size(unit));
    const bool has_lower = !measured->has_joints && measured->rods == 2;
    for (LowerAngle lower = LOWER_UNKNOWN; lower <= LOWER_RELATIVE; lower++) {
        if (has_lower ? lower != LOWER_UNKNOWN && (given == LOWER_UNKNOWN || given == lower)
                      : lower == LOWER_UNKNOWN) {
            reading->candidates[reading->count++] =
                (Candidate){.samples = samples, .unit = unit, .lower = lower};
        }
    }
}

// Angles that change by whole units from frame to frame are not radians.
static bool may_be_radians(const Recording *measured) {
    double steps[PROBES];
    int count = 0;
    for (size_t i = 1; i < measured->count; i += measured->count / PROBES + 1) {
        steps[count] = fabs(measured->frames[i].angles[0] - measured->frames[i - 1].angles[0]);
        count += isnan(steps[count]) ? 0 : 1;
    }
    return !(robust_quantile(steps, count, 0.7) > 1.5);
}

Refusal reading_begin(Reading *reading, const Recording *measured,
                      const RecordingOptions *options) {
    if (measured->count < FEWEST_FRAMES || measured->rods < 1) {
        return REFUSAL_FEW_FRAMES;
    }
    if (measured->has_joints) {
        if (!markers_find(measured, &reading->markers)) {
            return reading->markers.rods == 0 ? REFUSAL_FEW_FRAMES : REFUSAL_NO_ARC;
        }
        add_candidates(reading, measured, ANGLES_UNKNOWN, LOWER_UNKNOWN);
        if (reading->markers.scatter > 0.2) {
            return REFUSAL_NO_RODS;
        }
        return reading->markers.stretch > most_stretch ? REFUSAL_STRETCHES : REFUSAL_NONE;
    }
    reading->named_lower = measured->lower;
    const AngleUnit unit =
        options->angle_unit != ANGLES_UNKNOWN ? options->angle_unit : measured->angle_unit;
    if (unit == ANGLES_RADIANS || (unit == ANGLES_UNKNOWN && may_be_radians(measured))) {
        add_candidates(reading, measured, ANGLES_RADIANS, options->lower);
    }
    if (unit != ANGLES_RADIANS) {
        add_candidates(reading, measured, ANGLES_DEGREES, options->lower);
    }
    return REFUSAL_NONE;
}

void reading_destroy(Reading *reading) {
    shooting_destroy(&reading->trial);
    for (int i = 0; i < MAX_UNITS; i++) {
        samples_destroy(&reading->samples[i]);
    }
}

static void next_candidate(Reading *reading, Refusal refusal) {
    reading->candidates[reading->current++].refusal = refusal;
    reading->stage = READING_SAMPLES;
    reading->guesses_plainly = false;
}

// Why samples have no pace.
static Refusal refusal_of_samples(const Samples *samples) {
    double angles[PROBES];
    double steps[PROBES];
    int count = 0;
    for (size_t i = 0; i < samples->count; i += samples->count / PROBES + 1) {
        angles[count] = samples->items[i].angles[samples->rods - 1];
        count += isnan(angles[count] + samples->items[i].angles[0]) ? 0 : 1;
    }
    if (count < FEWEST_FRAMES) {
        return REFUSAL_FEW_FRAMES;
    }
    for (int i = 1; i < count; i++) {
        steps[i - 1] = fabs(wrapped(angles[i] - angles[i - 1]));
    }
    const double step = robust_quantile(steps, count - 1, 0.9);
    for (int i = 1; i < count; i++) {
        steps[i - 1] = fabs(wrapped(angles[i] - angles[0]));
    }
    const double travel = robust_quantile(steps, count - 1, 0.9);
    if (travel < radians(2 * least_travel)) {
        return REFUSAL_STILL;
    }
    return step > 0.3 * travel ? REFUSAL_NOISE : REFUSAL_SHORT;
}

static Refusal refusal_of_excerpts(const Excerpts *excerpts) {
    if (excerpts->travel < radians(least_travel)) {
        return REFUSAL_STILL;
    }
    if (excerpts->count < FEWEST_EXCERPTS) {
        return excerpts->planned > 4 * FEWEST_EXCERPTS ? REFUSAL_FEW_FRAMES : REFUSAL_SHORT;
    }
    return fmin(excerpts->travel, PI / 2) < 6 * excerpts->noise ? REFUSAL_NOISE : REFUSAL_NONE;
}

static void begin_trial(Reading *reading, Candidate *candidate, const Samples *samples) {
    const Excerpts *excerpts = &reading->excerpts;
    Model model = {.rods = samples->rods, .is_relative = candidate->lower == LOWER_RELATIVE};
    if (reading->guesses_plainly ||
        !guess_by_regression(excerpts, samples->markers != NULL, &model)) {
        reading->guesses_plainly = true;
        guess_plainly(excerpts, samples->pace, &model);
    }
    candidate->noise = excerpts->noise;
    candidate->span = cutting_span(samples);
    reading->trial = shooting_create(samples, &model, excerpts->noise,
                                     fmax(excerpts->noise, 0.02 * excerpts->travel));
    cutting_add_some(&reading->trial, excerpts, candidate->span);
    shooting_begin(&reading->trial, 4);
    reading->stage = READING_TRIAL;
}

// Only wide swings tell the ways apart. The pieces count whether or not they are used, so that a
// candidate gains nothing by leaving out those that it misses.
static double misfit_where_lively(const Shooting *trial) {
    double values[CUTTING_SOME];
    for (size_t p = 0; p < trial->count; p++) {
        values[p] = trial->pieces[p].motion;
    }
    const double lively = robust_quantile(values, (int)trial->count, 0.9) / 3;
    int count = 0;
    for (size_t p = 0; p < trial->count; p++) {
        if (trial->pieces[p].motion >= lively) {
            values[count++] = trial->pieces[p].misfit;
        }
    }
    return robust_quantile(values, count, 0.6);
}

static void end_trial(Reading *reading, Candidate *candidate) {
    const Shooting *trial = &reading->trial;
    const Refusal refusal = refusal_of_motion(trial);
    candidate->model = trial->target.model;
    candidate->score = misfit_where_lively(trial) / unit_size(candidate->unit);
    for (Channel channel = 0; channel < CHANNELS; channel++) {
        candidate->sigmas[channel] = trial->target.sigmas[channel];
    }
    shooting_destroy(&reading->trial);
    if (refusal == REFUSAL_NOT_FREE && !reading->guesses_plainly) {
        reading->guesses_plainly = true;
        reading->stage = READING_GUESS;
    } else {
        next_candidate(reading, refusal);
    }
}

bool reading_work(Reading *reading) {
    Candidate *candidate = &reading->candidates[reading->current];
    Samples *samples = &reading->samples[candidate->samples];
    switch (reading->stage) {
    case READING_SAMPLES:
        if (!samples_work(samples)) {
            break;
        }
        if (samples->pace > 0) {
            excerpts_plan(&reading->excerpts, samples);
            reading->stage = READING_EXCERPTS;
        } else {
            next_candidate(reading, refusal_of_samples(samples));
        }
        break;
    case READING_EXCERPTS:
        if (excerpts_work(&reading->excerpts, samples)) {
            const Refusal refusal = refusal_of_excerpts(&reading->excerpts);
            reading->stage = READING_GUESS;
            if (refusal != REFUSAL_NONE) {
                next_candidate(reading, refusal);
            }
        }
        break;
    case READING_GUESS:
        begin_trial(reading, candidate, samples);
        break;
    case READING_TRIAL:
        if (shooting_work(&reading->trial)) {
            end_trial(reading, candidate);
        }
        break;
    }
    return reading->current == reading->count;
}

static double badness(const Candidate *candidate) {
    return candidate->refusal == REFUSAL_NONE ? candidate->score : INFINITY;
}

static void ask(const Candidate *best, const Candidate *rival, RecordingQuestion *question,
                Error *error) {
    if (best->unit != rival->unit) {
        *question = QUESTION_ANGLE_UNIT;
        error_input(error, "the motion does not tell whether the angles are in degrees or radians; "
                           "say which with --angles (allowed: degrees or radians)");
        error_reword(error,
                     "the motion does not tell whether the angles are in degrees or radians");
    } else {
        const bool fits = best->score * unit_size(best->unit) < 3 * best->noise;
        const char *cause =
            fits ? "the swings are too gentle to tell whether the lower angle is measured "
                   "from the vertical or from the upper rod"
                 : "the model misses as much with the lower angle from the vertical as from the "
                   "upper rod, so check that both angles count the same way round";
        *question = QUESTION_LOWER;
        error_input(error, "%s; say which with --lower (allowed: absolute or relative)", cause);
        error_reword(error, "%s", cause);
    }
}

const Candidate *reading_choice(const Reading *reading, RecordingQuestion *question, Error *error) {
    const double clear_lead = 1.25;
    const Candidate *best = reading->candidates;
    Refusal furthest = REFUSAL_NONE;
    for (int i = 0; i < reading->count; i++) {
        const Candidate *candidate = &reading->candidates[i];
        best = badness(candidate) < badness(best) ? candidate : best;
        furthest = candidate->refusal > furthest ? candidate->refusal : furthest;
    }
    if (best->refusal != REFUSAL_NONE) {
        refusal_explain(furthest, error);
        return NULL;
    }
    const double close = clear_lead * badness(best);
    for (int i = 0; i < reading->count; i++) {
        const Candidate *rival = &reading->candidates[i];
        if (rival->lower == reading->named_lower && rival->unit == best->unit &&
            badness(rival) < close) {
            best = rival;
        }
    }
    for (int i = 0; i < reading->count; i++) {
        const Candidate *rival = &reading->candidates[i];
        const bool is_settled = rival->lower != best->lower && best->lower == reading->named_lower;
        if (rival != best && !is_settled && badness(rival) < close) {
            ask(best, rival, question, error);
            return NULL;
        }
    }
    return best;
}
