#include "sim/kept_runs.h"

#include <string.h>

enum { SLICE_STEPS = 24000 }; // in all the runs together: some 3 ms

static const double open_ended_step_s = 20; // of a compared step that has no `pause_at`

static void remove_at(KeptRuns *kept, int index) {
    experiment_destroy(kept->runs[index].experiment);
    kept->count--;
    memmove(&kept->runs[index], &kept->runs[index + 1],
            (size_t)(kept->count - index) * sizeof(KeptRun));
}

void kept_runs_drop(KeptRuns *kept) {
    while (kept->count > 0) {
        remove_at(kept, kept->count - 1);
    }
}

static int free_mark(const KeptRuns *kept) {
    bool taken[KEPT_RUNS] = {false};
    for (int i = 0; i < kept->count; i++) {
        taken[kept->runs[i].mark] = true;
    }
    int mark = 0;
    while (mark < KEPT_RUNS - 1 && taken[mark]) {
        mark++;
    }
    return mark;
}

static void add(KeptRuns *kept, KeptRun run) {
    run.mark = free_mark(kept);
    run.experiment->revisions = ++kept->added;
    kept->runs[kept->count++] = run;
}

// Changes in mid-swing cannot be repeated, so only a copy of the same run shares them.
static bool same_motion(const Experiment *a, const Experiment *b) {
    const bool has_twin = run_has_twin(&a->run);
    const bool same_changes = a->change_count == b->change_count && a->origin.t == b->origin.t &&
                              (a->change_count == 0 || a->starts == b->starts);
    return same_changes && has_twin == run_has_twin(&b->run) &&
           !keys_differ(&a->scene, &b->scene, AFFECTS_MOTION | (has_twin ? AFFECTS_TWIN : 0));
}

void kept_runs_drop_marked(KeptRuns *kept, int mark) {
    for (int i = kept->count - 1; i >= 0; i--) {
        if (kept->runs[i].mark == mark) {
            remove_at(kept, i);
        }
    }
}

void kept_runs_drop_automatic(KeptRuns *kept, const Experiment *like) {
    for (int i = kept->count - 1; i >= 0; i--) {
        const KeptRun *run = &kept->runs[i];
        if (run->automatic && (!like || same_motion(run->experiment, like))) {
            remove_at(kept, i);
        }
    }
}

// A run whose start has left its history is made again.
static Experiment *copy_from_start(const Experiment *experiment) {
    if (experiment->history.first > 0) {
        return experiment_create(&experiment->scene);
    }
    Experiment *copy = experiment_copy(experiment);
    if (experiment_is_rewound(copy)) {
        experiment_seek(copy, experiment_latest_time(copy));
    }
    copy->trails_from = 0;
    return copy;
}

// The oldest automatic run, or else the oldest.
static int first_to_go(const KeptRuns *kept) {
    for (int i = 0; i < kept->count; i++) {
        if (kept->runs[i].automatic) {
            return i;
        }
    }
    return 0;
}

// The one of the same motion, or NULL.
static KeptRun *find(KeptRuns *kept, const Experiment *experiment) {
    for (int i = 0; i < kept->count; i++) {
        if (same_motion(kept->runs[i].experiment, experiment)) {
            return &kept->runs[i];
        }
    }
    return NULL;
}

bool kept_runs_keep(KeptRuns *kept, const Experiment *experiment, bool automatic) {
    const double until = fmin(KEPT_RUNS_LONGEST_S, experiment_latest_time(experiment));
    Experiment *copy = copy_from_start(experiment);
    KeptRun *same = find(kept, copy);
    if (same) {
        same->until = fmax(same->until, until);
        same->automatic = same->automatic && automatic;
        experiment_destroy(copy);
        return true;
    }
    const bool has_room = kept->count < KEPT_RUNS || kept->runs[first_to_go(kept)].automatic;
    if (!has_room && automatic) {
        experiment_destroy(copy);
        return true;
    }
    if (kept->count == KEPT_RUNS) {
        remove_at(kept, first_to_go(kept));
    }
    add(kept, (KeptRun){.experiment = copy, .until = until, .automatic = automatic});
    return has_room;
}

void kept_runs_take_step(KeptRuns *kept, const Lesson *lesson, int step) {
    kept_runs_drop(kept);
    if (!lesson || step < 0 || step >= lesson->step_count) {
        return;
    }
    const Step *present = &lesson->steps[step];
    for (int i = 0; i < present->compared_count; i++) {
        const Step *earlier = &lesson->steps[present->compared[i]];
        const double until = isfinite(earlier->pause_at) ? earlier->pause_at : open_ended_step_s;
        add(kept, (KeptRun){.experiment = experiment_create(&earlier->scene),
                            .until = fmin(until, KEPT_RUNS_LONGEST_S),
                            .step = present->compared[i] + 1});
    }
}

// True if it has further to go.
static bool advance(Experiment *experiment, double goal, int64_t steps) {
    const Run *run = &experiment->run;
    if (run->blown_up || run->now.ticks >= run_tick_at(run, goal)) {
        return false;
    }
    const double ticks = ceil((double)steps / run_tick_cost(run));
    const double reach = run->now.t + ticks * run->tick;
    return experiment_advance(experiment, fmin(goal, reach)) && reach < goal;
}

// Before a change in mid-swing, only the history knows the pendulums as they were.
static Run run_at(const Experiment *experiment, double t) {
    const History *history = &experiment->history;
    Run run = experiment->run;
    if (t < experiment->origin.t) {
        const int64_t index = history_after(history, t) - 1;
        for (Role role = 0; role < run_shown_count(&run); role++) {
            run.pendulums[role] = series_part(&history->series[role], index)->pendulum;
        }
    }
    return run;
}

Run kept_runs_shown_run(const KeptRun *kept) {
    return run_at(kept->experiment, kept->experiment->shown.moment.t);
}

static void show(Experiment *experiment, double t) {
    experiment_show(experiment, t);
    if (t < experiment->origin.t) {
        const Run run = run_at(experiment, t);
        experiment->shown = run_sample(&run, &experiment->shown.moment);
    }
}

bool kept_runs_follow(KeptRuns *kept, double t) {
    bool remains = false;
    for (int i = 0; i < kept->count; i++) {
        KeptRun *run = &kept->runs[i];
        Experiment *experiment = run->experiment;
        // To interpolate, the run must be just past the time.
        const double goal = fmin(KEPT_RUNS_LONGEST_S, fmax(run->until, t + experiment->run.tick));
        const bool lags = advance(experiment, goal, SLICE_STEPS / kept->count);
        remains = remains || lags;
        run->shown = t <= experiment->run.now.t;
        run->ended = !run->shown && !lags;
        show(experiment, t);
    }
    return remains;
}
