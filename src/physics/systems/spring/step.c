#include "physics/systems/spring/step.h"

#include "physics/systems/spring/piece.h"

#include <math.h>

enum { MOST_PIECES = 1000000 };

static const double least_turn = 1e-3; // rad in a piece: the error of less is under the rounding

// In 1/s.
typedef struct {
    double motion;   // at which the direction, the length or the spin changes by its own size
    double friction; // at which friction alone would stop the spin
} LocalRates;

static LocalRates local_rates(const Pendulum *pendulum, const State *state, double t) {
    const Spring *spring = &pendulum->constants.spring;
    const double length = state->q[POLAR_LENGTH];
    const double spin = state->v[POLAR_ANGLE];
    const double inverse_square = 1 / (length * length + spring->core_squared);
    const double force =
        spring->strongest_gravity + spring->bounce * fabs(length - spring->natural);
    const double stretching = state->v[POLAR_LENGTH] * state->v[POLAR_LENGTH] * inverse_square;
    double squares = spin * spin + stretching + force * sqrt(inverse_square);
    if (spring->drag > 0 || pendulum->drive.torque != 0) {
        // The net torque, since friction may balance the others however large they are.
        const SpringDrive drive = spring_piece_drive(pendulum, t);
        const Planar felt = {drive.shaking.x, drive.shaking.y - pendulum->bodies.g};
        const double sideways = polar_components(felt, polar_outward(state->q[POLAR_ANGLE])).y;
        const double torque = drive.torque + length * sideways - spring->drag * spin;
        const double spin_up = torque * inverse_square / (fabs(spin) + spring->pace);
        squares += spin_up * spin_up;
    }
    return (LocalRates){sqrt(squares), spring->drag * inverse_square};
}

static EnergyFlow advance(const SpringMotion *motion, double t, double dt) {
    const Pendulum *pendulum = motion->pendulum;
    const double pace = pendulum->constants.spring.pace;
    const double mass = pendulum->bodies.body[0].mass;
    const double turn = dt * pace > least_turn ? dt * pace : least_turn;
    EnergyFlow total = {0, 0};
    double left = dt;
    for (int piece = 0; piece < MOST_PIECES; piece++) {
        const double now = t + (dt - left);
        const LocalRates rates = local_rates(pendulum, motion->state, now);
        const bool is_last = !(rates.motion * left > turn); // also for NaN
        const double h = is_last ? left : turn / rates.motion;
        const bool is_stiff = rates.friction > pace && rates.friction > rates.motion;
        const EnergyFlow flow = is_stiff ? spring_piece_implicit(motion, now, h)
                                         : spring_piece_explicit(motion, now, h);
        total.heat += mass * flow.heat;
        total.work += mass * flow.work;
        if (is_last) {
            return total;
        }
        left -= h;
    }
    motion->state->v[POLAR_ANGLE] = NAN;
    return total;
}

EnergyFlow spring_step(const Pendulum *pendulum, State *state, double t, double dt) {
    return advance(&(SpringMotion){.pendulum = pendulum, .state = state}, t, dt);
}

static void step_tangent(const Pendulum *pendulum, Tangent *tangent, double t) {
    const SpringMotion motion = {pendulum, &tangent->state, tangent->vectors,
                                 2 * POLAR_COORDINATES};
    tangent->work += advance(&motion, t, pendulum->dt).work;
}

static void momenta(const Pendulum *pendulum, const State *state, const State *vector,
                    double *changes) {
    const double mass = pendulum->bodies.body[0].mass;
    const double length = state->q[POLAR_LENGTH];
    changes[POLAR_ANGLE] =
        mass * length *
        (length * vector->v[POLAR_ANGLE] + 2 * state->v[POLAR_ANGLE] * vector->q[POLAR_LENGTH]);
    changes[POLAR_LENGTH] = mass * vector->v[POLAR_LENGTH];
}

// The first vector is askew, so as not to lie along the motion itself. The next two have no
// symplectic product with it, which pairs the exponents from the start.
static void start_tangent(const Pendulum *pendulum, double pace, Tangent *tangent) {
    const double askew = -0.6180339887498949;
    const double length = tangent->state.q[POLAR_LENGTH];
    tangent->vectors[0] = (State){.v = {1, askew * length}};
    tangent->vectors[1] = (State){.v = {0, 1}};
    tangent->vectors[2] = (State){.q = {-askew, length}};
    tangent->vectors[3] = (State){.q = {length, askew}};
    tangent->momentum_unit =
        pace * pendulum->bodies.body[0].mass * pendulum->constants.spring.hanging;
}

const struct TangentEquations spring_step_tangent = {
    .start = start_tangent, .step = step_tangent, .momenta = momenta};
