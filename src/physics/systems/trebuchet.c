#include "physics/systems/trebuchet.h"

#include "base/util.h"
#include "physics/event.h"
#include "physics/two_link/system.h"

enum { BEAM, SHOT }; // the bodies

// A step of the loaded trebuchet, within which the release is sought.
typedef struct {
    const Pendulum *pendulum;
    State start;
} LoadedStep;

static Bodies beam_alone(const Pendulum *p) {
    Bodies bodies = p->bodies;
    bodies.body[SHOT].mass = 0;
    bodies.friction2 = 0;
    bodies.gyro = 0;
    return bodies;
}

// The empty sling trails after the beam, heavily damped, and is too light to act on it.
static TwoLinkModel empty_model(const Pendulum *p) {
    Bodies bodies = beam_alone(p);
    Body *sling = &bodies.body[SHOT];
    sling->mass = 1e-30 * p->bodies.body[SHOT].mass;
    bodies.friction2 = 2 * sling->mass * sling->length * sqrt(bodies.g * sling->length);
    return two_link_model(&bodies);
}

static double shot_kinetic(const Pendulum *p, Flight flight) {
    return 0.5 * p->bodies.body[SHOT].mass * planar_dot(flight.velocity, flight.velocity);
}

// What the counterweight can still give (J) at beam angle `theta1` (rad).
static double weight_energy(const Bodies *bodies, double theta1) {
    const Body *beam = &bodies->body[BEAM];
    const double cosine = real_sincos(0.5 * theta1).cosine;
    return -2 * beam->mass * bodies->g * beam->centre * cosine * cosine;
}

double trebuchet_throw_time(const Pendulum *pendulum) {
    const TwoLinkModel *m = &pendulum->constants.two_link;
    const double torque =
        bodies_weight(&pendulum->bodies, BEAM) * -pendulum->bodies.body[BEAM].centre;
    return 4 * PI * sqrt((m->a + m->b + 2 * m->c) / torque);
}

double trebuchet_longest_wait(const Pendulum *pendulum) {
    return 2 * trebuchet_throw_time(pendulum);
}

Flight trebuchet_launch(const Pendulum *pendulum, const State *state, double t) {
    Pose pose;
    bodies_pose(&pendulum->bodies, state, &pose);
    return (Flight){t, pose.place[SHOT], pose.velocity[SHOT]};
}

Flight trebuchet_landing(const Pendulum *pendulum, Flight flight) {
    return flight_landing(flight, pendulum->bodies.g, pendulum->constants.trebuchet.pivot_height);
}

double trebuchet_highest(const Pendulum *pendulum, const Shot *shot, double t) {
    const double g = pendulum->bodies.g;
    const Flight launch = flight_at(shot->flight, g, shot->result.time);
    const double apex_time = launch.t + fmax(0, launch.velocity.y) / g;
    return flight_at(launch, g, fmin(apex_time, t)).place.y;
}

ThrowFault trebuchet_fault(const Pendulum *pendulum, const State *state) {
    const Bodies *bodies = &pendulum->bodies;
    const double ground = -pendulum->constants.trebuchet.pivot_height - 1e-9;
    if (trebuchet_launch(pendulum, state, 0).place.y < ground) {
        return FAULT_SHOT_GROUND;
    }
    const Planar tip = planar_rod(bodies->body[BEAM].length, state->q[BEAM]);
    const Planar weight = planar_rod(bodies->body[BEAM].centre, state->q[BEAM]);
    if (fmin(tip.y, weight.y) < ground) {
        return FAULT_BEAM_GROUND;
    }
    Rates rates;
    double tensions[MAX_BODIES];
    two_link_system_rates(pendulum, state, 0, &rates);
    bodies_tensions(bodies, state, rates.accelerations, tensions);
    const bool slack = tensions[SHOT] < -1e-9 * bodies->body[SHOT].mass * bodies->g;
    return slack ? FAULT_SLACK : FAULT_NONE;
}

Throw trebuchet_throw(const Shot *shot) {
    return shot->stage == SHOT_HELD ? (Throw){NAN, NAN, NAN, NAN, NAN} : shot->result;
}

bool trebuchet_is_forward(double launch_angle, double range) {
    return fabs(launch_angle) < PI / 2 && range > 0;
}

static double efficiency_of(const Pendulum *p, const Shot *shot, Flight launch) {
    // A shot that leaves from below its start has helped to drive the machine.
    const double drop = fmax(0, shot->start_height - launch.place.y);
    const double input = shot->supplied + bodies_weight(&p->bodies, SHOT) * drop;
    const double output = shot_kinetic(p, launch);
    // A machine that rests at its lowest has only rounding to give, and only the error of the step
    // can give more than was put in.
    const bool has_input = input > 1e-20 * weight_energy(&p->bodies, 0);
    return has_input && output <= input ? output / input : NAN;
}

// Of a shot that has left, at the time in its `result`.
static Throw measure_throw(const Pendulum *p, const Shot *shot) {
    const Flight launch = flight_at(shot->flight, p->bodies.g, shot->result.time);
    const bool underground = launch.place.y < -p->constants.trebuchet.pivot_height;
    return (Throw){
        .time = launch.t,
        .speed = sqrt(planar_dot(launch.velocity, launch.velocity)),
        .launch_angle = atan2(launch.velocity.y, launch.velocity.x),
        .range = underground ? NAN : trebuchet_landing(p, launch).place.x,
        .efficiency = efficiency_of(p, shot, launch),
    };
}

static void note_fault(const Pendulum *p, Motion *motion, double t) {
    Shot *shot = &motion->memory.shot;
    if (shot->fault == FAULT_NONE) {
        shot->fault = trebuchet_fault(p, &motion->state);
        shot->fault_at = t;
    }
}

static bool is_past_release(const Pendulum *p, const State *state) {
    return state->q[SHOT] - state->q[BEAM] <= p->constants.trebuchet.release;
}

static bool has_released(const void *context, double elapsed) {
    const LoadedStep *loaded = context;
    State state = loaded->start;
    two_link_rk4(&loaded->pendulum->constants.two_link, &state, elapsed);
    return is_past_release(loaded->pendulum, &state);
}

// One step, or the part of it up to the release. Returns the time taken, s.
static double advance_loaded(const Pendulum *p, Motion *motion, double t) {
    const LoadedStep loaded = {p, motion->state};
    Shot *shot = &motion->memory.shot;
    double taken = p->dt;
    double heat = two_link_rk4(&p->constants.two_link, &motion->state, taken);
    if (is_past_release(p, &motion->state) && !is_past_release(p, &loaded.start)) {
        taken = event_time(has_released, &loaded, p->dt);
        motion->state = loaded.start;
        heat = two_link_rk4(&p->constants.two_link, &motion->state, taken);
        shot->stage = SHOT_FLYING;
        shot->result.time = t + taken;
        shot->flight = trebuchet_launch(p, &motion->state, t + taken);
    }
    motion->heat += heat;
    note_fault(p, motion, t + taken);
    return taken;
}

// `shot`, which has left, as it is at time `t`.
static Shot shot_at(const Pendulum *p, Shot shot, double t) {
    if (shot.stage != SHOT_FLYING) {
        return shot;
    }
    const Flight landing = trebuchet_landing(p, shot.flight);
    if (t < landing.t) {
        shot.flight = flight_at(shot.flight, p->bodies.g, t);
    } else {
        shot.stage = SHOT_LANDED;
        shot.flight = landing;
    }
    return shot;
}

// After a change in mid-swing, the supply is what would have brought the changed machine this far.
static void note_supply(const Pendulum *p, Motion *motion, double t) {
    Shot *shot = &motion->memory.shot;
    const double height = trebuchet_launch(p, &motion->state, t).place.y;
    if (t == 0) {
        shot->start_height = height;
    }
    const double lift = bodies_weight(&p->bodies, SHOT) * (height - shot->start_height);
    shot->supplied = weight_energy(&p->bodies, motion->state.q[BEAM]) +
                     two_link_system_energy(p, motion).kinetic + lift + motion->heat;
}

static void begin(const Pendulum *pendulum, Motion *motion, double t) {
    Shot *shot = &motion->memory.shot;
    if (shot->stage == SHOT_HELD) {
        note_supply(pendulum, motion, t);
        note_fault(pendulum, motion, t);
    } else if (shot->stage == SHOT_FLYING) {
        shot->result.range = trebuchet_landing(pendulum, shot->flight).place.x;
    }
}

static void step(const Pendulum *pendulum, Motion *motion, double t) {
    Shot *shot = &motion->memory.shot;
    double taken = 0;
    const bool was_held = shot->stage == SHOT_HELD;
    if (was_held) {
        taken = advance_loaded(pendulum, motion, t);
    }
    if (shot->stage == SHOT_HELD) {
        return;
    }
    const TwoLinkModel empty = empty_model(pendulum);
    const double heat = two_link_rk4(&empty, &motion->state, pendulum->dt - taken);
    if (empty.b1 > 0) { // else it is only the sling's made-up damping
        motion->heat += heat;
    }
    if (shot->stage == SHOT_FLYING) {
        *shot = shot_at(pendulum, *shot, t + pendulum->dt);
        if (shot->stage == SHOT_LANDED) {
            motion->heat += shot_kinetic(pendulum, shot->flight);
        }
    }
    if (was_held) {
        shot->result = measure_throw(pendulum, shot);
    }
}

// The beam's energy plus that of a shot that has left.
static Energy with_shot(const Pendulum *p, Energy beam, const Shot *shot) {
    const Bodies *bodies = &p->bodies;
    const double height =
        shot->flight.place.y + bodies->body[BEAM].length + bodies->body[SHOT].length;
    const double kinetic = shot->stage == SHOT_FLYING ? shot_kinetic(p, shot->flight) : 0;
    return (Energy){beam.kinetic + kinetic, beam.potential + bodies_weight(bodies, SHOT) * height};
}

static Energy find_energy(const Pendulum *pendulum, const Motion *motion) {
    if (motion->memory.shot.stage == SHOT_HELD) {
        return two_link_system_energy(pendulum, motion);
    }
    const Bodies beam = beam_alone(pendulum);
    const TwoLinkModel model = two_link_model(&beam);
    return with_shot(pendulum, two_link_energy(&model, &motion->state), &motion->memory.shot);
}

static void find_pose(const Pendulum *pendulum, const Motion *motion, double t, Pose *pose) {
    bodies_pose(&pendulum->bodies, &motion->state, pose);
    if (motion->memory.shot.stage != SHOT_HELD) {
        const Shot shot = shot_at(pendulum, motion->memory.shot, t);
        pose->place[SHOT] = shot.flight.place;
        pose->velocity[SHOT] = shot.stage == SHOT_FLYING ? shot.flight.velocity : (Planar){0, 0};
    }
}

static void read_trebuchet(const Pendulum *pendulum, const Motion *motion, double t,
                           Readings *readings) {
    if (motion->memory.shot.stage == SHOT_HELD) {
        two_link_system_read(pendulum, motion, t, readings);
        return;
    }
    const Bodies beam = beam_alone(pendulum);
    const Shot shot = shot_at(pendulum, motion->memory.shot, t);
    // With one body, no angular acceleration has a part along the beam.
    two_link_system_read_with(&beam, &motion->state, (LinkPair){0, 0}, readings);
    readings->energy = with_shot(pendulum, readings->energy, &shot);
    const TwoLinkModel empty = empty_model(pendulum);
    const LinkPair accelerations = two_link_accelerations(&empty, &motion->state);
    readings->accelerations[BEAM] = accelerations.upper;
    readings->accelerations[SHOT] = accelerations.lower;
    readings->attached = 1;
}

// By where it is: in the raised weight, the beam's spin or the shot.
static EnergyParts part_energy(const Pendulum *pendulum, const Motion *motion, double t) {
    const Bodies *bodies = &pendulum->bodies;
    const Readings readings = pendulum_read(pendulum, motion, t);
    const double spin = motion->state.v[BEAM];
    const double height = readings.pose.place[SHOT].y + pendulum->constants.trebuchet.pivot_height;
    const double weight = weight_energy(bodies, motion->state.q[BEAM]);
    const double beam = 0.5 * body_joint_inertia(&bodies->body[BEAM]) * spin * spin;
    const double shot = readings.energy.kinetic - beam + bodies_weight(bodies, SHOT) * height;
    return (EnergyParts){.count = 4,
                         .parts = {{"weight's height", ENERGY_POTENTIAL, weight},
                                   {"beam", ENERGY_KINETIC, beam},
                                   {"shot", ENERGY_PROJECTILE, shot},
                                   {"heat", ENERGY_HEAT, motion->heat}}};
}

const SystemType trebuchet_system = {
    .traits = TRAIT_EVENTS,
    .memory_size = sizeof(Shot),
    .prepare = two_link_system_prepare,
    .rates = two_link_system_rates,
    .begin = begin,
    .step = step,
    .auto_step = two_link_system_auto_step,
    .energy_scale = two_link_system_energy_scale,
    .energy = find_energy,
    .pose = find_pose,
    .read = read_trebuchet,
    .rk4 = two_link_system_rk4,
    .energy_parts = part_energy,
};
