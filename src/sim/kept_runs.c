#include "sim/kept_runs.h"

#include <string.h>

enum { SLICE_STEPS = 24000 }; // in all the runs together: some 3 ms

static const double longest_s = 600;        // a history holds this much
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

static bool same_motion(const Experiment *a, const Experiment *b) {
    return a->change_count == 0 && b->change_count == 0 &&
           run_has_twin(&a->run) == run_has_twin(&b->run) &&
           !keys_differ(&a->scene, &b->scene, AFFECTS_MOTION | AFFECTS_TWIN);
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

bool kept_runs_keep(KeptRuns *kept, const Experiment *experiment, bool automatic) {
    KeptRun run = {.until = fmin(longest_s, experiment_latest_time(experiment)),
                   .automatic = automatic};
    for (int i = kept->count - 1; i >= 0; i--) {
        if (same_motion(kept->runs[i].experiment, experiment)) {
            run.until = fmax(run.until, kept->runs[i].until);
            run.automatic = run.automatic && kept->runs[i].automatic;
            remove_at(kept, i);
        }
    }
    for (int i = 0; i < kept->count && kept->count == KEPT_RUNS; i++) {
        if (kept->runs[i].automatic) {
            remove_at(kept, i);
        }
    }
    const bool had_room = kept->count < KEPT_RUNS;
    if (!had_room && automatic) {
        return true;
    }
    if (!had_room) {
        remove_at(kept, 0);
    }
    run.experiment = copy_from_start(experiment);
    add(kept, run);
    return had_room;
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
                            .until = fmin(until, longest_s)});
    }
}

// True if it has further to go.
static bool advance(Experiment *experiment, double goal, int64_t steps) {
    const Run *run = &experiment->run;
    if (run->blown_up || run->now.ticks >= run_tick_at(run, goal)) {
        return false;
    }
    int64_t steps_in_a_tick = 0;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        steps_in_a_tick += run->substeps[role];
    }
    const double ticks = ceil((double)steps / (double)steps_in_a_tick);
    const double reach = run->now.t + ticks * run->tick;
    return experiment_advance(experiment, fmin(goal, reach)) && reach < goal;
}

// Before a change in mid-swing, only the history knows the pendulum as it was.
static void show(Experiment *experiment, double t) {
    const History *history = &experiment->history;
    if (t < experiment->origin.t) {
        experiment->shown = history_sample(history, history_after(history, t) - 1);
    } else {
        experiment_show(experiment, t);
    }
}

bool kept_runs_follow(KeptRuns *kept, double t) {
    bool remains = false;
    for (int i = 0; i < kept->count; i++) {
        KeptRun *run = &kept->runs[i];
        Experiment *experiment = run->experiment;
        // To interpolate, the run must be just past the time.
        const double goal = fmin(longest_s, fmax(run->until, t + experiment->run.tick));
        if (advance(experiment, goal, SLICE_STEPS / kept->count)) {
            remains = true;
        }
        run->shown = t <= experiment->run.now.t;
        show(experiment, t);
    }
    return remains;
}
