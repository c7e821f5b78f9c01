#include "physics/pendulum.h"

#include "physics/euler.h"
#include "physics/real.h"
#include "physics/rk4.h"

typedef struct {
    const char *name;
    bool keeps_energy;
    void (*begin)(const Pendulum *pendulum, Motion *motion, double t); // may be NULL
    void (*step)(const Pendulum *pendulum, Motion *motion, double t);
} MethodRow;

static const MethodRow methods[METHOD_COUNT] = {
    [METHOD_RK4] = {"RK4", true, .step = rk4_step},
    [METHOD_HALF_STEP] = {"RK4", true, .step = rk4_step},
    [METHOD_EULER] = {"Euler", false, .step = euler_step},
};

void pendulum_begin(const Pendulum *pendulum, Motion *motion, double t) {
    if (methods[pendulum->method].begin) {
        methods[pendulum->method].begin(pendulum, motion, t);
    }
}

void pendulum_step(const Pendulum *pendulum, Motion *motion, double t) {
    methods[pendulum->method].step(pendulum, motion, t);
}

Energy pendulum_energy(const Pendulum *pendulum, const Motion *motion) {
    return model_energy(&pendulum->model, motion->state);
}

static Pose pose_of(const Bodies *bodies, State s) {
    const SinCos upper = real_sincos(s.theta1);
    const SinCos lower = real_sincos(s.theta2);
    Pose pose = {.x1 = bodies->l1 * upper.sine, .y1 = -bodies->l1 * upper.cosine};
    pose.x2 = pose.x1 + bodies->l2 * lower.sine;
    pose.y2 = pose.y1 - bodies->l2 * lower.cosine;
    pose.vx2 = -pose.y1 * s.omega1 + bodies->l2 * lower.cosine * s.omega2;
    pose.vy2 = pose.x1 * s.omega1 + bodies->l2 * lower.sine * s.omega2;
    return pose;
}

Readings pendulum_read(const Pendulum *pendulum, const Motion *motion, double t) {
    (void)t;
    return (Readings){
        .pose = pose_of(&pendulum->bodies, motion->state),
        .energy = pendulum_energy(pendulum, motion),
        .momenta = model_momenta(&pendulum->model, motion->state),
    };
}

const char *pendulum_method_name(Method method) {
    return methods[method].name;
}

bool pendulum_keeps_energy(const Pendulum *pendulum) {
    return methods[pendulum->method].keeps_energy;
}
