#include "physics/state.h"

#include "base/util.h"
#include "physics/polar.h"

#define ANGLE(number, subscript)                                                                   \
    {                                                                                              \
        .is_angle = true, .symbols = {"θ" subscript, "ω" subscript, "p" subscript},                \
        .units = {"rad", "rad/s", "J·s"},                                                          \
        .columns = {"theta" number "_rad", "omega" number "_rad_s", "p" number "_Js"},             \
        .force_column = "torque" number "_Nm"                                                      \
    }

static const Coordinate angles[MAX_COORDINATES] = {
    ANGLE("1", "₁"), ANGLE("2", "₂"), ANGLE("3", "₃"), ANGLE("4", "₄"), ANGLE("5", "₅"),
    ANGLE("6", "₆"), ANGLE("7", "₇"), ANGLE("8", "₈"), ANGLE("9", "₉"), ANGLE("10", "₁₀"),
};

Coordinates state_angles(int count) {
    return (Coordinates){count, angles};
}

double state_wrapped(Coordinates coordinates, const State *state, int coordinate) {
    const double position = state->q[coordinate];
    return coordinates.list[coordinate].is_angle ? wrapped(position) : position;
}

static double position_difference(Coordinates coordinates, const State *a, const State *b, int i) {
    const double difference = a->q[i] - b->q[i];
    return coordinates.list[i].is_angle ? wrapped(difference) : difference;
}

double state_separation(Coordinates coordinates, const State *a, const State *b) {
    if (coordinates.polar_radius > 0) {
        const LocalMotion d = polar_difference(a, b);
        return sqrt(planar_dot(d.place, d.place) + planar_dot(d.velocity, d.velocity)) /
               coordinates.polar_radius;
    }
    double squares = 0;
    for (int i = 0; i < coordinates.count; i++) {
        const double difference = position_difference(coordinates, a, b, i);
        squares += difference * difference;
    }
    for (int i = 0; i < coordinates.count; i++) {
        const double difference = a->v[i] - b->v[i];
        squares += difference * difference;
    }
    return sqrt(squares);
}

double state_gap(Coordinates coordinates, const State *a, const State *b) {
    if (coordinates.polar_radius > 0) {
        const Planar apart = polar_difference(a, b).place;
        return sqrt(planar_dot(apart, apart)) / coordinates.polar_radius;
    }
    double gap = 0;
    for (int i = 0; i < coordinates.count; i++) {
        const double difference = fabs(position_difference(coordinates, a, b, i));
        if (difference > gap) {
            gap = difference;
        }
    }
    return gap;
}

bool state_parted(Coordinates coordinates, const State *a, const State *b) {
    return state_gap(coordinates, a, b) >= radians(1);
}

State state_between(Coordinates coordinates, const State *from, const State *to, double span,
                    double fraction) {
    if (coordinates.polar_radius > 0) {
        return polar_between(from, to, span, fraction);
    }
    State between = {0};
    for (int i = 0; i < coordinates.count; i++) {
        const Cubic at = cubic_between(from->q[i], from->v[i], to->q[i], to->v[i], span, fraction);
        between.q[i] = at.value;
        between.v[i] = at.slope;
    }
    return between;
}

double state_total_rate(Coordinates coordinates, const State *state) {
    if (coordinates.polar_radius > 0) {
        const Planar velocity = polar_local(state).velocity;
        return (fabs(velocity.x) + fabs(velocity.y)) /
               fmax(coordinates.polar_radius, state->q[POLAR_LENGTH]);
    }
    double total = 0;
    for (int i = 0; i < coordinates.count; i++) {
        total += fabs(state->v[i]);
    }
    return total;
}
