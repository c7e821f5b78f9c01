#include "physics/systems/chain/auto_step.h"

#include "physics/drive_reach.h"
#include "physics/systems/chain/model.h"
#include "physics/two_link/system.h"

#include <math.h>

// The inverse of the mass matrix when the chain is straight, where its joints yield most.
typedef struct {
    double at[MAX_BODIES][MAX_BODIES]; // rad/s² for each N·m
} Mobility;

static Mobility mobility_of(const ChainModel *model) {
    const double straight[MAX_BODIES] = {0};
    ChainResponse responses[MAX_BODIES];
    chain_equations_respond(model, straight, responses);
    Mobility mobility = {0};
    for (int turned = 0; turned < model->count; turned++) {
        double *alpha = mobility.at[turned];
        LinkVector load = {0, 0};
        for (int i = turned; i >= 0; i--) {
            alpha[i] =
                chain_equations_inward(&model->links[i], &responses[i], i == turned, 0, &load);
        }
        LinkVector acceleration = {0, 0};
        for (int i = 0; i < model->count; i++) {
            alpha[i] = chain_equations_outward(&model->links[i], &responses[i], alpha[i], 0,
                                               &acceleration);
        }
    }
    return mobility;
}

// Bounds on how fast the motion can change, 1/s.
typedef struct {
    double whip;  // a joint folds, and so passes through straight
    double swing; // under gravity and a shaken pivot
    double drag;  // by friction and gyro
} Paces;

static Paces paces_of(const Pendulum *pendulum, double energy) {
    const Bodies *bodies = &pendulum->bodies;
    const ChainModel model = chain_model(pendulum);
    const ChainMatrices matrices = chain_model_matrices(bodies);
    const Mobility w = mobility_of(&model);
    const double pull = bodies->g + drive_shake_acceleration(&pendulum->drive);
    double whip = 0;
    double swing = 0;
    double drag =
        bodies->friction1 * w.at[0][0] + 2 * fabs(bodies->gyro) * sqrt(w.at[0][0] * w.at[1][1]);
    for (int i = 0; i < bodies->count; i++) {
        swing += pull * fabs(model.links[i].lever) * w.at[i][i];
        if (i > 0) {
            const double folding = w.at[i][i] + w.at[i - 1][i - 1] - 2 * w.at[i][i - 1];
            // A link yields this many times more than if its neighbours were held. The angle
            // within which it does so is narrow by the root of that.
            const double sharpness = matrices.mass[i][i] * w.at[i][i];
            whip = fmax(whip, folding * sharpness);
            drag += bodies->friction2 * folding;
        }
    }
    return (Paces){.whip = sqrt(2 * energy * whip), .swing = 2 * sqrt(swing), .drag = drag};
}

// The share of the energy that RK4 may lose in a minute, as the joints whip through straight.
// A step loses the fifth power of its length times a pace. That pace is well below the bound, the
// more so the more links share the energy. The factor is fitted to the worst of 500 random chains.
static double loss_in_a_minute(Paces paces, int links, double dt) {
    const double turn = dt * (0.13 - 0.01 * links) * (paces.whip + paces.swing);
    return 60 / dt * (turn * turn) * (turn * turn) * turn;
}

// The energy (J) to plan for. A shaken pivot pulls on every link, and so pumps a chain up several
// times as far as it does two bodies.
static double planned_energy(const Pendulum *pendulum, const State *state) {
    if (!drive_acts(&pendulum->drive)) {
        return pendulum_energy_scale(pendulum, state);
    }
    Pendulum harder = *pendulum;
    harder.drive.shake = planar_scaled(pendulum->drive.shake, 3);
    return drive_reach_energy(&harder, state);
}

double chain_auto_step(const Pendulum *pendulum, const State *state) {
    const int links = pendulum->bodies.count;
    if (links == 2) {
        return two_link_system_auto_step(pendulum, state);
    }
    const bool driven = drive_acts(&pendulum->drive);
    const Paces paces = paces_of(pendulum, planned_energy(pendulum, state));
    double dt =
        pendulum_step_for_rate(paces.swing + paces.drag + (driven ? pendulum->drive.rate : 0));
    while (loss_in_a_minute(paces, links, dt) > 1e-5 && dt > 1e-30) {
        dt *= 0.5;
    }
    return dt;
}
