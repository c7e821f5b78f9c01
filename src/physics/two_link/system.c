#include "physics/two_link/system.h"

#include "base/util.h"
#include "physics/drive_reach.h"
#include "physics/energy_scale.h"
#include "physics/methods/method.h"
#include "physics/two_link/driven.h"

void two_link_system_use(Pendulum *pendulum, TwoLinkModel model) {
    const double lowest = fmin(0, 2 * model.d);
    pendulum->constants.two_link = model;
    pendulum->coordinates = state_angles(pendulum->bodies.count);
    pendulum->scales = (Scales){
        .potential = fabs(model.d) + model.e,
        .lowest_potential = lowest,
        // One body upright, and the other wherever its potential is least.
        .flip_energy = fmin(2 * model.d, 2 * model.e + lowest),
        .inertia = model.a + model.b,
        .swing_rate = sqrt(fabs(model.d) / model.a + model.e / model.b),
    };
}

void two_link_system_prepare(Pendulum *pendulum) {
    two_link_system_use(pendulum, two_link_model(&pendulum->bodies));
}

void two_link_system_rates(const Pendulum *pendulum, const State *state, double t, Rates *rates) {
    const RealModel model = two_link_driven_model(pendulum);
    const RealState s = equations_state(state);
    const RealRates found =
        drive_acts(&pendulum->drive)
            ? equations_rates(&model, s, real_drive_cosine(model.cycle, t), TWO_LINK_DRIVEN)
            : equations_rates(&model, s, 0, TWO_LINK_COUPLED);
    rates->accelerations[0] = found.alpha1;
    rates->accelerations[1] = found.alpha2;
    rates->heating = found.heating;
    rates->power = found.power;
}

EnergyFlow two_link_system_rk4(const Pendulum *pendulum, State *state, double t, double dt) {
    if (!drive_acts(&pendulum->drive)) {
        return (EnergyFlow){.heat = two_link_rk4(&pendulum->constants.two_link, state, dt)};
    }
    const RealModel model = two_link_driven_model(pendulum);
    RealState s = equations_state(state);
    const RealFlow flow = equations_rk4(&model, &s, t, dt, TWO_LINK_DRIVEN);
    state->q[0] = s.theta1;
    state->q[1] = s.theta2;
    state->v[0] = s.omega1;
    state->v[1] = s.omega2;
    return (EnergyFlow){flow.heat, flow.work};
}

double two_link_system_auto_step(const Pendulum *pendulum, const State *state) {
    const TwoLinkModel m = pendulum->constants.two_link;
    const bool driven = drive_acts(&pendulum->drive);
    const double energy = driven ? drive_reach_energy(pendulum, state)
                                 : two_link_system_energy_scale(pendulum, state);
    const double inertia = m.a + m.b + 2 * fabs(m.c);
    const double shaking = drive_shake_acceleration(&pendulum->drive);
    const double pull1 = fabs(m.d) + shaking * fabs(m.moment1);
    const double pull2 = m.e + shaking * m.moment2;

    // Bounds on how fast (1/s) the elbow can fold, the bodies swing, and friction and gyro act.
    const double fold = sqrt(2 * energy * inertia * m.a * m.b) / m.det;
    const double swing = 2 * sqrt((m.b * pull1 + m.a * pull2) / m.det);
    const double drag = (m.b1 * m.b + m.b2 * inertia) / m.det + 2 * fabs(m.gyro) / sqrt(m.det);
    return pendulum_step_for_rate(fold + swing + drag + (driven ? pendulum->drive.rate : 0));
}

double two_link_system_energy_scale(const Pendulum *pendulum, const State *state) {
    return energy_scale_of(&pendulum->scales,
                           two_link_energy(&pendulum->constants.two_link, state));
}

Energy two_link_system_energy(const Pendulum *pendulum, const Motion *motion) {
    return two_link_energy(&pendulum->constants.two_link, &motion->state);
}

void two_link_system_pose(const Pendulum *pendulum, const Motion *motion, double t, Pose *pose) {
    (void)t;
    bodies_pose(&pendulum->bodies, &motion->state, pose);
}

static void read_under(const Bodies *bodies, Planar gravity, const State *state,
                       LinkPair accelerations, Readings *readings) {
    const TwoLinkModel model = two_link_model(bodies);
    const LinkPair momenta = two_link_momenta(&model, state);
    const double listed[MAX_BODIES] = {accelerations.upper, accelerations.lower};
    readings->energy = two_link_energy(&model, state);
    readings->accelerations[0] = accelerations.upper;
    readings->accelerations[1] = accelerations.lower;
    readings->momenta[0] = momenta.upper;
    readings->momenta[1] = momenta.lower;
    readings->forces[0] = -model.d * real_sincos(state->q[0]).sine;
    readings->forces[1] = -model.e * real_sincos(state->q[1]).sine;
    bodies_tensions_under(bodies, gravity, state, listed, readings->tensions);
}

void two_link_system_read_with(const Bodies *bodies, const State *state, LinkPair accelerations,
                               Readings *readings) {
    read_under(bodies, (Planar){0, -bodies->g}, state, accelerations, readings);
}

void two_link_system_read(const Pendulum *pendulum, const Motion *motion, double t,
                          Readings *readings) {
    const State *state = &motion->state;
    Rates rates;
    two_link_system_rates(pendulum, state, t, &rates);
    read_under(&pendulum->bodies, drive_gravity(&pendulum->drive, pendulum->bodies.g, t), state,
               (LinkPair){rates.accelerations[0], rates.accelerations[1]}, readings);
    const MethodRow *method = method_row(pendulum->method);
    if (method->accelerations) {
        method->accelerations(pendulum, state, t, readings->accelerations);
    }
}

static Mode mode_of(double omega_squared, double ratio) {
    const double omega = sqrt(omega_squared);
    return (Mode){.omega = omega, .period = 2 * PI / omega, .shape = {1, ratio}};
}

void two_link_system_modes(const Pendulum *pendulum, Modes *modes) {
    const TwoLinkModel m = pendulum->constants.two_link;
    modes->mass[0][0] = m.a;
    modes->mass[0][1] = m.c;
    modes->mass[1][0] = m.c;
    modes->mass[1][1] = m.b;
    modes->stiffness[0][0] = m.d;
    modes->stiffness[1][1] = m.e;

    // det(K − ω² M) = 0. Of each pair of roots, the one that would cancel comes from their product.
    const double mismatch = m.a * m.e - m.b * m.d;
    const double root = sqrt(mismatch * mismatch + 4 * m.c * m.c * m.d * m.e);
    const double sum = m.a * m.e + m.b * m.d + root;
    const double slow_ratio =
        mismatch > 0 ? 2 * m.c * m.d / (root + mismatch) : (root - mismatch) / (2 * m.c * m.e);
    modes->mode[0] = mode_of(2 * m.d * m.e / sum, slow_ratio);
    modes->mode[1] = mode_of(sum / (2 * m.det), -m.d / (m.e * slow_ratio));
    modes->beat_period = 2 * PI * (modes->mode[0].omega + modes->mode[1].omega) * m.det / root;

    // A light elbow under a heavy bob soon feels that bob's inertia.
    modes->largest_fold = fmin(0.45 * sqrt(m.det) / m.c, PI);
}
