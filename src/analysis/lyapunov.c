#include "analysis/lyapunov.h"

#include "scene/setup.h"

enum { MARKS = 1000, BLOCKS = 20, STEPS_BETWEEN = 32, ROUNDS_IN_SLICE = 128 };
#define MAX_STEPS 1e10

typedef struct {
    bool started;
    Pendulum pendulum;
    Tangent tangent;
    int64_t steps, last;
    int marks;
} Desk;

static DataPoint mark_of(const Desk *desk) {
    DataPoint mark = {.t = (double)desk->steps * desk->pendulum.dt};
    for (int i = 0; i < TANGENT_SIZE; i++) {
        const double exponent = desk->tangent.growth[i] / mark.t;
        int at = i;
        for (; at > 0 && mark.values[at - 1] < exponent; at--) {
            mark.values[at] = mark.values[at - 1];
        }
        mark.values[at] = exponent;
    }
    return mark;
}

// Steps to the next orthonormalization. False if the motion blew up.
static bool take_round(Desk *desk, ResultQueue *findings) {
    const int64_t marks = desk->last < MARKS ? desk->last : MARKS;
    const int64_t due = desk->last * (desk->marks + 1) / marks;
    for (int i = 0; i < STEPS_BETWEEN && desk->steps < due; i++, desk->steps++) {
        tangent_step(&desk->tangent, &desk->pendulum.model, desk->pendulum.dt);
    }
    tangent_orthonormalize(&desk->tangent, &desk->pendulum.model);
    const double *growth = desk->tangent.growth;
    if (!isfinite(growth[0] + growth[1] + growth[2] + growth[3])) {
        return false;
    }
    if (desk->steps == due) {
        result_queue_add(findings, (Result){.mark = mark_of(desk)});
        findings->progress += 1 / (double)marks;
        desk->marks++;
    }
    return true;
}

static bool work(const Plan *plan, void *memory, atomic_size_t *next, ResultQueue *findings) {
    Desk *desk = memory;
    const State start = setup_start(&plan->scene);
    const Model *model = &desk->pendulum.model;
    if (!desk->started) {
        if (atomic_fetch_add(next, 1) > 0) {
            return false;
        }
        desk->started = true;
        desk->pendulum = setup_pendulum(&plan->scene, start);
        desk->tangent = tangent_start(model, start, verdict_pace(model, start));
        desk->last = llround(fmax(1, plan->duration / desk->pendulum.dt));
    }
    for (int round = 0; round < ROUNDS_IN_SLICE; round++) {
        if (!take_round(desk, findings)) {
            findings->blown_up = true;
            return false;
        }
        if (desk->steps == desk->last) {
            result_queue_audit(findings, model, start, desk->tangent.state);
            return false;
        }
    }
    return true;
}

static bool prepare(Plan *plan, Error *error) {
    plan->items = 1;
    Cost cost = {0};
    return plan_add_cost(plan, &plan->scene, 1, &cost, error) &&
           plan_check_cost((Cost){cost.steps}, MAX_STEPS, "duration", error);
}

static KeySet keys(const Scene *scene, KeySet usual) {
    (void)scene;
    return usual | PLAN_ANGLES;
}

const Instrument lyapunov_instrument = {.name = "a Lyapunov spectrum",
                                        .view = VIEW_DIVERGENCE,
                                        .duration = LYAPUNOV_DURATION,
                                        .keys = keys,
                                        .prepare = prepare,
                                        .work = work,
                                        .desk_size = sizeof(Desk)};

// The first exponent over the marks after the first `from`, up to the first `to`.
static double exponent_between(const DataSeries *trace, size_t from, size_t to) {
    const DataPoint early = from ? trace->marks[from - 1] : (DataPoint){0};
    const DataPoint late = trace->marks[to - 1];
    return (late.values[0] * late.t - early.values[0] * early.t) / (late.t - early.t);
}

// From the scatter between equal blocks of time.
static double standard_error(const DataSeries *trace, double mean) {
    double squares = 0;
    for (size_t i = 0; i < BLOCKS; i++) {
        const double gap =
            exponent_between(trace, trace->count * i / BLOCKS, trace->count * (i + 1) / BLOCKS) -
            mean;
        squares += gap * gap;
    }
    return sqrt(squares / (BLOCKS * (BLOCKS - 1)));
}

static Verdict judge(const Results *results, const LyapunovSpectrum *spectrum) {
    const DataSeries *trace = results->traces;
    const State start = setup_start(&results->plan.scene);
    const Model model = setup_model(&results->plan.scene);
    const double pace = verdict_pace(&model, start);
    const double threshold = verdict_threshold(pace, spectrum->t);
    // The later half tells lasting chaos from a wild start that friction has calmed.
    const double late = exponent_between(trace, trace->count / 2, trace->count);
    if (fmin(spectrum->exponents[0] - 2 * spectrum->error, late) > threshold) {
        return setup_is_balanced(&results->plan.scene) ? VERDICT_UNDECIDED : VERDICT_CHAOTIC;
    }
    // Fewer than some thirty swings prove nothing.
    const bool calm = fmax(spectrum->exponents[0], late) < 0.6 * threshold || late < -threshold;
    return calm && pace * spectrum->t > 200 ? VERDICT_REGULAR : VERDICT_UNDECIDED;
}

LyapunovSpectrum lyapunov_estimate(const Results *results) {
    const DataSeries *trace = results->traces;
    LyapunovSpectrum spectrum = {.exponents = {NAN, NAN, NAN, NAN}, .error = NAN};
    for (int i = 0; i < TANGENT_SIZE && trace->count > 0; i++) {
        spectrum.t = trace->marks[trace->count - 1].t;
        spectrum.exponents[i] = trace->marks[trace->count - 1].values[i];
    }
    if (trace->count >= BLOCKS) {
        spectrum.error = standard_error(trace, spectrum.exponents[0]);
        spectrum.verdict = judge(results, &spectrum);
    }
    return spectrum;
}
