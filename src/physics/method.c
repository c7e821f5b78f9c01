#include "physics/method.h"

#include "physics/cartesian.h"
#include "physics/euler.h"
#include "physics/forces.h"
#include "physics/linear.h"
#include "physics/rk4.h"

static const MethodRow rows[METHOD_COUNT] = {
    [METHOD_RK4] = {"RK4", true, rk4_step},
    [METHOD_HALF_STEP] = {"RK4", true, rk4_step},
    [METHOD_EULER] = {"Euler", false, euler_step},
    [METHOD_LINEAR] = {"Small angles", false, linear_step},
    [METHOD_CARTESIAN] = {"Cartesian", true, cartesian_step, cartesian_begin, cartesian_tensions},
};

const MethodRow *method_row(Method method) {
    return &rows[method];
}

void method_begin(const Pendulum *pendulum, Motion *motion, double t) {
    if (rows[pendulum->method].begin) {
        rows[pendulum->method].begin(pendulum, motion, t);
    }
}

void method_step(const Pendulum *pendulum, Motion *motion, double t) {
    rows[pendulum->method].step(pendulum, motion, t);
}

Readings method_read(const Pendulum *pendulum, const Motion *motion, double t) {
    (void)t;
    Readings readings = forces_read(&pendulum->bodies, motion->state,
                                    model_accelerations(&pendulum->model, motion->state));
    if (rows[pendulum->method].tensions) {
        readings.tensions = rows[pendulum->method].tensions(pendulum, motion);
    }
    return readings;
}
