#include "sim/experiment.h"

#include "base/memory.h"
#include "base/number.h"
#include "scene/keys.h"
#include "scene/setup.h"

#include <stdlib.h>
#include <string.h>

Experiment *experiment_create(const Scene *scene) {
    Experiment *experiment = memory_zeroed(1, sizeof *experiment);
    history_init(&experiment->history);
    experiment_restart(experiment, scene);
    return experiment;
}

void experiment_destroy(Experiment *experiment) {
    if (experiment) {
        history_destroy(&experiment->history);
        free(experiment);
    }
}

double experiment_phase(const Sample *sample, Role role, PhaseAxis axis) {
    const State *s = &sample->moment.motions[role].state;
    const Joints *p = &sample->readings[role].momenta;
    const double values[PHASE_COUNT] = {s->theta1, s->theta2, s->omega1,
                                        s->omega2, p->upper,  p->lower};
    return values[axis];
}

static void widen_reach(Experiment *experiment, const Sample *sample) {
    for (Role role = 0; role < ROLE_SHOWN; role++) {
        for (PhaseAxis axis = 0; axis < PHASE_COUNT && experiment->run.substeps[role]; axis++) {
            experiment->reach[axis] =
                fmax(experiment->reach[axis], fabs(experiment_phase(sample, role, axis)));
        }
    }
}

// A look at the next seconds, about a millisecond's work, lets axes start at the size they need.
static void foresee_reach(Experiment *experiment) {
    Run ahead = experiment->run;
    ahead.substeps[ROLE_CHECK] = 0;
    const int64_t ticks = 8000 / (ahead.substeps[ROLE_A] + ahead.substeps[ROLE_B]);
    while (ahead.now.ticks + 10 < ticks && run_advance(&ahead, ahead.now.ticks + 10)) {
        const Sample sample = run_sample(&ahead, &ahead.now);
        widen_reach(experiment, &sample);
    }
}

// Runs are numbered, since they may differ in more than the label has room for.
static Text gap_label(const Scene *scene, int number) {
    const Text cause =
        scene->nudge == 0 && scene->twin_method != TWIN_METHOD_SAME
            ? text_format("%s", key_row(KEY_TWIN_METHOD)->words[scene->twin_method].label)
            : text_format("%s by %s", key_row(key_nudged(scene))->symbol,
                          unit_join(number_short(scene->nudge, 2), key_unit(scene, KEY_NUDGE)).s);
    return text_format("%d: %s, at %s°, %s°", number, cause.s, number_short(scene->theta1, 4).s,
                       number_short(scene->theta2, 4).s);
}

// A run too short to compare leaves no ghost, and nor does one that is about to be repeated.
static void keep_ghost(Experiment *experiment, const Scene *next) {
    const SeparationLog *gap = &experiment->gap;
    if (gap->count > 0 && gap->points[gap->count - 1].t >= 2 &&
        keys_compare(&experiment->scene, next) >= EFFECT_AT_ONCE) {
        memmove(experiment->ghosts + 1, experiment->ghosts,
                (EXPERIMENT_GHOSTS - 1) * sizeof(SeparationLog));
        experiment->ghosts[0] = *gap;
        experiment->ghosts_made++;
    }
}

void experiment_restart(Experiment *experiment, const Scene *scene) {
    keep_ghost(experiment, scene);
    experiment->scene = *scene;
    experiment->run = run_start(scene, true);
    experiment->origin = experiment->run.now;
    experiment->history.first = experiment->history.end = 0;
    experiment->starts++;
    experiment->revisions++;
    experiment->trails_from = 0;
    experiment->mark_count = experiment->gap.count = experiment->gap.halvings = 0;
    experiment->gap.label = gap_label(scene, experiment->ghosts_made + 1);
    memset(experiment->reach, 0, sizeof experiment->reach);
    foresee_reach(experiment);
    experiment_show(experiment, 0);
    experiment_record(experiment, &experiment->shown);
}

static void add_mark(Experiment *experiment, double t) {
    // A slider drag is many changes and one mark.
    if (experiment->mark_count > 0 && t - experiment->marks[0] < 0.25 * experiment->scene.speed) {
        experiment->marks[0] = t;
        return;
    }
    memmove(experiment->marks + 1, experiment->marks, (EXPERIMENT_MARKS - 1) * sizeof(double));
    experiment->marks[0] = t;
    experiment->mark_count += experiment->mark_count < EXPERIMENT_MARKS;
}

bool experiment_change(Experiment *experiment, const Scene *scene, Error *error) {
    const double t = experiment->run.now.t;
    if (t == 0) {
        experiment_restart(experiment, scene);
        return true;
    }
    Run changed = experiment->run;
    run_change(&changed, scene);
    if (fmin(changed.pendulums[ROLE_A].dt, changed.pendulums[ROLE_B].dt) <
        key_row(KEY_DT)->min / 2) {
        return error_input(
            error, "at its present spin, that pendulum needs a step under 1e-8 s; restart first");
    }
    experiment->scene = *scene;
    experiment->run = changed;
    experiment->origin = changed.now;
    const int64_t end = history_after(&experiment->history, t);
    experiment->revisions += end < experiment->history.end;
    experiment->history.end = end;
    separation_log_cut(&experiment->gap, t);
    add_mark(experiment, t);
    experiment_show(experiment, t);
    return true;
}

void experiment_clear(Experiment *experiment) {
    experiment->trails_from = experiment->shown.moment.t;
    experiment->revisions++;
    memset(experiment->ghosts, 0, sizeof experiment->ghosts);
    experiment->ghosts_made = 0;
    experiment->gap.label = gap_label(&experiment->scene, 1);
}

void experiment_record(Experiment *experiment, const Sample *sample) {
    History *history = &experiment->history;
    const Moment *moment = &sample->moment;
    if (history->end > 0 && moment->t <= history_at(history, history->end - 1)->moment.t) {
        return;
    }
    if (run_has_twin(&experiment->run)) {
        separation_log_add(
            &experiment->gap, history->end, moment->t,
            state_separation(moment->motions[ROLE_A].state, moment->motions[ROLE_B].state));
    }
    widen_reach(experiment, sample);
    history_append(history, sample);
}

void experiment_show(Experiment *experiment, double t) {
    const Run *run = &experiment->run;
    const History *history = &experiment->history;
    const int64_t next = history_after(history, t);
    Moment moment = run->now;
    if (t < run->now.t && next > history->first) {
        const bool sampled =
            next < history->end && history_at(history, next)->moment.t < run->now.t;
        const Moment *to = sampled ? &history_at(history, next)->moment : &run->now;
        moment = history_at(history, next - 1)->moment;
        const double span = to->t - moment.t;
        for (Role role = 0; role < ROLE_SHOWN; role++) {
            Motion *motion = &moment.motions[role];
            motion->state =
                state_between(motion->state, to->motions[role].state, span, (t - moment.t) / span);
            motion->heat = lerp(motion->heat, to->motions[role].heat, (t - moment.t) / span);
        }
        moment.t = t;
    }
    experiment->shown = run_sample(run, &moment);
}

bool experiment_advance(Experiment *experiment, double t) {
    Run *run = &experiment->run;
    const int64_t goal = run_tick_at(run, t);
    for (int64_t row = run_next_row(run, RUN_SAMPLE_S); row <= goal && run_advance(run, row);
         row = run_next_row(run, RUN_SAMPLE_S)) {
        const Sample sample = run_sample(run, &run->now);
        experiment_record(experiment, &sample);
    }
    run_advance(run, goal);
    experiment_show(experiment, run->now.t);
    return !run->blown_up;
}

double experiment_earliest(const Experiment *experiment) {
    return fmax(experiment->origin.t,
                history_at(&experiment->history, experiment->history.first)->moment.t);
}

const Moment *experiment_latest(const Experiment *experiment) {
    const Moment *last = &history_at(&experiment->history, experiment->history.end - 1)->moment;
    return last->t > experiment->run.now.t ? last : &experiment->run.now;
}

void experiment_seek(Experiment *experiment, double t) {
    const History *history = &experiment->history;
    const int64_t next = history_after(history, fmax(t, experiment_earliest(experiment)));
    const Moment *moment = &history_at(history, next - 1)->moment;
    if (moment->t <= experiment->origin.t) {
        moment = &experiment->origin;
    }
    if (next < history->end && history_at(history, next)->moment.t - t < t - moment->t) {
        moment = &history_at(history, next)->moment;
    }
    experiment->run.now = *moment;
    experiment->run.blown_up = false;
    experiment->trails_from = moment->t < experiment->trails_from ? 0 : experiment->trails_from;
    experiment_show(experiment, moment->t);
}
