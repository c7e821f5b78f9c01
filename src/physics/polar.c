#include "physics/polar.h"

#include "base/util.h"

#include <stdbool.h>

static const double least_length = 1e-100; // m: at the pivot itself there would be no spin

Planar polar_outward(double angle) {
    return fabs(angle) == PI ? (Planar){0, 1} : planar_rod(1, angle);
}

double polar_opposite(double angle) {
    return angle > 0 ? angle - PI : angle + PI;
}

// The angle of a unit vector from the x axis, rad. The library's atan2 differs between ports.
static double angle_of(Planar direction) {
    double tangent = direction.x > 0 ? direction.y / (1 + direction.x)
                                     : (1 - direction.x) / direction.y; // of half the angle
    double factor = 2;
    while (fabs(tangent) > 1.0 / 64) {
        tangent /= 1 + sqrt(1 + tangent * tangent);
        factor *= 2;
    }
    const double z = tangent * tangent;
    return factor * tangent * (1 - z * (1.0 / 3 - z * (1.0 / 5 - z * (1.0 / 7 - z * (1.0 / 9)))));
}

Planar polar_move(State *state, LocalMotion motion) {
    double length = sqrt(planar_dot(motion.place, motion.place));
    Planar outward = {motion.place.x / length, motion.place.y / length};
    if (length < least_length) {
        length = least_length;
        outward = (Planar){1, 0};
    }
    const double angle = state->q[POLAR_ANGLE];
    const bool straight_through = outward.x < 0 && fabs(outward.y) < 1e-16;
    const Planar velocity = polar_components(motion.velocity, outward);
    state->q[POLAR_ANGLE] = straight_through ? polar_opposite(angle) : angle + angle_of(outward);
    state->q[POLAR_LENGTH] = length;
    state->v[POLAR_ANGLE] = velocity.y / length;
    state->v[POLAR_LENGTH] = velocity.x;
    return outward;
}

Planar polar_acceleration(const State *state, const double *accelerations) {
    const LocalMotion own = polar_local(state);
    const double spin = state->v[POLAR_ANGLE];
    const Planar local = {accelerations[POLAR_LENGTH] - own.velocity.y * spin,
                          own.place.x * accelerations[POLAR_ANGLE] + 2 * own.velocity.x * spin};
    return polar_composed(local, polar_outward(state->q[POLAR_ANGLE]));
}

// The motion of `b` in the axes of `a`.
static LocalMotion seen_from(const State *a, const State *b) {
    const Planar turn = polar_outward(b->q[POLAR_ANGLE] - a->q[POLAR_ANGLE]);
    const Planar outward = planar_turned(turn);
    const LocalMotion own = polar_local(b);
    return (LocalMotion){polar_composed(own.place, outward), polar_composed(own.velocity, outward)};
}

LocalMotion polar_difference(const State *a, const State *b) {
    const LocalMotion first = polar_local(a);
    const LocalMotion second = seen_from(a, b);
    return (LocalMotion){planar_moved(second.place, first.place, -1),
                         planar_moved(second.velocity, first.velocity, -1)};
}

State polar_between(const State *from, const State *to, double span, double fraction) {
    // From the nearer end, so that both ends are met and whole turns are kept.
    State between = fraction < 0.5 ? *from : *to;
    const LocalMotion a = seen_from(&between, from);
    const LocalMotion b = seen_from(&between, to);
    const Cubic x = cubic_between(a.place.x, a.velocity.x, b.place.x, b.velocity.x, span, fraction);
    const Cubic y = cubic_between(a.place.y, a.velocity.y, b.place.y, b.velocity.y, span, fraction);
    polar_move(&between, (LocalMotion){{x.value, y.value}, {x.slope, y.slope}});
    return between;
}
