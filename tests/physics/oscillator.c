#include "physics/oscillator.h"

#include "physics/methods/method.h"

#include <math.h>

#define DRIVE_RATE 2.5        // rad/s
#define SPRING_STIFFNESS 40.0 // N/m

// The coefficients of one coordinate's equation, in SI units.
typedef struct {
    double inertia, stiffness, force;
} Coefficients;

static const Coordinate coordinates[OSCILLATOR_COORDINATES] = {
    {.is_angle = true,
     .symbols = {"θ₁", "ω₁", "p₁"},
     .units = {"rad", "rad/s", "J·s"},
     .columns = {"theta1_rad", "omega1_rad_s", "p1_Js"},
     .force_column = "torque1_Nm"},
    {.is_angle = true,
     .symbols = {"θ₂", "ω₂", "p₂"},
     .units = {"rad", "rad/s", "J·s"},
     .columns = {"theta2_rad", "omega2_rad_s", "p2_Js"},
     .force_column = "torque2_Nm"},
    {.is_angle = false,
     .symbols = {"x", "v", "p"},
     .units = {"m", "m/s", "N·s"},
     .columns = {"x_m", "v_m_s", "p_Ns"},
     .force_column = "force_N"},
};

static Coefficients coefficients(const Pendulum *pendulum, int coordinate) {
    static const double forces[OSCILLATOR_COORDINATES] = {1.5, -0.8, 2};
    const Bodies *bodies = &pendulum->bodies;
    if (coordinate == OSCILLATOR_LENGTH) {
        return (Coefficients){.inertia = bodies->body[1].mass,
                              .stiffness = SPRING_STIFFNESS,
                              .force = forces[coordinate]};
    }
    const Body *body = &bodies->body[coordinate];
    return (Coefficients){.inertia = body_joint_inertia(body),
                          .stiffness = bodies_weight(bodies, coordinate) * body->centre,
                          .force = forces[coordinate]};
}

static void oscillator_prepare(Pendulum *pendulum) {
    const Coefficients first = coefficients(pendulum, 0);
    pendulum->coordinates = (Coordinates){OSCILLATOR_COORDINATES, coordinates};
    pendulum->scales =
        (Scales){.potential = first.stiffness,
                 .inertia = first.inertia,
                 .swing_rate = sqrt(SPRING_STIFFNESS / pendulum->bodies.body[1].mass)};
}

static void oscillator_rates(const Pendulum *pendulum, const State *state, double t, Rates *rates) {
    rates->heating = 0;
    rates->power = 0;
    for (int i = 0; i < OSCILLATOR_COORDINATES; i++) {
        const Coefficients c = coefficients(pendulum, i);
        const double drive = c.force * real_sincos(DRIVE_RATE * t).cosine;
        const double drag = pendulum->bodies.friction1 * state->v[i];
        rates->accelerations[i] = (drive - drag - c.stiffness * state->q[i]) / c.inertia;
        rates->heating += drag * state->v[i];
        rates->power += drive * state->v[i];
    }
}

static double oscillator_auto_step(const Pendulum *pendulum, const State *state) {
    (void)pendulum;
    (void)state;
    return 0.001;
}

static Energy oscillator_energy(const Pendulum *pendulum, const Motion *motion) {
    const State *state = &motion->state;
    Energy energy = {0};
    for (int i = 0; i < OSCILLATOR_COORDINATES; i++) {
        const Coefficients c = coefficients(pendulum, i);
        energy.kinetic += 0.5 * c.inertia * state->v[i] * state->v[i];
        energy.potential += 0.5 * c.stiffness * state->q[i] * state->q[i];
    }
    return energy;
}

// The drive can bring in energy, so even a start at rest has a scale.
static double oscillator_energy_scale(const Pendulum *pendulum, const State *state) {
    const Energy energy = pendulum_start_energy(pendulum, state);
    return fmax(energy.kinetic + energy.potential, pendulum->scales.potential);
}

static void oscillator_pose(const Pendulum *pendulum, const Motion *motion, double t, Pose *pose) {
    (void)t;
    const State *state = &motion->state;
    Bodies stretched = pendulum->bodies;
    stretched.body[1].length += state->q[OSCILLATOR_LENGTH];
    bodies_pose(&stretched, state, pose);
    const Planar outward = planar_rod(1, state->q[1]);
    pose->velocity[1] = planar_moved(pose->velocity[1], outward, state->v[OSCILLATOR_LENGTH]);
}

static void oscillator_read(const Pendulum *pendulum, const Motion *motion, double t,
                            Readings *readings) {
    (void)t;
    readings->energy = oscillator_energy(pendulum, motion);
    for (int i = 0; i < OSCILLATOR_COORDINATES; i++) {
        const Coefficients c = coefficients(pendulum, i);
        readings->momenta[i] = c.inertia * motion->state.v[i];
        readings->forces[i] = -c.stiffness * motion->state.q[i];
    }
    readings->tensions[1] = SPRING_STIFFNESS * motion->state.q[OSCILLATOR_LENGTH];
}

const SystemType oscillator_system = {
    .prepare = oscillator_prepare,
    .rates = oscillator_rates,
    .begin = method_begin,
    .step = method_step,
    .auto_step = oscillator_auto_step,
    .energy_scale = oscillator_energy_scale,
    .energy = oscillator_energy,
    .pose = oscillator_pose,
    .read = oscillator_read,
};

Pendulum oscillator_pendulum(double dt) {
    Pendulum pendulum = {.system = &oscillator_system,
                         .bodies = {.count = 2,
                                    .body = {{.mass = 1, .length = 1, .centre = 1},
                                             {.mass = 2, .length = 0.5, .centre = 0.5}},
                                    .g = 9.81,
                                    .friction1 = 0.1}};
    const State start = oscillator_start();
    pendulum_prepare(&pendulum);
    method_prepare(&pendulum, METHOD_RK4, dt, &start);
    return pendulum;
}

State oscillator_start(void) {
    return (State){.q = {0.5, -0.3, 0.1}, .v = {0.2, 0.7, -0.4}};
}

// The steady swing at the drive's frequency, plus the dying free swing that meets the start. The
// friction must be below critical.
State oscillator_exact(const Pendulum *pendulum, const State *start, double t) {
    const double friction = pendulum->bodies.friction1;
    State state = {0};
    for (int i = 0; i < OSCILLATOR_COORDINATES; i++) {
        const Coefficients c = coefficients(pendulum, i);

        const double elastic = c.stiffness - c.inertia * DRIVE_RATE * DRIVE_RATE;
        const double viscous = friction * DRIVE_RATE;
        const double gain = c.force / (elastic * elastic + viscous * viscous);
        const double steady_cos = gain * elastic;
        const double steady_sin = gain * viscous;
        const double drive_phase = DRIVE_RATE * t;
        state.q[i] = steady_cos * cos(drive_phase) + steady_sin * sin(drive_phase);
        state.v[i] = DRIVE_RATE * (steady_sin * cos(drive_phase) - steady_cos * sin(drive_phase));

        const double decay = friction / (2 * c.inertia);
        const double rate = sqrt(c.stiffness / c.inertia - decay * decay);
        const double free_cos = start->q[i] - steady_cos;
        const double free_sin = (start->v[i] - DRIVE_RATE * steady_sin + decay * free_cos) / rate;
        const double swing = free_cos * cos(rate * t) + free_sin * sin(rate * t);
        const double swing_slope = rate * (free_sin * cos(rate * t) - free_cos * sin(rate * t));
        state.q[i] += exp(-decay * t) * swing;
        state.v[i] += exp(-decay * t) * (swing_slope - decay * swing);
    }
    return state;
}
