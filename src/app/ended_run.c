#include "app/ended_run.h"

#include "scene/keys.h"

EndedRun ended_run_keep(const Experiment *experiment, int64_t state) {
    if (experiment_latest_time(experiment) == 0) {
        return (EndedRun){0};
    }
    return (EndedRun){.experiment = experiment_copy(experiment), .state = state};
}

void ended_run_destroy(EndedRun *ended) {
    experiment_destroy(ended->experiment);
    *ended = (EndedRun){0};
}

bool ended_run_belongs_to(const EndedRun *ended, int64_t state, const Experiment *present) {
    return ended->experiment && ended->state == state && ended->starts == present->starts;
}

// A record is written from the moments that leave the history, and cannot take them back. After a
// restart both it and the cloud begin anew, so they need the whole run, with one set of bodies.
static bool can_restore(const Experiment *earlier, const Experiment *present) {
    if (earlier->starts == present->starts) {
        return present->history.first < history_after(&earlier->history, earlier->run.now.t);
    }
    return earlier->history.first == 0 && (earlier->change_count == 0 || earlier->scene.cloud == 0);
}

bool ended_run_restore(EndedRun *ended, const Scene *scene, Experiment *present) {
    Experiment *earlier = ended->experiment;
    if (keys_compare(&earlier->scene, scene) >= EFFECT_AT_ONCE || !can_restore(earlier, present)) {
        return false;
    }
    experiment_restore(present, earlier);
    *ended = (EndedRun){0};
    return true;
}
