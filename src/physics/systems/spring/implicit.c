// A piece of a spring pendulum's step by Radau IIA. Friction is linear in the spin, so the spins of
// the three stages are solved for together, and all else by iteration. Within a piece the length
// may pass through zero. Forces are for each kilogram.
#include "physics/systems/spring/piece.h"

#include <math.h>

enum { STAGES = 3, LAST = STAGES - 1, ITERATIONS = 3 }; // each iteration gains three digits or more

#define ROOT_6 2.449489742783178
static const double nodes[STAGES] = {(4 - ROOT_6) / 10, (4 + ROOT_6) / 10, 1};
static const double weights[STAGES][STAGES] = {
    {(88 - 7 * ROOT_6) / 360, (296 - 169 * ROOT_6) / 1800, (-2 + 3 * ROOT_6) / 225},
    {(296 + 169 * ROOT_6) / 1800, (88 + 7 * ROOT_6) / 360, (-2 - 3 * ROOT_6) / 225},
    {(16 - ROOT_6) / 36, (16 + ROOT_6) / 36, 1.0 / 9}};

// A state or a displacement at each stage.
typedef struct {
    double angle[STAGES], length[STAGES], spin[STAGES], rate[STAGES];
} Stages;

typedef struct {
    const Spring *spring;
    double h; // s
    Stages at;
    Planar outward[STAGES];
    Planar gravity[STAGES];         // m/s², outward and sideways, with the shaking
    double torques[STAGES];         // m²/s², all but friction's
    double inverse[STAGES][STAGES]; // gives the spins from the angular momenta without friction
} Piece;

// Sets each stage's value from the value at the start and the slope at every stage.
static void integrate(double start, const double *slopes, double h, double *values) {
    for (int i = 0; i < STAGES; i++) {
        const double *w = weights[i];
        values[i] = start + h * (w[0] * slopes[0] + w[1] * slopes[1] + w[2] * slopes[2]);
    }
}

static Stages first_guess(const State *state, double h) {
    Stages guess = {0};
    for (int i = 0; i < STAGES; i++) {
        guess.angle[i] = state->q[POLAR_ANGLE] + nodes[i] * h * state->v[POLAR_ANGLE];
        guess.length[i] = state->q[POLAR_LENGTH] + nodes[i] * h * state->v[POLAR_LENGTH];
    }
    return guess;
}

// Of the matrix r² + h × drag × weights.
static void find_inverse(Piece *piece) {
    double m[STAGES][STAGES];
    for (int i = 0; i < STAGES; i++) {
        for (int j = 0; j < STAGES; j++) {
            m[i][j] = piece->h * piece->spring->drag * weights[i][j];
        }
        m[i][i] += piece->at.length[i] * piece->at.length[i];
    }
    double cofactors[STAGES][STAGES];
    for (int i = 0; i < STAGES; i++) {
        const double *next = m[(i + 1) % STAGES];
        const double *last = m[(i + 2) % STAGES];
        cofactors[i][0] = next[1] * last[2] - next[2] * last[1];
        cofactors[i][1] = next[2] * last[0] - next[0] * last[2];
        cofactors[i][2] = next[0] * last[1] - next[1] * last[0];
    }
    const double scale =
        1 / (m[0][0] * cofactors[0][0] + m[0][1] * cofactors[0][1] + m[0][2] * cofactors[0][2]);
    for (int i = 0; i < STAGES; i++) {
        for (int j = 0; j < STAGES; j++) {
            piece->inverse[i][j] = cofactors[j][i] * scale;
        }
    }
}

static void turn(const Piece *piece, const State *start, const double *momenta, Stages *stages) {
    for (int i = 0; i < STAGES; i++) {
        const double *row = piece->inverse[i];
        stages->spin[i] = row[0] * momenta[0] + row[1] * momenta[1] + row[2] * momenta[2];
    }
    integrate(start->q[POLAR_ANGLE], stages->spin, piece->h, stages->angle);
}

static void stretch(const Piece *piece, const State *start, const double *forces, Stages *stages) {
    integrate(start->v[POLAR_LENGTH], forces, piece->h, stages->rate);
    integrate(start->q[POLAR_LENGTH], stages->rate, piece->h, stages->length);
}

static void improve_stages(Piece *piece, const State *start, double g, const SpringDrive *drives) {
    const Spring *spring = piece->spring;
    Stages *at = &piece->at;
    for (int i = 0; i < STAGES; i++) {
        const Planar felt = {drives[i].shaking.x, drives[i].shaking.y - g};
        piece->outward[i] = polar_outward(at->angle[i]);
        piece->gravity[i] = polar_components(felt, piece->outward[i]);
        piece->torques[i] = drives[i].torque + at->length[i] * piece->gravity[i].y;
    }
    const double length = start->q[POLAR_LENGTH];
    double momenta[STAGES];
    integrate(length * length * start->v[POLAR_ANGLE], piece->torques, piece->h, momenta);
    find_inverse(piece);
    turn(piece, start, momenta, at);

    double forces[STAGES];
    for (int i = 0; i < STAGES; i++) {
        const double r = at->length[i];
        const double side = r / sqrt(r * r + spring->core_squared);
        forces[i] = r * at->spin[i] * at->spin[i] + piece->gravity[i].x -
                    spring->bounce * (r - side * spring->natural);
    }
    stretch(piece, start, forces, at);
}

// The same, linearized: for the stages `d` of the displacement `vector`.
static void improve_vector(const Piece *piece, const State *start, const State *vector, Stages *d) {
    const Spring *spring = piece->spring;
    const Stages *at = &piece->at;
    double torques[STAGES];
    for (int i = 0; i < STAGES; i++) {
        const Planar gravity = piece->gravity[i];
        torques[i] = d->length[i] * gravity.y - at->length[i] * gravity.x * d->angle[i];
    }
    const double length = start->q[POLAR_LENGTH];
    const double momentum = length * (length * vector->v[POLAR_ANGLE] +
                                      2 * start->v[POLAR_ANGLE] * vector->q[POLAR_LENGTH]);
    double momenta[STAGES];
    integrate(momentum, torques, piece->h, momenta);
    for (int i = 0; i < STAGES; i++) {
        momenta[i] -= 2 * at->length[i] * at->spin[i] * d->length[i];
    }
    turn(piece, vector, momenta, d);

    double forces[STAGES];
    for (int i = 0; i < STAGES; i++) {
        const double r = at->length[i];
        const double spin = at->spin[i];
        const double square = r * r + spring->core_squared;
        const double side_slope = spring->core_squared / (square * sqrt(square));
        const double stiffness = spring->bounce * (1 - side_slope * spring->natural) - spin * spin;
        forces[i] = 2 * r * spin * d->spin[i] + piece->gravity[i].y * d->angle[i] -
                    stiffness * d->length[i];
    }
    stretch(piece, vector, forces, d);
}

// `side` is −1 for a bob that has gone through the pivot.
static void take_last_stage(const Stages *stages, double side, State *state) {
    state->q[POLAR_ANGLE] = stages->angle[LAST];
    state->q[POLAR_LENGTH] = side * stages->length[LAST];
    state->v[POLAR_ANGLE] = stages->spin[LAST];
    state->v[POLAR_LENGTH] = side * stages->rate[LAST];
}

// The heat is what the sideways motion was given and has not kept. Summing friction's own power
// over the stages would miss a spin that dies before the first of them.
static EnergyFlow flow_of(const Piece *piece, const State *start, const SpringDrive *drives) {
    const Stages *at = &piece->at;
    double given = 0;
    double work = 0;
    for (int i = 0; i < STAGES; i++) {
        const double share = piece->h * weights[LAST][i];
        const Planar velocity = {at->rate[i], at->length[i] * at->spin[i]};
        const Planar shaking = polar_components(drives[i].shaking, piece->outward[i]);
        given += share * at->spin[i] * (piece->torques[i] - velocity.x * velocity.y);
        work += share * (drives[i].torque * at->spin[i] + planar_dot(shaking, velocity));
    }
    const double before = polar_local(start).velocity.y;
    const double after = at->length[LAST] * at->spin[LAST];
    return (EnergyFlow){given - 0.5 * (after - before) * (after + before), work};
}

EnergyFlow spring_piece_implicit(const SpringMotion *motion, double t, double h) {
    const Pendulum *pendulum = motion->pendulum;
    State *state = motion->state;
    SpringDrive drives[STAGES];
    for (int i = 0; i < STAGES; i++) {
        drives[i] = spring_piece_drive(pendulum, t + nodes[i] * h);
    }
    Piece piece = {.spring = &pendulum->constants.spring, .h = h, .at = first_guess(state, h)};
    for (int i = 0; i < ITERATIONS; i++) {
        improve_stages(&piece, state, pendulum->bodies.g, drives);
    }
    const double side = piece.at.length[LAST] < 0 ? -1 : 1;
    for (int v = 0; v < motion->vector_count; v++) {
        Stages d = first_guess(&motion->vectors[v], h);
        for (int i = 0; i < ITERATIONS; i++) {
            improve_vector(&piece, state, &motion->vectors[v], &d);
        }
        take_last_stage(&d, side, &motion->vectors[v]);
    }
    const EnergyFlow flow = flow_of(&piece, state, drives);
    take_last_stage(&piece.at, side, state);
    if (side < 0) {
        state->q[POLAR_ANGLE] = polar_opposite(state->q[POLAR_ANGLE]);
    }
    return flow;
}
