#include "analysis/lanes.h"

#include "physics/methods/rk4.h"

#include <math.h>

void lanes_init(Lanes *lanes, Simd simd, const Pendulum *pendulum, const State *parked) {
    // Field by field: zeroing the rows of unused coordinates would slow a cloud.
    lanes->kernels = pendulum->system->kernels;
    lanes->simd = simd;
    lanes->coordinates = pendulum->coordinates.count;
    lanes->parked = *parked;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        lanes_load(lanes, lane, pendulum, parked);
        lanes->dt[lane] = 0;
    }
}

static void place_unbounded(Lanes *lanes, int lane, const State *state) {
    lanes_write(lanes, &lanes->now, lane, state);
    for (int i = 0; i < lanes->coordinates; i++) {
        lanes->low.q[i][lane] = -INFINITY;
        lanes->low.v[i][lane] = -INFINITY;
        lanes->high.q[i][lane] = INFINITY;
        lanes->high.v[i][lane] = INFINITY;
    }
}

void lanes_load(Lanes *lanes, int lane, const Pendulum *pendulum, const State *state) {
    if (lanes->kernels) {
        lanes->kernels->load(lanes, lane, pendulum);
    }
    lanes->pendulums[lane] = pendulum;
    lanes->dt[lane] = pendulum->dt;
    lanes->origin[lane] = 0;
    lanes->steps[lane] = 0;
    lanes->work[lane] = 0;
    place_unbounded(lanes, lane, state);
}

void lanes_idle(Lanes *lanes, int lane) {
    lanes->dt[lane] = 0;
    place_unbounded(lanes, lane, &lanes->parked);
}

void lanes_open_bounds(Bounds *bounds, int coordinates) {
    for (int i = 0; i < coordinates; i++) {
        bounds->low.q[i] = -INFINITY;
        bounds->low.v[i] = -INFINITY;
        bounds->high.q[i] = INFINITY;
        bounds->high.v[i] = INFINITY;
    }
}

void lanes_bound(Lanes *lanes, int lane, const Bounds *bounds) {
    lanes_write(lanes, &lanes->low, lane, &bounds->low);
    lanes_write(lanes, &lanes->high, lane, &bounds->high);
}

void lanes_bound_spins(Lanes *lanes, int lane, double dt) {
    const Pendulum *pendulum = lanes->pendulums[lane];
    if (!drive_acts(&pendulum->drive) || pendulum->coordinates.polar_radius > 0) {
        return;
    }
    const double limit = (1 + 1e-12) * DRIVE_LARGEST_TURN / dt; // with a margin for rounding
    for (int i = 0; i < lanes->coordinates; i++) {
        if (pendulum->coordinates.list[i].is_angle) {
            lanes->low.v[i][lane] = fmax(lanes->low.v[i][lane], -limit);
            lanes->high.v[i][lane] = fmin(lanes->high.v[i][lane], limit);
        }
    }
}

// `taken` steps have passed that `lanes->steps` does not count yet.
static void step_alone(Lanes *lanes, int lane, int taken) {
    State state = {0};
    lanes_read(lanes, &lanes->now, lane, &state);
    lanes_write(lanes, &lanes->before, lane, &state);
    const double dt = lanes->dt[lane];
    const double t = lanes->origin[lane] + (lanes->steps[lane] + taken) * dt;
    lanes->work[lane] += rk4_advance(lanes->pendulums[lane], &state, t, dt).work;
    lanes_write(lanes, &lanes->now, lane, &state);
}

// The LaneKernel of a system that has none of its own.
static int advance_one_by_one(Lanes *lanes, int count, int steps) {
    for (int taken = 0; taken < steps; taken++) {
        bool out_of_bounds = false;
        for (int lane = 0; lane < count; lane++) {
            if (lanes->dt[lane] != 0) {
                step_alone(lanes, lane, taken);
                out_of_bounds = out_of_bounds || lanes_is_out_of_bounds(lanes, lane);
            }
        }
        if (out_of_bounds) {
            return taken + 1;
        }
    }
    return steps;
}

int lanes_advance(Lanes *lanes, int count, int steps) {
    LaneKernel *kernel = lanes->kernels ? lanes->kernels->advance[lanes->simd] : advance_one_by_one;
    const int taken = kernel(lanes, count, steps);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        lanes->steps[lane] += taken;
    }
    return taken;
}
