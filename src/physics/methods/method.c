#include "physics/methods/method.h"

#include "physics/methods/cartesian.h"
#include "physics/methods/euler.h"
#include "physics/methods/linear.h"
#include "physics/methods/precise/model.h"
#include "physics/methods/precise/precise.h"
#include "physics/methods/rk4.h"

// clang-format off
static const MethodRow rows[METHOD_COUNT] = {
    [METHOD_RK4] = {"RK4", .is_rk4 = true, .keeps_energy = true, .step_share = 1, .step = rk4_step},
    [METHOD_HALF_STEP] = {"RK4", .is_rk4 = true, .keeps_energy = true, .step_share = 0.5,
        .step = rk4_step},
    [METHOD_EULER] = {"Euler", .step_share = 1, .step = euler_step},
    [METHOD_LINEAR] = {"Small angles", .step_share = 1, .step = linear_step,
        .prepare = linear_prepare, .accelerations = linear_accelerations},
    [METHOD_CARTESIAN] = {"Cartesian", .keeps_energy = true, .step_share = 1,
        .step = cartesian_step, .place_particles = cartesian_place_particles,
        .tensions = cartesian_tensions},
    [METHOD_PRECISE] = {"Precise", .keeps_energy = true, .step_share = 1, .step = precise_advance,
        .prepare = precise_prepare, .begin = precise_begin, .end = precise_end},
};
// clang-format on

const MethodRow *method_row(Method method) {
    return &rows[method];
}

void method_prepare(Pendulum *pendulum, Method method, double dt, const State *start) {
    pendulum->method = method;
    pendulum->dt = dt * rows[method].step_share;
    if (rows[method].prepare) {
        rows[method].prepare(pendulum, start);
    }
}

void method_begin(const Pendulum *pendulum, Motion *motion, double t) {
    (void)t;
    if (rows[pendulum->method].begin) {
        rows[pendulum->method].begin(pendulum, motion);
    }
    if (rows[pendulum->method].place_particles) {
        rows[pendulum->method].place_particles(pendulum, motion);
    }
}

void method_step(const Pendulum *pendulum, Motion *motion, double t) {
    rows[pendulum->method].step(pendulum, motion, t);
}

void method_end(const Pendulum *pendulum, Motion *motion) {
    if (rows[pendulum->method].end) {
        rows[pendulum->method].end(pendulum, motion);
    }
}
