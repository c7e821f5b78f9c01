#include "physics/systems/spring/section.h"

#include "physics/polar.h"

#include <math.h>

static double rest(const Pendulum *pendulum) {
    return pendulum->constants.spring.hanging;
}

static double reach(const Pendulum *pendulum, double energy) {
    return sqrt(2 * energy / pendulum->constants.spring.stiffness);
}

// Straight down, the potential is that of a spring whose natural length is the hanging one.
static double momentum_limit(const Pendulum *pendulum, double energy, double length) {
    const double beyond = length - rest(pendulum);
    const double kinetic = energy - 0.5 * pendulum->constants.spring.stiffness * beyond * beyond;
    return sqrt(fmax(0, 2 * pendulum->bodies.body[0].mass * kinetic));
}

static double momentum(const Pendulum *pendulum, const State *state) {
    return pendulum->bodies.body[0].mass * state->v[POLAR_LENGTH];
}

static State state_at(const Pendulum *pendulum, double energy, double length, double p) {
    const double mass = pendulum->bodies.body[0].mass;
    const double limit = momentum_limit(pendulum, energy, length);
    return (State){.q = {0, length},
                   .v = {sqrt((limit - p) * (limit + p)) / (mass * length), p / mass}};
}

// Pulled down with half of the energy, and thrown sideways with the other half.
static State start_with(const Pendulum *pendulum, double energy) {
    return state_at(pendulum, energy, rest(pendulum) + reach(pendulum, 0.5 * energy), 0);
}

const struct SectionGeometry spring_section = {
    .rest = rest,
    .reach = reach,
    .momentum_limit = momentum_limit,
    .momentum = momentum,
    .state_at = state_at,
    .start_with = start_with,
};
