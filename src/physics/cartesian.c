// RK4 on the constrained accelerations, then a projection back onto the constraints.
#include "physics/cartesian.h"

#include "physics/planar.h"

#include <math.h>

typedef struct {
    Particles rates; // velocities and accelerations
    Joints multipliers;
    double heating; // W
} Dynamics;

// The lower mass as seen from the upper.
static Planar relative(const Planar pair[2]) {
    return planar_moved(pair[1], pair[0], -1);
}

static double spin_of(Planar rod, Planar velocity) {
    return planar_dot(planar_turned(rod), velocity) / planar_dot(rod, rod);
}

// Pulls `pair` (places, velocities or accelerations) along the rods, each mass by the inverse of
// its size, until rod · pair has fallen by `excess` for both. Returns how hard each rod pulled.
static Joints pull(const Bodies *b, const Planar place[2], Planar pair[2], Joints excess) {
    const Planar upper = place[0];
    const Planar lower = relative(place);
    const double first = planar_dot(upper, upper) / b->m1;
    const double cross = -planar_dot(upper, lower) / b->m1;
    const double second = planar_dot(lower, lower) * (1 / b->m1 + 1 / b->m2);
    const double det = first * second - cross * cross;
    const Joints pulls = {(second * excess.upper - cross * excess.lower) / det,
                          (first * excess.lower - cross * excess.upper) / det};
    pair[0] = planar_moved(pair[0], upper, -pulls.upper / b->m1);
    pair[0] = planar_moved(pair[0], lower, pulls.lower / b->m1);
    pair[1] = planar_moved(pair[1], lower, -pulls.lower / b->m2);
    return pulls;
}

static Joints along_rods(const Planar place[2], const Planar pair[2]) {
    return (Joints){planar_dot(place[0], pair[0]), planar_dot(relative(place), relative(pair))};
}

// The force across the end of `rod` that has this torque.
static Planar couple(Planar rod, double torque) {
    return planar_scaled(planar_turned(rod), torque / planar_dot(rod, rod));
}

static Dynamics dynamics_of(const Bodies *b, const Particles *p) {
    const Planar lower = relative(p->place);
    const double spin1 = spin_of(p->place[0], p->velocity[0]);
    const double spin2 = spin_of(lower, relative(p->velocity));
    const double pivot_drag = b->friction1 * spin1;
    const double elbow_drag = b->friction2 * (spin2 - spin1);
    const Planar push1 = couple(p->place[0], elbow_drag - pivot_drag + b->gyro * spin2);
    const Planar push2 = couple(lower, -elbow_drag - b->gyro * spin1);

    // Accelerations as if there were no rods.
    const Planar gravity = {0, -b->g};
    Dynamics out = {.rates.place = {p->velocity[0], p->velocity[1]},
                    .heating = pivot_drag * spin1 + elbow_drag * (spin2 - spin1)};
    Planar *accelerations = out.rates.velocity;
    accelerations[0] = planar_moved(gravity, planar_moved(push1, push2, -1), 1 / b->m1);
    accelerations[1] = planar_moved(gravity, push2, 1 / b->m2);

    // A rod keeps its length when rod · a + v · v = 0.
    const Joints stretch = along_rods(p->place, accelerations);
    const Joints whirl = along_rods(p->velocity, p->velocity);
    out.multipliers = pull(b, p->place, accelerations,
                           (Joints){stretch.upper + whirl.upper, stretch.lower + whirl.lower});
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
    const Joints squares = along_rods(p->place, p->place);
    pull(b, p->place, p->place,
         (Joints){0.5 * (squares.upper - b->l1 * b->l1), 0.5 * (squares.lower - b->l2 * b->l2)});
    pull(b, p->place, p->velocity, along_rods(p->place, p->velocity));
}

static double advance(const Bodies *b, Particles *p, double dt) {
    static const double reach[] = {0.5, 0.5, 1, 0};
    static const double weight[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
    const Particles start = *p;
    Particles probe = start;
    double heat = 0;
    for (int stage = 0; stage < 4; stage++) {
        const Dynamics k = dynamics_of(b, &probe);
        probe = moved(&start, &k.rates, reach[stage] * dt);
        *p = moved(p, &k.rates, weight[stage] * dt);
        heat += weight[stage] * dt * k.heating;
    }
    project(b, p);
    return heat;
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

static Particles particles_of(const Bodies *b, State s) {
    const Planar upper = planar_rod(b->l1, s.theta1);
    const Planar lower = planar_rod(b->l2, s.theta2);
    const Planar elbow_velocity = planar_scaled(planar_turned(upper), s.omega1);
    return (Particles){
        .place = {upper, planar_moved(upper, lower, 1)},
        .velocity = {elbow_velocity, planar_moved(elbow_velocity, planar_turned(lower), s.omega2)}};
}

void cartesian_begin(const Pendulum *pendulum, Motion *motion, double t) {
    (void)t;
    motion->particles = particles_of(&pendulum->bodies, motion->state);
}

void cartesian_step(const Pendulum *pendulum, Motion *motion, double t) {
    (void)t;
    Particles *p = &motion->particles;
    motion->heat += advance(&pendulum->bodies, p, pendulum->dt);

    const State before = motion->state;
    const Planar lower = relative(p->place);
    motion->state =
        (State){angle_of(p->place[0], before.theta1 + pendulum->dt * before.omega1),
                angle_of(lower, before.theta2 + pendulum->dt * before.omega2),
                spin_of(p->place[0], p->velocity[0]), spin_of(lower, relative(p->velocity))};
}

Joints cartesian_multipliers(const Pendulum *pendulum, const Motion *motion) {
    // Between steps, only the angles have been interpolated.
    const Particles particles = particles_of(&pendulum->bodies, motion->state);
    return dynamics_of(&pendulum->bodies, &particles).multipliers;
}

Joints cartesian_tensions(const Pendulum *pendulum, const Motion *motion) {
    const Joints multipliers = cartesian_multipliers(pendulum, motion);
    return (Joints){multipliers.upper * pendulum->bodies.l1,
                    multipliers.lower * pendulum->bodies.l2};
}
