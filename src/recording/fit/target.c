#include "recording/fit/target.h"

#include "base/util.h"
#include "physics/real_functions.h"

Planar target_upper_rod(const Model *model, const Sample *sample) {
    const Planar pivot = {model->values[UNKNOWN_PIVOT_X], model->values[UNKNOWN_PIVOT_Y]};
    return planar_moved(planar_rod(sample->radius, sample->angles[0]), pivot, -1);
}

// The upper miss is an arc, not an angle: else a far pivot would seem to shrink the noise.
void target_compare(const Target *target, const Sample *sample, const Swing *swing,
                    double *misses) {
    const double *x = target->model.values;
    const Markers *markers = target->samples->markers;
    const double upper = swing->q[0] + x[UNKNOWN_ZERO1];
    const double lower = swing->q[1] + x[UNKNOWN_ZERO2] - (target->model.is_relative ? upper : 0);
    misses[CHANNEL_UPPER] = wrapped(sample->angles[0] - upper);
    misses[CHANNEL_LOWER] = wrapped(sample->angles[1] - lower);
    misses[CHANNEL_RADIUS] = NAN;
    if (markers) {
        const Planar rod = target_upper_rod(&target->model, sample);
        const double radius = sqrt(planar_dot(rod, rod));
        misses[CHANNEL_UPPER] = radius * wrapped(real_angle(rod.x, -rod.y) - upper);
        misses[CHANNEL_RADIUS] = markers->length_is_forced ? NAN : radius - 1 - x[UNKNOWN_STRETCH];
    }
}

static void set_warps(const Swing *swing, int rods, double rows[CHANNELS][COLUMNS]) {
    double *upper = &rows[CHANNEL_UPPER][OWN + UNKNOWNS];
    double *lower = &rows[CHANNEL_LOWER][OWN + UNKNOWNS];
    double *radius = &rows[CHANNEL_RADIUS][OWN + UNKNOWNS];
    // A slanted view, which makes circles into ellipses.
    const SinCos twice_upper = real_sincos(2 * swing->q[0]);
    const SinCos twice_lower = real_sincos(2 * swing->q[1]);
    upper[0] = twice_upper.sine;
    upper[1] = twice_upper.cosine;
    lower[0] = twice_lower.sine;
    lower[1] = twice_lower.cosine;
    radius[0] = -twice_upper.cosine;
    radius[1] = twice_upper.sine;
    if (rods == 2) {
        // Arms at different depths, or one that draws the tracking of the other aside.
        const SinCos fold = real_sincos(swing->q[1] - swing->q[0]);
        const SinCos own = real_sincos(swing->q[1]);
        upper[2] = fold.sine;
        lower[3] = fold.sine;
        lower[4] = fold.sine * fold.cosine;
        lower[5] = own.sine;
        lower[6] = own.cosine;
    }
}

void target_complete_rows(const Target *target, const Sample *sample, const Comparison *comparison,
                          double rows[CHANNELS][COLUMNS]) {
    const Model *model = &target->model;
    for (int rod = 0; rod < model->rods; rod++) {

        rows[rod][OWN + UNKNOWN_ZERO1 + rod] = 1;
    }
    for (int i = 0; i < COLUMNS && model->is_relative; i++) {
        rows[CHANNEL_LOWER][i] -= rows[CHANNEL_UPPER][i];
    }
    if (target->samples->markers) {
        const Planar rod = target_upper_rod(model, sample);
        const double radius = sqrt(planar_dot(rod, rod));
        const Planar along = planar_scaled(rod, 1 / radius);
        const Planar across =
            planar_moved(planar_turned(along), along, comparison->misses[CHANNEL_UPPER] / radius);
        for (int i = 0; i < COLUMNS; i++) {
            rows[CHANNEL_UPPER][i] *= radius;
        }
        rows[CHANNEL_UPPER][OWN + UNKNOWN_PIVOT_X] = across.x;
        rows[CHANNEL_UPPER][OWN + UNKNOWN_PIVOT_Y] = across.y;
        rows[CHANNEL_RADIUS][OWN + UNKNOWN_PIVOT_X] = along.x;
        rows[CHANNEL_RADIUS][OWN + UNKNOWN_PIVOT_Y] = along.y;
        rows[CHANNEL_RADIUS][OWN + UNKNOWN_STRETCH] = 1;
        set_warps(&comparison->swing, model->rods, rows);
    }
}
