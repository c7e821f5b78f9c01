#include "physics/systems/bell.h"

#include "base/util.h"
#include "physics/event.h"
#include "physics/two_link/system.h"

// A stretch of motion without events, from `start`.
typedef struct {
    const Pendulum *pendulum;
    State start;
    int side; // that the clapper rests on, or heads for
} Stretch;

static double relative_angle(const State *state) {
    return state->q[1] - state->q[0];
}

static double relative_spin(const State *state) {
    return state->v[1] - state->v[0];
}

// The off-diagonal of the mass matrix, with the clapper on the bell.
static double resting_coupling(const Pendulum *p) {
    return p->constants.two_link.c * real_sincos(p->constants.bell.limit).cosine;
}

// Of both as one body, about the pivot.
static double resting_inertia(const Pendulum *p) {
    return p->constants.two_link.a + p->constants.two_link.b + 2 * resting_coupling(p);
}

// The bell at `theta` and `omega`, with the clapper resting on its `side`.
static State resting_state(const Pendulum *p, int side, double theta, double omega) {
    return (State){.q = {theta, theta + side * p->constants.bell.limit}, .v = {omega, omega}};
}

// Of both as one body, rad/s². Elbow friction and gyro cancel.
static double resting_acceleration(const Pendulum *p, const State *s) {
    const TwoLinkModel *m = &p->constants.two_link;
    const double weight = m->d * real_sincos(s->q[0]).sine + m->e * real_sincos(s->q[1]).sine;
    return -(weight + m->b1 * s->v[0]) / resting_inertia(p);
}

// One RK4 step of both as one body. Returns the heat made, J.
static double resting_rk4(const Pendulum *p, int side, State *state, double dt) {
    static const double next_fraction[] = {0.5, 0.5, 1, 0};
    static const double weight[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
    const double start_theta = state->q[0];
    const double start_omega = state->v[0];
    State at = *state;
    double mean_omega = 0;
    double mean_alpha = 0;
    double mean_heating = 0;
    for (int stage = 0; stage < 4; stage++) {
        const double omega = at.v[0];
        const double alpha = resting_acceleration(p, &at);
        mean_omega += weight[stage] * omega;
        mean_alpha += weight[stage] * alpha;
        mean_heating += weight[stage] * p->constants.two_link.b1 * omega * omega;
        at = resting_state(p, side, start_theta + next_fraction[stage] * dt * omega,
                           start_omega + next_fraction[stage] * dt * alpha);
    }
    *state = resting_state(p, side, start_theta + dt * mean_omega, start_omega + dt * mean_alpha);
    return dt * mean_heating;
}

// The contact force has the sign of the acceleration that it prevents.
static bool presses(const Pendulum *p, int side, const State *state) {
    const LinkPair unhindered = two_link_accelerations(&p->constants.two_link, state);
    return side * (unhindered.lower - unhindered.upper) > 0;
}

static bool has_parted(const void *context, double elapsed) {
    const Stretch *stretch = context;
    State state = stretch->start;
    resting_rk4(stretch->pendulum, stretch->side, &state, elapsed);
    return !presses(stretch->pendulum, stretch->side, &state);
}

static bool is_at_limit(const Stretch *stretch, const State *state) {
    return stretch->side * relative_angle(state) >= stretch->pendulum->constants.bell.limit;
}

// A clapper that has just bounced is still on the limit, so the direction counts too.
static bool is_touching(const Stretch *stretch, const State *state) {
    return is_at_limit(stretch, state) && stretch->side * relative_spin(state) > 0;
}

static State free_state_after(const Stretch *stretch, double elapsed) {
    State state = stretch->start;
    two_link_rk4(&stretch->pendulum->constants.two_link, &state, elapsed);
    return state;
}

static bool has_touched(const void *context, double elapsed) {
    const State state = free_state_after(context, elapsed);
    return is_touching(context, &state);
}

static bool has_grazed(const void *context, double elapsed) {
    const State state = free_state_after(context, elapsed);
    return is_at_limit(context, &state);
}

// When a free clapper that would reach `end` after `span` first meets the bell, or INFINITY.
// Sets the stretch's side.
static double touch_time(Stretch *stretch, const State *end, double span) {
    const double spin_before = relative_spin(&stretch->start);
    const double spin_after = relative_spin(end);
    if (spin_before * spin_after < 0) {
        // It turns within the stretch, and may have been outside just then.
        const double turn = span * spin_before / (spin_before - spin_after);
        stretch->side = spin_before > 0 ? 1 : -1;
        if (has_grazed(stretch, turn)) {
            return event_time(has_grazed, stretch, turn);
        }
    }
    stretch->side = spin_after > 0 ? 1 : -1;
    return is_touching(stretch, end) ? event_time(has_touched, stretch, span) : INFINITY;
}

// The impulse is internal, so the angular momentum about the pivot, p1 + p2, is kept.
static void collide(const Pendulum *p, Motion *motion, int side, double restitution) {
    const TwoLinkModel *m = &p->constants.two_link;
    State *state = &motion->state;
    const double cross = resting_coupling(p);
    const double inertia = resting_inertia(p);
    const double before = relative_spin(state);
    const double after = -restitution * before;
    const double bell_spin = state->v[0] + (m->b + cross) / inertia * (before - after);
    *state = resting_state(p, side, state->q[0], bell_spin);
    state->v[1] += after;

    const double reduced_inertia = (m->det + (m->c - cross) * (m->c + cross)) / inertia;
    motion->heat += 0.5 * reduced_inertia * (before * before - after * after);
    const bool rests = after == 0 && presses(p, side, state);
    motion->memory.clapper.resting = rests ? side : 0;
}

// Moves as one for `span`, or until the clapper parts from the bell. Returns the time taken, s.
static double advance_resting(const Pendulum *p, Motion *motion, double span) {
    const Stretch stretch = {p, motion->state, motion->memory.clapper.resting};
    if (has_parted(&stretch, span)) {
        span = event_time(has_parted, &stretch, span);
        motion->memory.clapper.resting = 0;
    }
    motion->heat += resting_rk4(p, stretch.side, &motion->state, span);
    return span;
}

// Swings from time `t` for `span`, or up to and through a touch. Returns the time taken, s.
static double advance_free(const Pendulum *p, Motion *motion, double t, double span, bool bounces) {
    Stretch stretch = {p, motion->state};
    const double heat = two_link_rk4(&p->constants.two_link, &motion->state, span);
    const double touch = touch_time(&stretch, &motion->state, span);
    if (isinf(touch)) {
        motion->heat += heat;
        return span;
    }
    motion->state = stretch.start;
    motion->heat += two_link_rk4(&p->constants.two_link, &motion->state, touch);
    Clapper *clapper = &motion->memory.clapper;
    const double speed = fabs(relative_spin(&motion->state));
    const bool strikes = speed >= BELL_REST_SPEED;
    if (strikes) {
        clapper->strikes++;
        clapper->last = (Strike){t + touch, speed, stretch.side};
    } else if (speed > 0.05 * p->scales.swing_rate) {
        clapper->too_slow = true;
    }
    collide(p, motion, stretch.side, strikes && bounces ? p->constants.bell.restitution : 0);
    if (!bounces) {
        clapper->resting = stretch.side;
    }
    return touch;
}

int bell_step_listing(const Pendulum *pendulum, Motion *motion, double t,
                      Strike strikes[BELL_STEP_EVENTS]) {
    Clapper *clapper = &motion->memory.clapper;
    const int64_t earlier = clapper->strikes;
    double left = pendulum->dt;
    for (int event = 1; left > 0; event++) {
        if (!clapper->resting) {
            const double now = t + (pendulum->dt - left);
            left -= advance_free(pendulum, motion, now, left, event < BELL_STEP_EVENTS);
        } else if (event < BELL_STEP_EVENTS) {
            left -= advance_resting(pendulum, motion, left);
        } else {
            motion->heat += resting_rk4(pendulum, clapper->resting, &motion->state, left);
            left = 0;
        }
        if (clapper->strikes > earlier) {
            strikes[clapper->strikes - earlier - 1] = clapper->last;
        }
    }
    motion->state = bell_confined(pendulum, &motion->state);
    return (int)(clapper->strikes - earlier);
}

State bell_confined(const Pendulum *pendulum, const State *state) {
    const double limit = pendulum->constants.bell.limit;
    State confined = *state;
    if (fabs(relative_angle(state)) > limit) {
        confined.q[1] = state->q[0] + copysign(limit, relative_angle(state));
    }
    return confined;
}

double bell_widest_swing(const Pendulum *pendulum, double energy) {
    const double d = pendulum->constants.two_link.d;
    return d > 0 ? acos(clamp(1 - energy / d, -1, 1)) : PI;
}

double bell_silent_hinge(const Bodies *bodies) {
    // D/(A + C) = E/(B + C), in which the squares of l1 cancel.
    const Body *bell = &bodies->body[0];
    const Body *clapper = &bodies->body[1];
    const double bell_moment = bell->mass * bell->centre;
    const double clapper_moment = clapper->mass * clapper->centre;
    const double hinge =
        (clapper_moment * body_joint_inertia(bell) - bell_moment * body_joint_inertia(clapper)) /
        (clapper->mass * (bell_moment * clapper->centre + clapper->inertia));
    return hinge > 0 && isfinite(hinge) ? hinge : NAN;
}

static void begin(const Pendulum *pendulum, Motion *motion, double t) {
    (void)t;
    const State *state = &motion->state;
    const int side = relative_angle(state) > 0 ? 1 : -1;
    const bool on_limit = side * relative_angle(state) > pendulum->constants.bell.limit - 1e-11;
    const bool rests = on_limit && relative_spin(state) == 0 && presses(pendulum, side, state);
    motion->memory.clapper.resting = rests ? side : 0;
}

static void step(const Pendulum *pendulum, Motion *motion, double t) {
    Strike strikes[BELL_STEP_EVENTS];
    bell_step_listing(pendulum, motion, t, strikes);
}

static void find_pose(const Pendulum *pendulum, const Motion *motion, double t, Pose *pose) {
    (void)t;
    const State state = bell_confined(pendulum, &motion->state);
    bodies_pose(&pendulum->bodies, &state, pose);
}

static void read_bell(const Pendulum *pendulum, const Motion *motion, double t,
                      Readings *readings) {
    (void)t;
    const State state = bell_confined(pendulum, &motion->state);
    LinkPair accelerations = two_link_accelerations(&pendulum->constants.two_link, &state);
    if (motion->memory.clapper.resting) {
        accelerations.upper = resting_acceleration(pendulum, &state);
        accelerations.lower = accelerations.upper;
    }
    two_link_system_read_with(&pendulum->bodies, &state, accelerations, readings);
}

static StrikeCount count_strikes(const Motion *motion) {
    const Clapper *clapper = &motion->memory.clapper;
    return (StrikeCount){clapper->strikes, clapper->last.speed};
}

static void find_modes(const Pendulum *pendulum, Modes *modes) {
    two_link_system_modes(pendulum, modes);
    // In a small swing the clapper does not strike.
    modes->largest_fold = fmin(modes->largest_fold, 0.4 * pendulum->constants.bell.limit);
}

const SystemType bell_system = {
    .traits = TRAIT_EVENTS | TRAIT_MODES,
    .memory_size = sizeof(Clapper),
    .prepare = two_link_system_prepare,
    .rates = two_link_system_rates,
    .begin = begin,
    .step = step,
    .auto_step = two_link_system_auto_step,
    .energy_scale = two_link_system_energy_scale,
    .energy = two_link_system_energy,
    .pose = find_pose,
    .read = read_bell,
    .rk4 = two_link_system_rk4,
    .strikes = count_strikes,
    .modes = find_modes,
};
