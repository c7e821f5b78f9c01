#include "views/plots/plot_runs.h"

#include "physics/polar.h"
#include "scene/hide.h"

static bool may_look_ahead(const Frame *frame, const Experiment *experiment) {
    return !hide_covers(frame->scene, QUANTITY_PREDICTION) &&
           !hide_covers(&experiment->scene, QUANTITY_PREDICTION);
}

double plot_runs_largest(const Frame *frame, const Experiment *experiment, Variable variable) {
    if (!may_look_ahead(frame, experiment)) {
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

bool plot_runs_may_show_length(const Frame *frame, const KeptRun *run) {
    return experiment_has_length(run->experiment) && plot_runs_may_show_forces(frame, run);
}

static void widen_by_length(Axis *range, const Frame *frame, const Experiment *experiment) {
    const Variable length = {VARIABLE_POSITION, POLAR_LENGTH};
    const bool ahead = may_look_ahead(frame, experiment);
    range->low = fmin(range->low, ahead ? experiment->shortest : experiment->shortest_so_far);
    range->high = fmax(range->high, plot_runs_largest(frame, experiment, length));
}

Axis plot_runs_length_axis(const Frame *frame) {
    Axis range = {.low = INFINITY};
    widen_by_length(&range, frame, frame->experiment);
    for (int i = 0; i < frame->kept->count; i++) {
        if (plot_runs_may_show_length(frame, &frame->kept->runs[i])) {
            widen_by_length(&range, frame, frame->kept->runs[i].experiment);
        }
    }
    const double middle = (range.low + range.high) / 2;
    const double half = fmax(0.52 * (range.high - range.low), 1e-3 * middle);
    if (hide_covers(frame->scene, QUANTITY_LENGTH)) {
        return (Axis){fmax(0, middle - half), middle + half, .unnumbered = true};
    }
    // As ticks are spaced, so that even a small plot has two of them.
    const double decade = pow(10, floor(log10(half)));
    const double grain = decade * (half < 2 * decade ? 1 : (half < 5 * decade ? 2 : 5));
    const double low = grain * floor(fmax(0, middle - half) / grain);
    return (Axis){low, low + 2 * grain * ceil((middle + half - low) / (2 * grain))};
}
