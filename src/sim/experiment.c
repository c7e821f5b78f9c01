#include "sim/experiment.h"

#include "base/memory.h"
#include "base/number.h"
#include "physics/methods/method.h"
#include "physics/methods/precise/precise.h"
#include "physics/polar.h"
#include "scene/twin.h"
#include "sim/run_between.h"

#include <stdlib.h>
#include <string.h>

Experiment *experiment_create(const Scene *scene) {
    Experiment *experiment = memory_zeroed(1, sizeof *experiment);
    experiment_restart(experiment, scene);
    return experiment;
}

void experiment_destroy(Experiment *experiment) {
    if (experiment) {
        history_destroy(&experiment->history);
        free(experiment);
    }
}

Experiment *experiment_copy(const Experiment *experiment) {
    Experiment *copy = memory_zeroed(1, sizeof *copy);
    *copy = *experiment;
    copy->history = history_copy(&experiment->history);
    return copy;
}

void experiment_restore(Experiment *experiment, Experiment *copy) {
    if (copy->starts == experiment->starts) {
        history_expire(&copy->history, experiment->history.first);
    } else {
        copy->starts = experiment->starts + 1;
    }
    copy->revisions = experiment->revisions + 1;
    history_destroy(&experiment->history);
    *experiment = *copy;
    free(copy);
}

static void note_largest(Experiment *experiment, const Moment *moment, bool ahead) {
    const Run *run = &experiment->run;
    for (Role role = 0; role < run_shown_count(run); role++) {
        const Pendulum *pendulum = &run->pendulums[role];
        const Motion *motion = &moment->motions[role];
        const Readings readings = pendulum_read(pendulum, motion, moment->t);
        const double *values[VARIABLE_KINDS] = {[VARIABLE_POSITION] = motion->state.q,
                                                [VARIABLE_RATE] = motion->state.v,
                                                [VARIABLE_MOMENTUM] = readings.momenta};
        for (VariableKind kind = 0; kind < VARIABLE_KINDS; kind++) {
            double *largest = experiment->largest[kind];
            double *so_far = experiment->largest_so_far[kind];
            for (int i = 0; i < pendulum->coordinates.count; i++) {
                largest[i] = fmax(largest[i], fabs(values[kind][i]));
                so_far[i] = fmax(so_far[i], ahead ? 0 : fabs(values[kind][i]));
            }
        }
        if (pendulum_has_length(pendulum)) {
            const double length = motion->state.q[POLAR_LENGTH];
            experiment->shortest = fmin(experiment->shortest, length);
            experiment->shortest_so_far =
                fmin(experiment->shortest_so_far, ahead ? INFINITY : length);
        }
    }
}

// Runs ahead for about a millisecond's work, so that axes start at the size that they will need.
static void note_largest_ahead(Experiment *experiment) {
    enum { STEPS = 8000, TICKS_BETWEEN = 10 };
    Run ahead = experiment->run;
    run_drop_checks(&ahead);
    for (Role role = 0; role < run_shown_count(&ahead); role++) {
        Pendulum *pendulum = &ahead.pendulums[role];
        if (pendulum->method == METHOD_PRECISE) { // too slow for this, and no better
            method_prepare(pendulum, METHOD_RK4, pendulum->dt, &ahead.now.motions[role].state);
        }
    }
    const int bodies = ahead.pendulums[ROLE_A].bodies.count;
    const int steps = bodies > 2 ? 2 * STEPS / bodies : STEPS; // each costs more
    const int64_t ticks = steps / (ahead.substeps[ROLE_A] + ahead.substeps[ROLE_B]);
    for (int64_t goal = TICKS_BETWEEN; goal < ticks; goal += TICKS_BETWEEN) {
        if (!run_advance(&ahead, goal)) {
            return;
        }
        note_largest(experiment, &ahead.now, true);
    }
}

static Text twin_difference(const Scene *scene) {
    if (scene->nudge == 0 && scene->twin_method != TWIN_METHOD_SAME) {
        return text_format("%s", key_row(KEY_TWIN_METHOD)->words[scene->twin_method].label);
    }
    const Text nudge = unit_join(number_short(scene->nudge, 2), key_unit(scene, KEY_NUDGE));
    return text_format("%s by %s", key_row(twin_nudged_key(scene))->symbol, nudge.s);
}

// Runs are numbered, since they may differ in more than the label has room for.
static Text run_label(const Scene *scene, int number) {
    return text_format("%d: %s, at %s°, %s°", number, twin_difference(scene).s,
                       number_short(scene->theta[0], 4).s, number_short(scene->theta[1], 4).s);
}

// A run is not kept if it is too short to compare, or about to be repeated.
static void keep_as_earlier_run(Experiment *experiment, const Scene *next) {
    const double shortest_s = 2;
    const SeparationLog *log = &experiment->separation;
    const bool long_enough = log->count > 0 && log->points[log->count - 1].t >= shortest_s;
    if (long_enough && keys_compare(&experiment->scene, next) >= EFFECT_AT_ONCE) {
        SeparationLog *earlier = experiment->earlier_runs;
        memmove(earlier + 1, earlier, (EXPERIMENT_EARLIER_RUNS - 1) * sizeof *earlier);
        earlier[0] = *log;
        experiment->earlier_run_total++;
    }
}

void experiment_restart(Experiment *experiment, const Scene *scene) {
    keep_as_earlier_run(experiment, scene);
    experiment->scene = *scene;
    experiment->run = run_start(scene, true);
    experiment->origin = experiment->run.now;
    history_restart(&experiment->history, &experiment->run);
    experiment->starts++;
    experiment->revisions++;
    experiment->trails_from = 0;
    experiment->change_count = 0;
    experiment->separation.count = 0;
    experiment->separation.halvings = 0;
    experiment->separation.label = run_label(scene, experiment->earlier_run_total + 1);
    memset(experiment->largest, 0, sizeof experiment->largest);
    memset(experiment->largest_so_far, 0, sizeof experiment->largest_so_far);
    experiment->shortest = INFINITY;
    experiment->shortest_so_far = INFINITY;
    note_largest_ahead(experiment);
    experiment_show(experiment, 0);
    experiment_record(experiment, &experiment->run.now);
}

static void note_change(Experiment *experiment, double t) {
    double *changes = experiment->changes;
    // The many changes of one slider drag count as one.
    const bool same_drag =
        experiment->change_count > 0 && t - changes[0] < 0.25 * experiment->scene.speed;
    if (!same_drag) {
        memmove(changes + 1, changes, (EXPERIMENT_CHANGES - 1) * sizeof *changes);
        if (experiment->change_count < EXPERIMENT_CHANGES) {
            experiment->change_count++;
        }
    }
    changes[0] = t;
}

static bool outruns_precise(const Run *run, Role role) {
    const Pendulum *pendulum = &run->pendulums[role];
    return role < run_shown_count(run) && pendulum->method == METHOD_PRECISE &&
           pendulum_auto_step(pendulum, &run->now.motions[role].state) < PRECISE_SHORTEST_AUTO_STEP;
}

bool experiment_change(Experiment *experiment, const Scene *scene, Error *error) {
    const double t = experiment->run.now.t;
    if (t == 0) {
        experiment_restart(experiment, scene);
        return true;
    }
    Run changed = experiment->run;
    run_change(&changed, scene);
    const double dt = fmin(changed.pendulums[ROLE_A].dt, changed.pendulums[ROLE_B].dt);
    if (dt < key_row(KEY_DT)->min / 2) {
        return error_input(
            error, "at its present spin, that pendulum needs a step under 1e-8 s; restart first");
    }
    if (outruns_precise(&changed, ROLE_A) || outruns_precise(&changed, ROLE_B)) {
        return error_input(error, "at its present spin, that pendulum is too quick for the method "
                                  "“Precise”; restart first");
    }
    if (experiment_is_rewound(experiment)) {
        experiment->revisions++;
    }
    experiment->scene = *scene;
    experiment->run = changed;
    experiment->origin = changed.now;
    history_change(&experiment->history, &changed);
    separation_log_cut(&experiment->separation, t);
    note_change(experiment, t);
    experiment_show(experiment, t);
    return true;
}

void experiment_clear(Experiment *experiment) {
    experiment->trails_from = experiment->shown.moment.t;
    experiment->revisions++;
    memset(experiment->earlier_runs, 0, sizeof experiment->earlier_runs);
    experiment->earlier_run_total = 0;
    experiment->separation.label = run_label(&experiment->scene, 1);
}

void experiment_record(Experiment *experiment, const Moment *moment) {
    History *history = &experiment->history;
    if (history->end > 0 && moment->t <= history_time(history, history->end - 1)) {
        return;
    }
    if (run_has_twin(&experiment->run)) {
        separation_log_add(&experiment->separation, history->end, moment->t,
                           run_separation(&experiment->run, moment));
    }
    note_largest(experiment, moment, false);
    history_append(history, moment);
}

// `from`, with the shown motions moved toward `to` as far as time `t`.
static Moment moment_between(const Run *run, const Moment *from, const Moment *to, double t) {
    const double span = to->t - from->t;
    const double fraction = (t - from->t) / span;
    Moment between = *from;
    between.t = t;
    for (Role role = 0; role < run_shown_count(run); role++) {
        const Motion *early = &from->motions[role];
        const Motion *late = &to->motions[role];
        Motion *motion = &between.motions[role];
        motion->state = state_between(run->pendulums[role].coordinates, &early->state, &late->state,
                                      span, fraction);
        motion->heat = lerp(early->heat, late->heat, fraction);
        motion->work = lerp(early->work, late->work, fraction);
    }
    return between;
}

// A fast drive turns too far between two kept moments for a curve through them to follow it.
static bool needs_steps_between(const Run *run, const Moment *from, const Moment *to) {
    const double largest_turn = 0.2; // rad of the drive's phase
    const double most_steps = 700;   // that a frame can afford
    const double span = to->t - from->t;
    const double steps = span / run->tick * (double)(run->substeps[ROLE_A] + run->substeps[ROLE_B]);
    return run_is_driven(run) && from->t >= run->origin &&
           run->pendulums[ROLE_A].drive.rate * span > largest_turn && steps <= most_steps;
}

static Moment moment_stepped_to(const Experiment *experiment, const Moment *from, double t) {
    Run run = experiment->run;
    run.now = *from;
    return run_between_moment(&run, &experiment->origin, t);
}

void experiment_show(Experiment *experiment, double t) {
    const Run *run = &experiment->run;
    const History *history = &experiment->history;
    const int64_t next = history_after(history, t);
    Moment moment = run->now;
    if (t < run->now.t && next > history->first) {
        const bool next_precedes_run =
            next < history->end && history_time(history, next) < run->now.t;
        const Moment from = history_moment(history, next - 1);
        const Moment to = next_precedes_run ? history_moment(history, next) : run->now;
        moment = needs_steps_between(run, &from, &to) ? moment_stepped_to(experiment, &from, t)
                                                      : moment_between(run, &from, &to, t);
    }
    experiment->shown = run_sample(run, &moment);
}

bool experiment_advance(Experiment *experiment, double t) {
    Run *run = &experiment->run;
    const int64_t goal = run_tick_at(run, t);
    int64_t row = run_next_row(run, RUN_SAMPLE_S);
    while (row <= goal && run_advance(run, row)) {
        experiment_record(experiment, &run->now);
        row = run_next_row(run, RUN_SAMPLE_S);
    }
    run_advance(run, goal);
    experiment_show(experiment, run->now.t);
    return !run->blown_up;
}

void experiment_seek(Experiment *experiment, double t) {
    const History *history = &experiment->history;
    const int64_t next = history_after(history, fmax(t, experiment_earliest_time(experiment)));
    Moment moment = history_moment(history, next - 1);
    if (moment.t <= experiment->origin.t) {
        moment = experiment->origin;
    }
    if (next < history->end && history_time(history, next) - t < t - moment.t) {
        moment = history_moment(history, next);
    }
    experiment->run.now = moment;
    experiment->run.blown_up = false;
    if (moment.t < experiment->trails_from) {
        experiment->trails_from = 0;
    }
    experiment_show(experiment, moment.t);
}

double experiment_earliest_time(const Experiment *experiment) {
    const History *history = &experiment->history;
    return fmax(experiment->origin.t, history_time(history, history->first));
}

double experiment_latest_time(const Experiment *experiment) {
    const History *history = &experiment->history;
    return fmax(experiment->run.now.t, history_time(history, history->end - 1));
}

Moment experiment_latest(const Experiment *experiment) {
    if (experiment_is_rewound(experiment)) {
        return history_moment(&experiment->history, experiment->history.end - 1);
    }
    return experiment->run.now;
}

bool experiment_is_rewound(const Experiment *experiment) {
    return experiment_latest_time(experiment) > experiment->run.now.t;
}

SeriesPoint experiment_shown_point(const Experiment *experiment, Role role) {
    const Moment *shown = &experiment->shown.moment;
    return (SeriesPoint){shown->t, &experiment->run.pendulums[role], shown->motions[role]};
}

bool experiment_has_length(const Experiment *experiment) {
    return pendulum_has_length(&experiment->run.pendulums[ROLE_A]);
}

double experiment_largest_angle(const Experiment *experiment) {
    const Coordinates coordinates = experiment->run.pendulums[ROLE_A].coordinates;
    double largest = 0;
    for (int i = 0; i < coordinates.count; i++) {
        if (coordinates.list[i].is_angle) {
            largest = fmax(largest, experiment->largest[VARIABLE_POSITION][i]);
        }
    }
    return largest;
}
