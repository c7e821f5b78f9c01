#include "physics/systems/chain/auto_step.h"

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

double chain_auto_step(const Pendulum *pendulum, const State *state) {
    const Bodies *bodies = &pendulum->bodies;
    if (bodies->count == 2) {
        return two_link_system_auto_step(pendulum, state);
    }
    const ChainModel model = chain_model(pendulum);
    const ChainMatrices matrices = chain_model_matrices(bodies);
    const Mobility w = mobility_of(&model);
    const double energy = pendulum_energy_scale(pendulum, state);
    double whip = 0;
    double swing = 0;
    double drag =
        bodies->friction1 * w.at[0][0] + 2 * fabs(bodies->gyro) * sqrt(w.at[0][0] * w.at[1][1]);
    for (int i = 0; i < bodies->count; i++) {
        swing += fabs(matrices.stiffness[i]) * w.at[i][i];
        if (i > 0) {
            const double fold = w.at[i][i] + w.at[i - 1][i - 1] - 2 * w.at[i][i - 1];
            whip = fmax(whip, fold * matrices.mass[i][i] * w.at[i][i]);
            drag += bodies->friction2 * fold;
        }
    }
    const double drive = drive_acts(&pendulum->drive) ? pendulum->drive.rate : 0;
    const double rate = sqrt(2 * energy * whip) + 2 * sqrt(swing) + drag + 4 * drive;
    double dt = 1e-3;
    while (dt * rate > 0.025 * bodies->count && dt > 1e-30) {
        dt *= 0.5;
    }
    return dt;
}
