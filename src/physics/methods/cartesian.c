// RK4 on the constrained accelerations, then a projection back onto the constraints.
#include "physics/methods/cartesian.h"

#include <math.h>

typedef struct {
    Particles rates; // velocities and accelerations
    LinkPair multipliers;
    double heating, power; // W
} Dynamics;

// The lower mass as seen from the upper.
static Planar relative(const Planar pair[2]) {
    return planar_moved(pair[1], pair[0], -1);
}

static double spin_of(Planar rod, Planar velocity) {
    return planar_dot(planar_turned(rod), velocity) / planar_dot(rod, rod);
}

// Corrects `pair` (places, velocities or accelerations) along the rods, each mass in inverse
// proportion to its size, until rod · pair has fallen by `excess` for both rods. Returns the
// multiplier of each rod.
static LinkPair pull(const Bodies *b, const Planar place[2], Planar pair[2], LinkPair excess) {
    const Planar upper = place[0];
    const Planar lower = relative(place);
    const double first = planar_dot(upper, upper) / b->body[0].mass;
    const double cross = -planar_dot(upper, lower) / b->body[0].mass;
    const double second = planar_dot(lower, lower) * (1 / b->body[0].mass + 1 / b->body[1].mass);
    const double det = first * second - cross * cross;
    const LinkPair pulls = {(second * excess.upper - cross * excess.lower) / det,
                            (first * excess.lower - cross * excess.upper) / det};
    pair[0] = planar_moved(pair[0], upper, -pulls.upper / b->body[0].mass);
    pair[0] = planar_moved(pair[0], lower, pulls.lower / b->body[0].mass);
    pair[1] = planar_moved(pair[1], lower, -pulls.lower / b->body[1].mass);
    return pulls;
}

static LinkPair along_rods(const Planar place[2], const Planar pair[2]) {
    return (LinkPair){planar_dot(place[0], pair[0]), planar_dot(relative(place), relative(pair))};
}

// The force across the end of `rod` that has this torque.
static Planar force_with_torque(Planar rod, double torque) {
    return planar_scaled(planar_turned(rod), torque / planar_dot(rod, rod));
}

static Dynamics dynamics_of(const Pendulum *pendulum, const Particles *p, double t) {
    const Bodies *b = &pendulum->bodies;
    const Planar lower = relative(p->place);
    const double spin1 = spin_of(p->place[0], p->velocity[0]);
    const double spin2 = spin_of(lower, relative(p->velocity));
    const double pivot_drag = b->friction1 * spin1;
    const double elbow_drag = b->friction2 * (spin2 - spin1);
    const double torque = drive_torque(&pendulum->drive, t);
    const Planar force1 =
        force_with_torque(p->place[0], elbow_drag - pivot_drag + b->gyro * spin2 + torque);
    const Planar force2 = force_with_torque(lower, -elbow_drag - b->gyro * spin1);

    // Accelerations as if there were no rods.
    const Planar gravity = drive_gravity(&pendulum->drive, b->g, t);
    const Planar shaking = {gravity.x, gravity.y + b->g};
    const Planar momentum = planar_moved(planar_scaled(p->velocity[0], b->body[0].mass),
                                         p->velocity[1], b->body[1].mass);
    Dynamics out = {.rates.place = {p->velocity[0], p->velocity[1]},
                    .heating = pivot_drag * spin1 + elbow_drag * (spin2 - spin1),
                    .power = torque * spin1 + planar_dot(shaking, momentum)};
    Planar *accelerations = out.rates.velocity;
    accelerations[0] = planar_moved(gravity, planar_moved(force1, force2, -1), 1 / b->body[0].mass);
    accelerations[1] = planar_moved(gravity, force2, 1 / b->body[1].mass);

    // A rod keeps its length when rod · a + v · v = 0.
    const LinkPair stretch = along_rods(p->place, accelerations);
    const LinkPair centripetal = along_rods(p->velocity, p->velocity);
    out.multipliers =
        pull(b, p->place, accelerations,
             (LinkPair){stretch.upper + centripetal.upper, stretch.lower + centripetal.lower});
    return out;
}

static Particles moved(const Particles *from, const Particles *rates, double dt) {
    Particles to;
    for (int i = 0; i < 2; i++) {
        to.place[i] = planar_moved(from->place[i], rates->place[i], dt);
        to.velocity[i] = planar_moved(from->velocity[i], rates->velocity[i], dt);
    }
    return to;
}

static void project(const Bodies *b, Particles *p) {
    // One Newton step squares an error that is already tiny.
    const LinkPair squares = along_rods(p->place, p->place);
    pull(b, p->place, p->place,
         (LinkPair){0.5 * (squares.upper - b->body[0].length * b->body[0].length),
                    0.5 * (squares.lower - b->body[1].length * b->body[1].length)});
    pull(b, p->place, p->velocity, along_rods(p->place, p->velocity));
}

static EnergyFlow advance(const Pendulum *pendulum, Particles *p, double t) {
    static const double fraction[] = {0, 0.5, 0.5, 1};
    static const double next_fraction[] = {0.5, 0.5, 1, 0};
    static const double weight[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
    const double dt = pendulum->dt;
    const Particles start = *p;
    Particles at_stage = start;
    EnergyFlow flow = {0};
    for (int stage = 0; stage < 4; stage++) {
        const Dynamics k = dynamics_of(pendulum, &at_stage, t + fraction[stage] * dt);
        at_stage = moved(&start, &k.rates, next_fraction[stage] * dt);
        *p = moved(p, &k.rates, weight[stage] * dt);
        flow.heat += weight[stage] * dt * k.heating;
        flow.work += weight[stage] * dt * k.power;
    }
    project(&pendulum->bodies, p);
    return flow;
}

// The angle of `rod` nearest to `guess`. Each round cubes the error; atan2 would differ by libm.
static double angle_of(Planar rod, double guess) {
    const Planar direction = planar_scaled(rod, 1 / sqrt(planar_dot(rod, rod)));
    double miss = 1;
    for (int round = 0; round < 12 && fabs(miss) > 1e-6; round++) {
        miss = planar_dot(planar_turned(planar_rod(1, guess)), direction);
        guess += miss;
    }
    return guess;
}

static Particles particles_of(const Bodies *bodies, const State *state) {
    Pose pose;
    bodies_pose(bodies, state, &pose);
    return (Particles){.place = {pose.place[0], pose.place[1]},
                       .velocity = {pose.velocity[0], pose.velocity[1]}};
}

void cartesian_place_particles(const Pendulum *pendulum, Motion *motion) {
    motion->particles = particles_of(&pendulum->bodies, &motion->state);
}

void cartesian_step(const Pendulum *pendulum, Motion *motion, double t) {
    Particles *p = &motion->particles;
    const EnergyFlow flow = advance(pendulum, p, t);
    motion->heat += flow.heat;
    motion->work += flow.work;

    State *state = &motion->state;
    const Planar lower = relative(p->place);
    state->q[0] = angle_of(p->place[0], state->q[0] + pendulum->dt * state->v[0]);
    state->q[1] = angle_of(lower, state->q[1] + pendulum->dt * state->v[1]);
    state->v[0] = spin_of(p->place[0], p->velocity[0]);
    state->v[1] = spin_of(lower, relative(p->velocity));
}

LinkPair cartesian_multipliers(const Pendulum *pendulum, const Motion *motion, double t) {
    // Between steps, only the angles have been interpolated.
    const Particles particles = particles_of(&pendulum->bodies, &motion->state);
    return dynamics_of(pendulum, &particles, t).multipliers;
}

void cartesian_tensions(const Pendulum *pendulum, const Motion *motion, double t,
                        double *tensions) {
    const LinkPair multipliers = cartesian_multipliers(pendulum, motion, t);
    tensions[0] = multipliers.upper * pendulum->bodies.body[0].length;
    tensions[1] = multipliers.lower * pendulum->bodies.body[1].length;
}
