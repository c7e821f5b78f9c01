// One instruction set's inner loop. The build defines KERNEL, the function's name, and REAL_LANES.
#include "physics/systems/chain/kernel.h"

#include "physics/real_lanes.h"
#include "physics/systems/chain/equations.h"

static bool any_is_driven(const Lanes *lanes) {
    const LaneValues *constants = lanes->constants;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        if (constants[CHAIN_TORQUE][lane] != 0 || constants[CHAIN_SHAKE_X][lane] != 0 ||
            constants[CHAIN_SHAKE_Y][lane] != 0) {
            return true;
        }
    }
    return false;
}

static void load_model(const Lanes *lanes, int first, bool driven, ChainModel *model) {
    Real constants[CHAIN_CONSTANTS] = {0};
    for (int i = 0; i < chain_constants_of_body(lanes->coordinates); i++) {
        constants[i] = real_load(lanes->constants[i], first);
    }
    chain_equations_model(constants, lanes->coordinates, driven, model);
}

// Steps one vector of lanes, from `first` on, after `taken` steps that `lanes->steps` does not
// count yet. Returns whether any has left its bounds.
static bool step_lanes(Lanes *lanes, int first, const ChainModel *model, int taken) {
    Real theta[MAX_COORDINATES];
    Real omega[MAX_COORDINATES];
    for (int i = 0; i < model->count; i++) {
        theta[i] = real_load(lanes->now.q[i], first);
        omega[i] = real_load(lanes->now.v[i], first);
        real_store(lanes->before.q[i], first, theta[i]);
        real_store(lanes->before.v[i], first, omega[i]);
    }
    const ChainFlow flow = chain_equations_rk4(
        model, theta, omega, real_lane_time(lanes, first, taken), real_load(lanes->dt, first));
    real_store(lanes->work, first, real_load(lanes->work, first) + flow.work);

    RealBits outside = {0};
    for (int i = 0; i < model->count; i++) {
        real_store(lanes->now.q[i], first, theta[i]);
        real_store(lanes->now.v[i], first, omega[i]);
        outside |= real_outside(theta[i], real_load(lanes->low.q[i], first),
                                real_load(lanes->high.q[i], first)) |
                   real_outside(omega[i], real_load(lanes->low.v[i], first),
                                real_load(lanes->high.v[i], first));
    }
    return real_any_sign_bit(outside);
}

int KERNEL(Lanes *lanes, int count, int steps) {
    const bool driven = any_is_driven(lanes);
    ChainModel models[LANE_COUNT / REAL_WIDTH];
    for (int first = 0; first < count; first += REAL_WIDTH) {
        load_model(lanes, first, driven, &models[first / REAL_WIDTH]);
    }
    for (int taken = 0; taken < steps; taken++) {
        bool out_of_bounds = false;
        for (int first = 0; first < count; first += REAL_WIDTH) {
            out_of_bounds |= step_lanes(lanes, first, &models[first / REAL_WIDTH], taken);
        }
        if (out_of_bounds) {
            return taken + 1;
        }
    }
    return steps;
}
