#include "views/plots/plot_runs.h"

#include "scene/hide.h"
#include "ui/axes.h"

double plot_runs_largest(const Frame *frame, const Experiment *experiment, Variable variable) {
    if (hide_covers(frame->scene, QUANTITY_PREDICTION) ||
        hide_covers(&experiment->scene, QUANTITY_PREDICTION)) {
        return experiment->largest_so_far[variable.kind][variable.coordinate];
    }
    return experiment->largest[variable.kind][variable.coordinate];
}

static double largest_angle(const Frame *frame, const Experiment *experiment) {
    const Coordinates coordinates = experiment->run.pendulums[ROLE_A].coordinates;
    double largest = 0;
    for (int i = 0; i < coordinates.count; i++) {
        if (coordinates.list[i].is_angle) {
            const Variable angle = {.kind = VARIABLE_POSITION, .coordinate = i};
            largest = fmax(largest, plot_runs_largest(frame, experiment, angle));
        }
    }
    return largest;
}

double plot_runs_largest_angle(const Frame *frame) {
    double largest = largest_angle(frame, frame->experiment);
    for (int i = 0; i < frame->kept->count; i++) {
        largest = fmax(largest, largest_angle(frame, frame->kept->runs[i].experiment));
    }
    return largest;
}

double plot_runs_axis_end(double size, bool unnumbered) {
    return unnumbered && size > 1e-100 && size < 1e100 ? 1.1 * size : axes_round_up(size);
}

bool plot_runs_may_show_forces(const Frame *frame, const KeptRun *run) {
    const Scene *present = &frame->experiment->scene;
    const Scene *kept = &run->experiment->scene;
    if (!hide_covers(present, QUANTITY_FORCE) && !hide_covers(kept, QUANTITY_FORCE)) {
        return true;
    }
    // The ratio of its own two tensions would compare the masses.
    if (hide_has(present, HIDE_MASSES) && run->experiment->run.pendulums[ROLE_A].bodies.count > 1) {
        return false;
    }
    for (Key key = 0; key < KEY_COUNT; key++) {
        if ((hide_covers_key(present, key) || hide_covers_key(kept, key)) &&
            key_differs(present, kept, key)) {
            return false;
        }
    }
    return true;
}
