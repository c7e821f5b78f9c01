#include "physics/systems/spring.h"

#include "base/util.h"
#include "physics/methods/method.h"
#include "physics/modes.h"
#include "physics/systems/spring/piece.h"
#include "physics/systems/spring/section.h"
#include "physics/systems/spring/step.h"

static const double least_pace = 20;     // 1/s
static const double largest_turn = 0.02; // rad in an automatic step, at the pace
static const double core = 1e-8;         // natural lengths

static const Coordinate coordinates[POLAR_COORDINATES] = {
    {.is_angle = true,
     .symbols = {"θ₁", "ω₁", "p₁"},
     .units = {"rad", "rad/s", "J·s"},
     .columns = {"theta1_rad", "omega1_rad_s", "p1_Js"},
     .force_column = "torque1_Nm"},
    {.symbols = {"r", "ṙ", "p₂"},
     .units = {"m", "m/s", "N·s"},
     .columns = {"length_m", "length_rate_m_s", "p2_Ns"},
     .force_column = "force2_N"},
};

static double mass_of(const Pendulum *pendulum) {
    return pendulum->bodies.body[0].mass;
}

static void prepare(Pendulum *pendulum) {
    Bodies *bodies = &pendulum->bodies;
    bodies->friction2 = 0;
    bodies->gyro = 0;
    const Drive *drive = &pendulum->drive;
    const double mass = mass_of(pendulum);
    Spring *spring = &pendulum->constants.spring;
    spring->natural = bodies->body[0].length;
    spring->bounce = spring->stiffness / mass;
    spring->drag = bodies->friction1 / mass;
    spring->hanging = spring->natural + bodies->g / spring->bounce;
    spring->core_squared = (core * spring->natural) * (core * spring->natural);
    spring->strongest_gravity = bodies->g + drive_shake_acceleration(drive);
    spring->pace =
        fmax(fmax(least_pace, sqrt(spring->bounce)), drive_acts(drive) ? drive->rate : 0);

    pendulum->coordinates = (Coordinates){POLAR_COORDINATES, coordinates, spring->natural};
    const double weight = bodies_weight(bodies, 0);
    const double lifted = weight * spring->hanging;
    const double at_pivot = 0.5 * spring->stiffness * spring->hanging * spring->hanging;
    const bool can_stand = spring->hanging < 2 * spring->natural;
    pendulum->scales = (Scales){
        .potential = bodies->g > 0 ? lifted : at_pivot,
        .flip_energy = can_stand ? 2 * weight * spring->natural : at_pivot,
        .inertia = mass * spring->hanging * spring->hanging,
        .swing_rate = sqrt(spring->bounce),
    };
}

static void find_rates(const Pendulum *pendulum, const State *state, double t, Rates *rates) {
    const Spring *spring = &pendulum->constants.spring;
    const SpringDrive drive = spring_piece_drive(pendulum, t);
    const Planar outward = polar_outward(state->q[POLAR_ANGLE]);
    const Planar shaking = polar_components(drive.shaking, outward);
    const Planar gravity = polar_components((Planar){0, -pendulum->bodies.g}, outward);
    const Planar velocity = polar_local(state).velocity;
    const double length = state->q[POLAR_LENGTH];
    const double spin = state->v[POLAR_ANGLE];
    const double sideways = gravity.y + shaking.y + (drive.torque - spring->drag * spin) / length;
    rates->accelerations[POLAR_ANGLE] = (sideways - 2 * velocity.x * spin) / length;
    rates->accelerations[POLAR_LENGTH] =
        velocity.y * spin + gravity.x + shaking.x - spring->bounce * (length - spring->natural);
    rates->heating = pendulum->bodies.friction1 * spin * spin;
    rates->power = mass_of(pendulum) * (drive.torque * spin + planar_dot(shaking, velocity));
}

// Euler's method can step the length through zero.
static void step(const Pendulum *pendulum, Motion *motion, double t) {
    method_step(pendulum, motion, t);
    if (motion->state.q[POLAR_LENGTH] <= 0) {
        polar_move(&motion->state, polar_local(&motion->state));
    }
}

// Faster motions are left to the pieces of a step.
static double auto_step(const Pendulum *pendulum, const State *state) {
    (void)state;
    double dt = 1e-3;
    while (dt * pendulum->constants.spring.pace > largest_turn) {
        dt *= 0.5;
    }
    return dt;
}

// Gravity's and the spring's potentials are summed in a form that keeps a tiny swing's digits.
static Energy energy_of(const Pendulum *pendulum, const Motion *motion) {
    const Spring *spring = &pendulum->constants.spring;
    const State *state = &motion->state;
    const Planar velocity = polar_local(state).velocity;
    const double length = state->q[POLAR_LENGTH];
    const double beyond = length - spring->hanging;
    const double sine = real_sincos(0.5 * state->q[POLAR_ANGLE]).sine;
    return (Energy){.kinetic = 0.5 * mass_of(pendulum) * planar_dot(velocity, velocity),
                    .potential = 0.5 * spring->stiffness * beyond * beyond +
                                 2 * bodies_weight(&pendulum->bodies, 0) * length * sine * sine};
}

static double energy_scale(const Pendulum *pendulum, const State *state) {
    const Spring *spring = &pendulum->constants.spring;
    const Energy energy = pendulum_start_energy(pendulum, state);
    // Less than this is the rounding of the length.
    const double least = 1e-14 * spring->stiffness * spring->hanging * spring->hanging;
    return fmax(energy.kinetic + energy.potential, least);
}

double spring_longest(const Pendulum *pendulum, double energy, double angle) {
    const Spring *spring = &pendulum->constants.spring;
    const double sine = real_sincos(0.5 * angle).sine;
    // The potential is least at the length `middle`, where it is ½ k × `lifted`.
    const double middle = spring->hanging - 2 * (spring->hanging - spring->natural) * sine * sine;
    const double lifted = (spring->hanging - middle) * (spring->hanging + middle);
    const double square = 2 * energy / spring->stiffness - lifted;
    return square >= 0 ? fmax(0, middle + sqrt(square)) : 0;
}

// Gravity's part counts from halfway down the sag, which makes the two potentials cancel at rest.
static EnergyParts energy_parts(const Pendulum *pendulum, const Motion *motion, double t) {
    (void)t;
    const Spring *spring = &pendulum->constants.spring;
    const Energy energy = energy_of(pendulum, motion);
    const double stretch = motion->state.q[POLAR_LENGTH] - spring->natural;
    const double elastic = 0.5 * spring->stiffness * stretch * stretch;
    const double weight = bodies_weight(&pendulum->bodies, 0);
    const double level = 0.5 * (spring->natural + spring->hanging);
    const double depth =
        -motion->state.q[POLAR_LENGTH] * polar_outward(motion->state.q[POLAR_ANGLE]).y;
    // With the heat, so that the bound stands still as friction drains the motion.
    const double most = energy.kinetic + energy.potential + fmax(0, motion->heat - motion->work);
    const double deepest = fmax(depth, spring_longest(pendulum, most, 0));
    return (EnergyParts){.count = 4,
                         .parts = {{"gravity", ENERGY_POTENTIAL, weight * (level - depth)},
                                   {"elastic", ENERGY_ELASTIC, elastic},
                                   {"kinetic", ENERGY_KINETIC, energy.kinetic},
                                   {"heat", ENERGY_HEAT, motion->heat}},
                         .lowest = weight * (level - deepest)};
}

// About the hanging length the two coordinates do not couple, and the bounce is always the faster.
static void find_modes(const Pendulum *pendulum, Modes *modes) {
    const Spring *spring = &pendulum->constants.spring;
    modes->rest[POLAR_LENGTH] = spring->hanging;
    modes->mass[POLAR_ANGLE][POLAR_ANGLE] = pendulum->scales.inertia;
    modes->mass[POLAR_LENGTH][POLAR_LENGTH] = mass_of(pendulum);
    modes->stiffness[POLAR_ANGLE][POLAR_ANGLE] =
        bodies_weight(&pendulum->bodies, 0) * spring->hanging;
    modes->stiffness[POLAR_LENGTH][POLAR_LENGTH] = spring->stiffness;
    for (int i = 0; i < POLAR_COORDINATES; i++) {
        const double omega = sqrt(modes->stiffness[i][i] / modes->mass[i][i]);
        modes->mode[i] = (Mode){.omega = omega, .period = 2 * PI / omega};
        modes->mode[i].shape[i] = 1;
    }
    modes->beat_period = 2 * PI / (modes->mode[1].omega - modes->mode[0].omega);
    modes->largest_fold = INFINITY;
}

static void find_pose(const Pendulum *pendulum, const Motion *motion, double t, Pose *pose) {
    (void)pendulum;
    (void)t;
    const Planar outward = polar_outward(motion->state.q[POLAR_ANGLE]);
    const LocalMotion own = polar_local(&motion->state);
    pose->place[0] = polar_composed(own.place, outward);
    pose->velocity[0] = polar_composed(own.velocity, outward);
}

static void read_spring(const Pendulum *pendulum, const Motion *motion, double t,
                        Readings *readings) {
    const Spring *spring = &pendulum->constants.spring;
    const State *state = &motion->state;
    const double mass = mass_of(pendulum);
    const double length = state->q[POLAR_LENGTH];
    const Planar weight = polar_components((Planar){0, -bodies_weight(&pendulum->bodies, 0)},
                                           polar_outward(state->q[POLAR_ANGLE]));
    Rates rates;
    find_rates(pendulum, state, t, &rates);
    readings->energy = energy_of(pendulum, motion);
    readings->accelerations[POLAR_ANGLE] = rates.accelerations[POLAR_ANGLE];
    readings->accelerations[POLAR_LENGTH] = rates.accelerations[POLAR_LENGTH];
    readings->momenta[POLAR_ANGLE] = mass * length * length * state->v[POLAR_ANGLE];
    readings->momenta[POLAR_LENGTH] = mass * state->v[POLAR_LENGTH];
    readings->forces[POLAR_ANGLE] = length * weight.y;
    readings->forces[POLAR_LENGTH] = weight.x;
    readings->tensions[0] = spring->stiffness * (length - spring->natural);
}

const SystemType spring_system = {
    .traits = TRAIT_MODES | TRAIT_CHAOS | TRAIT_SECTION | TRAIT_DRIVE,
    .prepare = prepare,
    .rates = find_rates,
    .begin = method_begin,
    .step = step,
    .auto_step = auto_step,
    .energy_scale = energy_scale,
    .energy = energy_of,
    .pose = find_pose,
    .read = read_spring,
    .rk4 = spring_step,
    .energy_parts = energy_parts,
    .modes = find_modes,
    .tangent = &spring_step_tangent,
    .section = &spring_section,
};
