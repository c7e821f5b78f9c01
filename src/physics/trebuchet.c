#include "physics/trebuchet.h"

#include "physics/event.h"
#include "physics/flight.h"
#include "physics/forces.h"
#include "physics/planar.h"
#include "physics/rk4.h"

#include <math.h>

typedef struct {
    const Pendulum *pendulum;
    State start;
} Swing;

static Bodies beam_alone(const Pendulum *p) {
    Bodies beam = p->bodies;
    beam.m2 = beam.friction2 = beam.gyro = 0;
    return beam;
}

// The empty sling trails after the beam, heavily damped, and is too light to act on it.
static Model empty_model(const Pendulum *p) {
    Bodies empty = beam_alone(p);
    empty.m2 = 1e-30 * p->bodies.m2;
    empty.friction2 = 2 * empty.m2 * empty.l2 * sqrt(empty.g * empty.l2);
    return model_of(&empty);
}

static double shot_kinetic(const Pendulum *p, Flight flight) {
    return 0.5 * p->bodies.m2 * planar_dot(flight.velocity, flight.velocity);
}

ThrowFault trebuchet_fault(const Pendulum *p, State state) {
    if (forces_pose(&p->bodies, state).y2 < -p->trebuchet.pivot_height - 1e-9) {
        return FAULT_GROUND;
    }
    const Joints accelerations = model_accelerations(&p->model, state);
    const double tension = forces_tensions(&p->bodies, state, accelerations).lower;
    return tension < -1e-9 * p->bodies.m2 * p->bodies.g ? FAULT_SLACK : FAULT_NONE;
}

static void note_fault(const Pendulum *p, Motion *motion, double t) {
    if (motion->shot.fault == FAULT_NONE) {
        motion->shot.fault = trebuchet_fault(p, motion->state);
        motion->shot.fault_at = t;
    }
}

static bool is_past_release(const Pendulum *p, State state) {
    return state.theta2 - state.theta1 <= p->trebuchet.release;
}

static bool has_released(const void *context, double elapsed) {
    const Swing *swing = context;
    State state = swing->start;
    rk4_advance(&swing->pendulum->model, &state, elapsed);
    return is_past_release(swing->pendulum, state);
}

// One step, or the part of it up to the release. Returns the time taken, s.
static double advance_loaded(const Pendulum *p, Motion *motion, double t) {
    const Swing swing = {p, motion->state};
    double taken = p->dt;
    double heat = rk4_advance(&p->model, &motion->state, taken);
    if (is_past_release(p, motion->state) && !is_past_release(p, swing.start)) {
        taken = event_time(has_released, &swing, p->dt);
        motion->state = swing.start;
        heat = rk4_advance(&p->model, &motion->state, taken);
        motion->shot.stage = SHOT_FLYING;
        motion->shot.release_at = t + taken;
        motion->shot.flight = flight_from(&p->bodies, motion->state, t + taken);
    }
    motion->heat += heat;
    note_fault(p, motion, t + taken);
    return taken;
}

// `shot`, which has left, as it is at time `t`.
static Shot flown(const Pendulum *p, Shot shot, double t) {
    if (shot.stage == SHOT_FLYING) {
        const Flight landing = flight_landing(shot.flight, p->bodies.g, p->trebuchet.pivot_height);
        shot.stage = t < landing.t ? SHOT_FLYING : SHOT_LANDED;
        shot.flight = t < landing.t ? flight_at(shot.flight, p->bodies.g, t) : landing;
    }
    return shot;
}

void trebuchet_begin(const Pendulum *pendulum, Motion *motion, double t) {
    if (motion->shot.stage == SHOT_HELD) {
        note_fault(pendulum, motion, t);
    }
}

void trebuchet_step(const Pendulum *pendulum, Motion *motion, double t) {
    Shot *shot = &motion->shot;
    const double taken = shot->stage == SHOT_HELD ? advance_loaded(pendulum, motion, t) : 0;
    if (shot->stage == SHOT_HELD) {
        return;
    }
    const Model empty = empty_model(pendulum);
    const double heat = rk4_advance(&empty, &motion->state, pendulum->dt - taken);
    motion->heat += empty.b1 > 0 ? heat : 0;
    if (shot->stage == SHOT_FLYING) {
        *shot = flown(pendulum, *shot, t + pendulum->dt);
        motion->heat += shot->stage == SHOT_LANDED ? shot_kinetic(pendulum, shot->flight) : 0;
    }
}

static Energy with_shot(const Pendulum *p, Energy beam, const Shot *shot) {
    const Bodies *b = &p->bodies;
    return (Energy){beam.kinetic + (shot->stage == SHOT_FLYING ? shot_kinetic(p, shot->flight) : 0),
                    beam.potential + b->m2 * b->g * (shot->flight.place.y + b->l1 + b->l2)};
}

Energy trebuchet_energy(const Pendulum *pendulum, const Motion *motion) {
    if (motion->shot.stage == SHOT_HELD) {
        return model_energy(&pendulum->model, motion->state);
    }
    const Bodies beam = beam_alone(pendulum);
    const Model model = model_of(&beam);
    return with_shot(pendulum, model_energy(&model, motion->state), &motion->shot);
}

Readings trebuchet_read(const Pendulum *pendulum, const Motion *motion, double t) {
    const State state = motion->state;
    if (motion->shot.stage == SHOT_HELD) {
        return forces_read(&pendulum->bodies, state, model_accelerations(&pendulum->model, state));
    }
    const Bodies beam = beam_alone(pendulum);
    const Shot shot = flown(pendulum, motion->shot, t);
    const Planar velocity = shot.stage == SHOT_FLYING ? shot.flight.velocity : (Planar){0};
    // With one body, no angular acceleration has a part along the beam.
    Readings readings = forces_read(&beam, state, (Joints){0});
    readings.energy = with_shot(pendulum, readings.energy, &shot);
    readings.pose = (Pose){readings.pose.x1,    readings.pose.y1, shot.flight.place.x,
                           shot.flight.place.y, velocity.x,       velocity.y};
    return readings;
}

double trebuchet_stored(const Bodies *b, double theta1) {
    const double cosine = real_sincos(0.5 * theta1).cosine;
    return -2 * b->m1 * b->g * b->c1 * cosine * cosine;
}

Throw trebuchet_throw(const Pendulum *p, const Shot *shot) {
    if (shot->stage == SHOT_HELD) {
        return (Throw){NAN, NAN, NAN, NAN, NAN};
    }
    const double depth = p->trebuchet.pivot_height;
    const Flight launch = flight_at(shot->flight, p->bodies.g, shot->release_at);
    const Flight landing = flight_landing(launch, p->bodies.g, depth);
    // A weight that starts at its lowest has nothing to give, but for rounding.
    const bool stores = p->trebuchet.stored > 1e-20 * trebuchet_stored(&p->bodies, 0);
    return (Throw){
        .time = shot->release_at,
        .speed = sqrt(planar_dot(launch.velocity, launch.velocity)),
        .launch_angle = atan2(launch.velocity.y, launch.velocity.x),
        .range = launch.place.y < -depth ? NAN : landing.place.x,
        .efficiency = stores ? shot_kinetic(p, launch) / p->trebuchet.stored : NAN,
    };
}
