#include "physics/modes.h"

#include "base/util.h"

Modes modes_of(const Pendulum *pendulum) {
    Modes modes = {.count = pendulum->coordinates.count, .largest_fold = PI};
    pendulum->system->modes(pendulum, &modes);
    return modes;
}

bool modes_leave_out_forces(const Pendulum *pendulum) {
    return bodies_have_friction(&pendulum->bodies) || pendulum->bodies.gyro != 0;
}

// The product of a mode's shape and `vector` under the stiffness matrix. Different shapes are
// orthogonal under it, so this projects onto one.
static double project(const Modes *modes, int mode, const double *vector) {
    double sum = 0;
    for (int i = 0; i < modes->count; i++) {
        for (int j = 0; j < modes->count; j++) {
            sum += modes->stiffness[i][j] * modes->mode[mode].shape[i] * vector[j];
        }
    }
    return sum;
}

static double stiffness_of(const Modes *modes, int mode) {
    return project(modes, mode, modes->mode[mode].shape);
}

double modes_energy(const Modes *modes, Coordinates coordinates, int mode, const State *state) {
    double positions[MAX_COORDINATES] = {0};
    for (int i = 0; i < coordinates.count; i++) {
        positions[i] = state_wrapped(coordinates, state, i) - modes->rest[i];
    }
    const double position = project(modes, mode, positions);
    const double rate = project(modes, mode, state->v) / modes->mode[mode].omega;
    return 0.5 * (position * position + rate * rate) / stiffness_of(modes, mode);
}

bool modes_shares(const Modes *modes, Coordinates coordinates, const State *state, double *shares) {
    double total = 0;
    for (int mode = 0; mode < modes->count; mode++) {
        shares[mode] = modes_energy(modes, coordinates, mode, state);
        total += shares[mode];
    }
    // Less than this is the rounding of a pendulum that rests at 360°.
    const bool moving = total > 1e-24 * modes->stiffness[0][0];
    for (int mode = 0; mode < modes->count; mode++) {
        shares[mode] = moving ? shares[mode] / total : 0;
    }
    return moving;
}

State modes_start(const Modes *modes, const double *shares, double amplitude) {
    State start = {0};
    double widest = 0;
    for (int i = 0; i < modes->count; i++) {
        double swing = 0; // when all the modes are on one side
        for (int mode = 0; mode < modes->count; mode++) {
            const double size = sqrt(shares[mode] / stiffness_of(modes, mode));
            start.q[i] += size * modes->mode[mode].shape[i];
            swing += size * fabs(modes->mode[mode].shape[i]);
        }
        // Where the modes cancel, all that is left is their rounding.
        if (fabs(start.q[i]) < 1e-12 * swing) {
            start.q[i] = 0;
        }
        widest = fmax(widest, modes->rest[i] > 0 ? swing / modes->rest[i] : swing);
    }
    for (int i = 0; i < modes->count; i++) {
        start.q[i] = modes->rest[i] + start.q[i] * (amplitude / widest);
    }
    return start;
}

State modes_small_start(const Modes *modes, const double *shares) {
    const State start = modes_start(modes, shares, radians(10));
    double fold = 0;
    for (int i = 1; i < modes->count; i++) {
        fold = fmax(fold, fabs(start.q[i] - start.q[i - 1]));
    }
    if (fold <= modes->largest_fold) {
        return start;
    }
    return modes_start(modes, shares, radians(10) * (modes->largest_fold / fold));
}

double modes_sway(const Modes *modes, const Bodies *bodies, double energy) {
    double compliance = 0; // m²/J
    for (int i = 0; i < bodies->count; i++) {
        const double length = bodies->body[i].length;
        compliance += length * length / modes->stiffness[i][i];
    }
    return sqrt(2 * energy * compliance);
}
