#include "physics/bodies.h"

#include <math.h>

bool body_is_point(const Body *body) {
    return body->centre == body->length && body->inertia == 0;
}

double body_joint_inertia(const Body *body) {
    return body->inertia + body->mass * body->centre * body->centre;
}

double bodies_weight(const Bodies *bodies, int body) {
    return bodies->body[body].mass * bodies->g;
}

double bodies_total_mass(const Bodies *bodies) {
    double total = 0;
    for (int i = 0; i < bodies->count; i++) {
        total += bodies->body[i].mass;
    }
    return total;
}

double bodies_total_length(const Bodies *bodies) {
    double total = 0;
    for (int i = 0; i < bodies->count; i++) {
        total += bodies->body[i].length;
    }
    return total;
}

bool bodies_have_friction(const Bodies *bodies) {
    return bodies->friction1 > 0 || bodies->friction2 > 0;
}

double bodies_reach(const Bodies *bodies) {
    double reach = 0;
    double joint = 0; // m from the pivot, with all the bodies in line
    for (int i = 0; i < bodies->count; i++) {
        const Body *body = &bodies->body[i];
        reach = fmax(reach, joint + fmax(body->length, fabs(body->centre)));
        joint += body->length;
    }
    return reach;
}

double bodies_typical_force(const Bodies *bodies, double energy) {
    const double weight = bodies_total_mass(bodies) * bodies->g;
    const double whirling = 0.8 * energy / bodies_reach(bodies);
    return fmax(1e-9, fmax(weight, whirling));
}

double bodies_top_speed(const Bodies *bodies, const double *spins) {
    double speed = 0;
    for (int i = 0; i < bodies->count; i++) {
        speed += bodies->body[i].length * spins[i];
    }
    return speed;
}

void bodies_pose(const Bodies *bodies, const State *state, Pose *pose) {
    Planar place = {0, 0};
    Planar velocity = {0, 0};
    for (int i = 0; i < bodies->count; i++) {
        const Planar rod = planar_rod(bodies->body[i].length, state->q[i]);
        place = planar_moved(place, rod, 1);
        velocity = planar_moved(velocity, planar_turned(rod), state->v[i]);
        pose->place[i] = place;
        pose->velocity[i] = velocity;
    }
}

// The acceleration of a point `arm` from a joint, relative to that joint.
static Planar arm_acceleration(Planar arm, double omega, double alpha) {
    return planar_moved(planar_scaled(arm, -omega * omega), planar_turned(arm), alpha);
}

void bodies_centre_accelerations(const Bodies *bodies, const State *state,
                                 const double *accelerations, Planar *centres) {
    Planar joint = {0, 0};
    for (int i = 0; i < bodies->count; i++) {
        const Planar per_metre =
            arm_acceleration(planar_rod(1, state->q[i]), state->v[i], accelerations[i]);
        centres[i] = planar_moved(joint, per_metre, bodies->body[i].centre);
        joint = planar_moved(joint, per_metre, bodies->body[i].length);
    }
}

void bodies_tensions(const Bodies *bodies, const State *state, const double *accelerations,
                     double *tensions) {
    bodies_tensions_under(bodies, (Planar){0, -bodies->g}, state, accelerations, tensions);
}

void bodies_tensions_under(const Bodies *bodies, Planar gravity, const State *state,
                           const double *accelerations, double *tensions) {
    const int count = bodies->count;

    // Outward from the pivot: the gravity that each centre of mass feels, g − a.
    Planar directions[MAX_BODIES];
    Planar felt[MAX_BODIES];
    Planar felt_at_joint = gravity;
    for (int i = 0; i < count; i++) {
        directions[i] = planar_rod(1, state->q[i]);
        const Planar per_metre = arm_acceleration(directions[i], state->v[i], accelerations[i]);
        felt[i] = planar_moved(felt_at_joint, per_metre, -bodies->body[i].centre);
        felt_at_joint = planar_moved(felt_at_joint, per_metre, -bodies->body[i].length);
    }

    // Inward from the end: each joint bears its own body and all those beyond it.
    Planar load = {0, 0};
    for (int beyond = count; beyond > 0; beyond--) {
        const int i = beyond - 1;
        load = planar_moved(load, felt[i], bodies->body[i].mass);
        tensions[i] = planar_dot(load, directions[i]);
    }
}

VirtualWork bodies_virtual_work(const Bodies *bodies, int attached, const State *state,
                                int turned) {
    const Planar sideways = planar_turned(planar_rod(1, state->q[turned]));
    const Body *body = &bodies->body[turned];
    VirtualWork result = {.force = 0};
    for (int i = turned; i < attached; i++) {
        result.shift[i] = planar_scaled(sideways, i == turned ? body->centre : body->length);
        result.work[i] = -bodies_weight(bodies, i) * result.shift[i].y;
        result.force += result.work[i];
    }
    return result;
}

double bodies_pull_work(const Bodies *bodies, const State *state, const double *tensions, int body,
                        Planar shift) {
    Planar pull = planar_rod(-tensions[body], state->q[body]);
    if (body + 1 < bodies->count) {
        pull = planar_moved(pull, planar_rod(1, state->q[body + 1]), tensions[body + 1]);
    }
    return planar_dot(pull, shift);
}
