#include "analysis/lyapunov.h"

#include "analysis/tangent.h"
#include "scene/scene_build.h"

#include <math.h>

enum {
    POINTS = 1000,         // in each series
    ERROR_BLOCKS = 20,     // of time, whose scatter gives the standard error
    STEPS_IN_ROUND = 32,   // at most, between two orthonormalizations
    ROUNDS_IN_SLICE = 128, // of steps of cost 1
};
#define MAX_STEPS 1e10

// The values of the first series' summary.
typedef enum { SUMMARY_FINDING, SUMMARY_CHAOS_END, SUMMARY_CHAOS_EXPONENT } SummaryValue;

typedef struct {
    bool started;
    Pendulum pendulum;
    State start;
    Tangent tangent;
    double growth[MAX_TANGENT_VECTORS]; // the logarithm of each vector's stretch so far
    GrowthRecord record;                // of the largest
    double energy_scale;                // J, the largest so far
    int64_t steps, total_steps;
    int64_t points, total_points;
} Scratch;

static void begin(Scratch *scratch, const Plan *plan) {
    const Pendulum *pendulum = &scratch->pendulum;
    const State *start = &scratch->start;
    scratch->started = true;
    scratch->start = scene_build_start(&plan->scene);
    scratch->pendulum = scene_build_pendulum(&plan->scene, start);
    scratch->energy_scale = pendulum_energy_scale(pendulum, start);
    const double pace = verdict_pace(pendulum, start);
    tangent_start(&scratch->tangent, pendulum, start, pace);
    growth_record_start(&scratch->record, pace);
    scratch->total_steps = plan_steps(plan, pendulum->dt);
    scratch->total_points = scratch->total_steps < POINTS ? scratch->total_steps : POINTS;
}

// Adds the estimates so far, sorted by insertion so that the first series has the largest.
static void add_points(const Scratch *scratch, ResultQueue *queue) {
    const int count = tangent_vector_count(&scratch->pendulum);
    const double t = (double)scratch->steps * scratch->pendulum.dt;
    double sorted[MAX_TANGENT_VECTORS];
    for (int i = 0; i < count; i++) {
        const double exponent = scratch->growth[i] / t;
        int at = i;
        while (at > 0 && sorted[at - 1] < exponent) {
            sorted[at] = sorted[at - 1];
            at--;
        }
        sorted[at] = exponent;
    }
    for (int i = 0; i < count; i++) {
        result_queue_add(queue,
                         (Result){.index = (size_t)i, .point = {.t = t, .values = {sorted[i]}}});
    }
}

static void add_summary(const Scratch *scratch, ResultQueue *queue) {
    const Judgement judgement = verdict_judge(&scratch->pendulum, &scratch->start,
                                              &scratch->tangent.state, &scratch->record);
    const DataPoint summary = {.t = scratch->record.latest.t,
                               .values = {[SUMMARY_FINDING] = judgement.finding,
                                          [SUMMARY_CHAOS_END] = judgement.chaos_end,
                                          [SUMMARY_CHAOS_EXPONENT] = judgement.chaos_exponent}};
    result_queue_add(queue, (Result){.is_summary = true, .point = summary});
}

static void record_growth(Scratch *scratch) {
    GrowthPoint point = {.t = (double)scratch->steps * scratch->pendulum.dt, .growth = -INFINITY};
    for (int i = 0; i < tangent_vector_count(&scratch->pendulum); i++) {
        point.growth = fmax(point.growth, scratch->growth[i]);
    }
    growth_record_add(&scratch->record, point);
}

static bool has_blown_up(const Scratch *scratch) {
    double total = 0;
    for (int i = 0; i < tangent_vector_count(&scratch->pendulum); i++) {
        total += scratch->growth[i];
    }
    return !isfinite(total);
}

// Steps to the next orthonormalization. False if the motion blew up.
static bool take_round(Scratch *scratch, ResultQueue *queue) {
    const Pendulum *pendulum = &scratch->pendulum;
    const int64_t next_point = scratch->total_steps * (scratch->points + 1) / scratch->total_points;
    for (int i = 0; i < STEPS_IN_ROUND && scratch->steps < next_point; i++) {
        const double t = (double)scratch->steps * pendulum->dt;
        pendulum->system->tangent->step(pendulum, &scratch->tangent, t);
        scratch->steps++;
    }
    tangent_orthonormalize(&scratch->tangent, pendulum, scratch->growth);
    if (has_blown_up(scratch)) {
        return false;
    }
    if (drive_acts(&pendulum->drive)) {
        const State *state = &scratch->tangent.state;
        scratch->energy_scale = fmax(scratch->energy_scale, pendulum_energy_scale(pendulum, state));
        if (!result_queue_check_spin(queue, pendulum, state)) {
            return false;
        }
    }
    record_growth(scratch);
    if (scratch->steps == next_point) {
        add_points(scratch, queue);
        add_summary(scratch, queue);
        queue->progress += 1 / (double)scratch->total_points;
        scratch->points++;
    }
    return true;
}

static bool work(const Plan *plan, void *memory, atomic_size_t *next, ResultQueue *queue) {
    Scratch *scratch = memory;
    if (!scratch->started) {
        if (atomic_fetch_add(next, 1) > 0) {
            return false;
        }
        begin(scratch, plan);
    }
    for (int round = 0; round < ROUNDS_IN_SLICE / plan->step_cost; round++) {
        if (!take_round(scratch, queue)) {
            queue->blown_up = true;
            return false;
        }
        if (scratch->steps == scratch->total_steps) {
            const EnergyIntake intake = {.work = scratch->tangent.work,
                                         .scale = scratch->energy_scale};
            result_queue_note_drift(queue, &scratch->pendulum, &scratch->start,
                                    &scratch->tangent.state, intake);
            return false;
        }
    }
    return true;
}

static bool prepare(Plan *plan, Error *error) {
    const Pendulum pendulum = scene_build_model(&plan->scene);
    plan->items = 1;
    plan->series = (size_t)tangent_vector_count(&pendulum);
    // Each step moves every vector, of which a double pendulum has four.
    plan->step_cost = plan_step_cost(&pendulum) * fmax(1, (double)plan->series / 4);
    Cost cost = {0};
    if (!plan_add_cost(plan, &plan->scene, 1, &cost, error)) {
        return false;
    }
    cost.points = 0;
    return plan_check_cost(cost, MAX_STEPS, "duration", error);
}

const Instrument lyapunov_instrument = {
    .name = "a Lyapunov spectrum",
    .view = VIEW_DIVERGENCE,
    .duration = LYAPUNOV_DURATION,
    .ten_link_duration = 200,
    .affects = AFFECTS_MOTION | AFFECTS_DURATION,
    .prepare = prepare,
    .work = work,
    .scratch_size = sizeof(Scratch),
};

// The exponent over the time between the end of the first `from` points and of the first `to`.
static double exponent_between(const DataSeries *series, size_t from, size_t to) {
    const DataPoint early = from > 0 ? series->points[from - 1] : (DataPoint){0};
    const DataPoint late = series->points[to - 1];
    return (late.values[0] * late.t - early.values[0] * early.t) / (late.t - early.t);
}

static double standard_error(const DataSeries *series, double mean) {
    double squares = 0;
    for (size_t i = 0; i < ERROR_BLOCKS; i++) {
        const size_t from = series->count * i / ERROR_BLOCKS;
        const size_t to = series->count * (i + 1) / ERROR_BLOCKS;
        const double gap = exponent_between(series, from, to) - mean;
        squares += gap * gap;
    }
    return sqrt(squares / (ERROR_BLOCKS * (ERROR_BLOCKS - 1)));
}

static Judgement judge(const Results *results, const Pendulum *pendulum,
                       const LyapunovSpectrum *spectrum) {
    const DataSeries *largest = &results->series[0];
    Judgement judgement = {.chaos_end = NAN, .chaos_exponent = NAN};
    // Under a drive, only the work tells an error of the energy from a true change.
    const bool is_off = drive_acts(&pendulum->drive) && results->drift > VERDICT_LARGEST_DRIFT;
    if (results->blown_up || is_off) {
        judgement.finding = FINDING_LARGE_STEP;
    } else if (largest->has_summary) {
        const double *values = largest->summary.values;
        judgement = (Judgement){.finding = (Finding)values[SUMMARY_FINDING],
                                .chaos_end = values[SUMMARY_CHAOS_END],
                                .chaos_exponent = values[SUMMARY_CHAOS_EXPONENT]};
    }
    // The exponent must clear the threshold by two of its errors.
    const double least = spectrum->exponents[0] - 2 * spectrum->error;
    if (judgement.finding == FINDING_CHAOS &&
        !(least > verdict_threshold(spectrum->pace, spectrum->t))) {
        judgement.finding = FINDING_UNCLEAR;
    }
    return judgement;
}

LyapunovSpectrum lyapunov_estimate(const Results *results) {
    const DataSeries *largest = &results->series[0];
    const size_t points = largest->count;
    const State start = scene_build_start(&results->plan.scene);
    const Pendulum pendulum = scene_build_model(&results->plan.scene);
    LyapunovSpectrum spectrum = {
        .count = (int)results->plan.series, .error = NAN, .pace = verdict_pace(&pendulum, &start)};
    for (int i = 0; i < spectrum.count; i++) {
        spectrum.exponents[i] = points > 0 ? results->series[i].points[points - 1].values[0] : NAN;
    }
    if (points > 0) {
        spectrum.t = largest->points[points - 1].t;
    }
    if (points >= ERROR_BLOCKS) {
        spectrum.error = standard_error(largest, spectrum.exponents[0]);
    }
    spectrum.judgement = judge(results, &pendulum, &spectrum);
    spectrum.verdict = verdict_of_finding(spectrum.judgement.finding);
    return spectrum;
}
