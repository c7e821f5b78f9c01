#include "physics/systems/chain/tangent.h"

#include "physics/systems/chain/model.h"

#include <math.h>

// One number for each link and each vector. The vectors of a link lie together, so that the
// processor can work on several at once.
typedef double Table[MAX_BODIES][MAX_TANGENT_VECTORS];

typedef struct {
    Table theta, omega;
} Vectors;

// The torque (N·m/rad) that turns each link back if it alone is turned, with the forces on it and
// the accelerations of all the joints held as they are.
static void find_restoring(const ChainModel *model, const ChainSolution *solution,
                           const double *omega, double *restoring) {
    LinkVector joints[MAX_BODIES]; // their accelerations less gravity
    LinkVector acceleration = solution->pivot;
    for (int i = 0; i < model->count; i++) {
        const double length = model->links[i].length;
        joints[i] = chain_equations_to_outer(acceleration, solution->responses[i].fold);
        acceleration = (LinkVector){joints[i].along - length * omega[i] * omega[i],
                                    joints[i].across + length * solution->alpha[i]};
    }
    LinkVector force = {0, 0}; // that a link exerts on all beyond it
    for (int i = model->count - 1; i >= 0; i--) {
        const ChainLink *link = &model->links[i];
        restoring[i] = -(link->length * force.along + link->moment * joints[i].along);
        force.along += link->mass * joints[i].along - link->moment * omega[i] * omega[i];
        force.across += link->mass * joints[i].across + link->moment * solution->alpha[i];
        force = chain_equations_to_inner(force, solution->responses[i].fold);
    }
}

// Sets how each vector's spins change, at a state with these spins and this `solution`.
//
// A displacement moves each link's end as if the link had the angular acceleration δα − ω² δθ and
// the squared spin α δθ + 2 ω δω. So the two passes of the equations themselves solve for it, with
// the pivot at rest.
static void find_slopes(const ChainModel *model, const ChainSolution *solution, const double *omega,
                        const Vectors *vectors, Table slopes) {
    const int count = model->count;
    const int vector_count = 2 * count;
    double restoring[MAX_BODIES];
    find_restoring(model, solution, omega, restoring);
    for (int k = 0; k < vector_count; k++) {
        double spins[MAX_BODIES] = {0};
        double torques[MAX_BODIES];
        for (int i = 0; i < count; i++) {
            spins[i] = vectors->omega[i][k];
        }
        chain_equations_spin_torques(model, spins, torques);
        for (int i = 0; i < count; i++) {
            slopes[i][k] = torques[i];
        }
    }

    Table squares;
    LinkVector loads[MAX_TANGENT_VECTORS] = {0};
    for (int i = count - 1; i >= 0; i--) {
        const ChainLink link = model->links[i];
        const ChainResponse response = solution->responses[i];
        const double stiffness = restoring[i] + link.joint_inertia * omega[i] * omega[i];
        for (int k = 0; k < vector_count; k++) {
            const double turn = vectors->theta[i][k];
            squares[i][k] = solution->alpha[i] * turn + 2 * omega[i] * vectors->omega[i][k];
            slopes[i][k] = chain_equations_inward(&link, &response, slopes[i][k] - stiffness * turn,
                                                  squares[i][k], &loads[k]);
        }
    }
    LinkVector accelerations[MAX_TANGENT_VECTORS] = {0};
    for (int i = 0; i < count; i++) {
        const ChainLink link = model->links[i];
        const ChainResponse response = solution->responses[i];
        for (int k = 0; k < vector_count; k++) {
            slopes[i][k] = chain_equations_outward(&link, &response, slopes[i][k], squares[i][k],
                                                   &accelerations[k]) +
                           omega[i] * omega[i] * vectors->theta[i][k];
        }
    }
}

static void step(const Pendulum *pendulum, Tangent *tangent, double t) {
    // For each stage of RK4: how far into the step the next one is taken, and its own weight.
    static const double fractions[] = {0.5, 0.5, 1, 0};
    static const double weights[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
    const ChainModel model = chain_model(pendulum);
    const int count = model.count;
    const double dt = pendulum->dt;
    State *state = &tangent->state;
    Vectors first;
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < 2 * count; k++) {
            first.theta[i][k] = tangent->vectors[k].q[i];
            first.omega[i][k] = tangent->vectors[k].v[i];
        }
    }

    State stage_state = *state;
    Vectors vectors = first;
    double stage_t = t;
    for (int stage = 0; stage < 4; stage++) {
        const double ahead = fractions[stage] * dt;
        const double weight = weights[stage] * dt;
        ChainSolution solution;
        Table slopes;
        chain_equations_solve(&model, stage_state.q, stage_state.v, stage_t, &solution);
        find_slopes(&model, &solution, stage_state.v, &vectors, slopes);
        for (int i = 0; i < count; i++) {
            for (int k = 0; k < 2 * count; k++) {
                tangent->vectors[k].q[i] += weight * vectors.omega[i][k];
                tangent->vectors[k].v[i] += weight * slopes[i][k];
                vectors.theta[i][k] = first.theta[i][k] + ahead * vectors.omega[i][k];
                vectors.omega[i][k] = first.omega[i][k] + ahead * slopes[i][k];
            }
            stage_state.q[i] = state->q[i] + ahead * stage_state.v[i];
            stage_state.v[i] = state->v[i] + ahead * solution.alpha[i];
        }
        stage_t = t + ahead;
    }

    // A run adds up its stages in another order, which rounds differently.
    tangent->work += pendulum->system->rk4(pendulum, state, t, dt).work;
}

static void find_momenta(const Pendulum *pendulum, const State *state, const State *vector,
                         double *changes) {
    chain_model_momenta_change(&pendulum->bodies, state, vector, changes);
}

// Takes from the spins of `vector` their part along those of `other`, under the mass matrix.
static void remove_part(const Bodies *bodies, const State *state, const State *other,
                        State *vector) {
    double momenta[MAX_BODIES];
    chain_model_momenta_change(bodies, state, other, momenta);
    double shared = 0;
    double whole = 0;
    for (int i = 0; i < bodies->count; i++) {
        shared += momenta[i] * vector->v[i];
        whole += momenta[i] * other->v[i];
    }
    for (int i = 0; i < bodies->count; i++) {
        vector->v[i] -= shared / whole * other->v[i];
    }
}

// The first vector is askew, so as not to lie along the motion itself, where it would not grow.
// The first half are spins, orthogonal under the mass matrix, and the second half are the same as
// angles, in reverse. Each then has a symplectic product with its opposite alone. The flow keeps it
// so, and that pairs the exponents from the start.
static void start(const Pendulum *pendulum, double pace, Tangent *tangent) {
    const Bodies *bodies = &pendulum->bodies;
    const int count = bodies->count;
    State *vectors = tangent->vectors;
    vectors[0] = (State){.v = {1}};
    for (int k = 1; k < count; k++) {
        vectors[0].v[k] = -0.6180339887498949 * vectors[0].v[k - 1];
    }
    for (int k = 1; k < count; k++) {
        vectors[k] = (State){0};
        vectors[k].v[k] = 1;
        for (int before = 0; before < k; before++) {
            remove_part(bodies, &tangent->state, &vectors[before], &vectors[k]);
        }
    }
    for (int k = 0; k < count; k++) {
        State *opposite = &vectors[2 * count - 1 - k];
        *opposite = (State){0};
        for (int i = 0; i < count; i++) {
            opposite->q[i] = vectors[k].v[i];
        }
    }
    const ChainMatrices matrices = chain_model_matrices(bodies);
    tangent->momentum_unit = pace * sqrt(matrices.mass[0][0] * matrices.mass[count - 1][count - 1]);
}

const struct TangentEquations chain_tangent = {
    .start = start, .step = step, .momenta = find_momenta};
