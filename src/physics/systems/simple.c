#include "physics/systems/simple.h"

#include "base/util.h"
#include "physics/methods/method.h"
#include "physics/one_link/kernel.h"
#include "physics/one_link/system.h"
#include "physics/two_link/system.h"

// For all but the step, two bodies serve, with a second one that is uncoupled and stays at rest.
static void prepare(Pendulum *pendulum) {
    pendulum->bodies.friction2 = 0;
    pendulum->bodies.gyro = 0;
    TwoLinkModel model = two_link_model(&pendulum->bodies);
    model.b = model.a;
    model.det = model.a * model.b;
    two_link_system_use(pendulum, model);
}

static double auto_step(const Pendulum *pendulum, const State *state) {
    if (drive_acts(&pendulum->drive)) {
        return pendulum_step_for_rate(one_link_system_driven_rate(pendulum, state));
    }
    return two_link_system_auto_step(pendulum, state);
}

static void begin(const Pendulum *pendulum, Motion *motion, double t) {
    method_begin(pendulum, motion, t);
    motion->memory.timer = (PeriodTimer){NAN, NAN, NAN};
}

typedef struct {
    double theta, omega;
} Swing;

// The fraction of a step of `dt` at which the angle is `bottom`: Newton's method on the cubic
// through the step's ends.
static double passing_fraction(Swing from, Swing to, double dt, double bottom) {
    double fraction = (bottom - from.theta) / (to.theta - from.theta);
    for (int i = 0; i < 2; i++) {
        const Cubic at = cubic_between(from.theta, from.omega, to.theta, to.omega, dt, fraction);
        fraction = clamp(fraction + (bottom - at.value) / (at.slope * dt), 0, 1);
    }
    return fraction;
}

static void step(const Pendulum *pendulum, Motion *motion, double t) {
    const Swing from = {motion->state.q[0], motion->state.v[0]};
    method_step(pendulum, motion, t);
    const Swing to = {motion->state.q[0], motion->state.v[0]};
    const double turn_before = floor(from.theta / (2 * PI));
    const double turn = floor(to.theta / (2 * PI));
    if (turn == turn_before) {
        return;
    }
    const double bottom = 2 * PI * fmax(turn, turn_before);
    const double passed = t + pendulum->dt * passing_fraction(from, to, pendulum->dt, bottom);
    PeriodTimer *timer = &motion->memory.timer;
    double *last_pass = turn > turn_before ? &timer->counter_clockwise : &timer->clockwise;
    if (!isnan(*last_pass)) {
        timer->period = passed - *last_pass;
    }
    *last_pass = passed;
}

double simple_small_period(const Pendulum *pendulum) {
    const TwoLinkModel *model = &pendulum->constants.two_link;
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

double simple_period(const Pendulum *pendulum, const State *state) {
    const TwoLinkModel *model = &pendulum->constants.two_link;
    const double omega = state->v[0];
    if (model->d <= 0) {
        return omega != 0 ? 2 * PI / fabs(omega) : INFINITY;
    }
    // The share of the energy needed for the top that is missing: cos²(θ/2) from rest.
    const double cosine = real_sincos(0.5 * state->q[0]).cosine;
    const double lack = cosine * cosine - model->a * omega * omega / (4 * model->d);
    if (fabs(lack) < 1e-26) { // 180°, as nearly as radians can say it
        return INFINITY;
    }
    const double mean = lack > 0 ? arithmetic_geometric_mean(1, sqrt(lack))
                                 : 2 * arithmetic_geometric_mean(sqrt(1 - lack), sqrt(-lack));
    return simple_small_period(pendulum) / mean;
}

double simple_escape(const Pendulum *pendulum, VariableKind kind) {
    const TwoLinkModel *model = &pendulum->constants.two_link;
    const double rate = 2 * sqrt(model->d / model->a);
    return kind == VARIABLE_MOMENTUM ? rate * model->a : rate;
}

LevelPoint simple_level_point(double share, double phase) {
    const double theta = 2 * asin(fmin(share, 1) * sin(phase));
    const double sin_half = sin(theta / 2);
    return (LevelPoint){theta, sqrt(fmax(0, share * share - sin_half * sin_half))};
}

static void find_modes(const Pendulum *pendulum, Modes *modes) {
    const double period = simple_small_period(pendulum);
    modes->mass[0][0] = pendulum->constants.two_link.a;
    modes->stiffness[0][0] = pendulum->constants.two_link.d;
    modes->mode[0] = (Mode){.omega = 2 * PI / period, .period = period, .shape = {1}};
}

const SystemType simple_system = {
    .traits = TRAIT_MODES | TRAIT_CHAOS | TRAIT_MIRROR | TRAIT_DRIVE | TRAIT_PRECISE,
    .memory_size = sizeof(PeriodTimer),
    .prepare = prepare,
    .rates = one_link_system_rates,
    .begin = begin,
    .step = step,
    .auto_step = auto_step,
    .energy_scale = two_link_system_energy_scale,
    .energy = two_link_system_energy,
    .pose = two_link_system_pose,
    .read = two_link_system_read,
    .rk4 = one_link_system_rk4,
    .kernels = &one_link_kernels,
    .exact_period = simple_period,
    .modes = find_modes,
    .tangent = &one_link_tangent,
};
