#include "physics/simple.h"

#include "base/util.h"
#include "physics/method.h"
#include "physics/real.h"

Bodies simple_bodies(Bodies b) {
    return (Bodies){
        .m1 = b.m1, .l1 = b.l1, .c1 = b.c1, .i1 = b.i1, .g = b.g, .friction1 = b.friction1};
}

Model simple_model(const Bodies *bodies) {
    Model model = model_of(bodies);
    model.b = model.a;
    model.det = model.a * model.b;
    return model;
}

void simple_begin(const Pendulum *pendulum, Motion *motion, double t) {
    (void)t;
    (void)pendulum;
    motion->stopwatch = (Stopwatch){{NAN, NAN}, NAN};
}

// The fraction of a step of `dt` at which θ1 is `bottom`: Newton's method on the cubic through it.
static double passing(State from, State to, double dt, double bottom) {
    double fraction = (bottom - from.theta1) / (to.theta1 - from.theta1);
    for (int i = 0; i < 2; i++) {
        const State at = state_between(from, to, dt, fraction);
        fraction = clamp(fraction + (bottom - at.theta1) / (at.omega1 * dt), 0, 1);
    }
    return fraction;
}

void simple_step(const Pendulum *pendulum, Motion *motion, double t) {
    const State from = motion->state;
    method_step(pendulum, motion, t);
    const double turn_before = floor(from.theta1 / (2 * PI));
    const double turn = floor(motion->state.theta1 / (2 * PI));
    if (turn != turn_before) {
        const double bottom = 2 * PI * fmax(turn, turn_before);
        const double now = t + pendulum->dt * passing(from, motion->state, pendulum->dt, bottom);
        double *last = &motion->stopwatch.passed[turn > turn_before];
        motion->stopwatch.period = isnan(*last) ? motion->stopwatch.period : now - *last;
        *last = now;
    }
}

double simple_small_period(const Model *model) {
    return model->d > 0 ? 2 * PI * sqrt(model->a / model->d) : INFINITY;
}

static double arithmetic_geometric_mean(double a, double b) {
    while (fabs(a - b) > 1e-15 * a) {
        const double mean = 0.5 * (a + b);
        b = sqrt(a * b);
        a = mean;
    }
    return a;
}

double simple_period(const Model *model, State state) {
    if (model->d <= 0) {
        return state.omega1 != 0 ? 2 * PI / fabs(state.omega1) : INFINITY;
    }
    // The share of the energy needed for the top that is missing: cos²(θ/2) from rest.
    const double cosine = real_sincos(0.5 * state.theta1).cosine;
    const double lack = cosine * cosine - model->a * state.omega1 * state.omega1 / (4 * model->d);
    if (fabs(lack) < 1e-26) { // 180°, as nearly as radians can say it
        return INFINITY;
    }
    const double mean = lack > 0 ? arithmetic_geometric_mean(1, sqrt(lack))
                                 : 2 * arithmetic_geometric_mean(sqrt(1 - lack), sqrt(-lack));
    return simple_small_period(model) / mean;
}

double simple_separatrix(const Model *model, double theta) {
    return 2 * sqrt(model->d / model->a) * fabs(real_sincos(0.5 * theta).cosine);
}
