#include "physics/bell.h"

#include "base/util.h"
#include "physics/event.h"
#include "physics/forces.h"
#include "physics/real.h"
#include "physics/rk4.h"

// A stretch of motion without events, from `start`.
typedef struct {
    const Pendulum *pendulum;
    State start;
    int side; // that the clapper rests on, or heads for
} Stretch;

static double slip(State s) {
    return s.omega2 - s.omega1;
}

// The off-diagonal of the mass matrix, with the clapper on the bell.
static double coupling(const Pendulum *p) {
    return p->model.c * real_sincos(p->bell.limit).cosine;
}

static double joint_inertia(const Pendulum *p) {
    return p->model.a + p->model.b + 2 * coupling(p);
}

static State as_one(const Pendulum *p, int side, double theta, double omega) {
    return (State){theta, theta + side * p->bell.limit, omega, omega};
}

// Of both as one body, rad/s². Elbow friction and gyro cancel.
static double riding_acceleration(const Pendulum *p, State s) {
    const Model *m = &p->model;
    const double weight = m->d * real_sincos(s.theta1).sine + m->e * real_sincos(s.theta2).sine;
    return -(weight + m->b1 * s.omega1) / joint_inertia(p);
}

// One RK4 step of both as one body. Returns the heat made, J.
static double ride(const Pendulum *p, int side, State *state, double dt) {
    static const double reach[] = {0.5, 0.5, 1, 0};
    static const double weight[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
    const State start = *state;
    State probe = start;
    double turn = 0;
    double gain = 0;
    double heat = 0;
    for (int stage = 0; stage < 4; stage++) {
        const double omega = probe.omega1;
        const double alpha = riding_acceleration(p, probe);
        turn += weight[stage] * omega;
        gain += weight[stage] * alpha;
        heat += weight[stage] * p->model.b1 * omega * omega;
        probe = as_one(p, side, start.theta1 + reach[stage] * dt * omega,
                       start.omega1 + reach[stage] * dt * alpha);
    }
    *state = as_one(p, side, start.theta1 + dt * turn, start.omega1 + dt * gain);
    return dt * heat;
}

// The contact force has the sign of the acceleration that it prevents.
static bool presses(const Pendulum *p, int side, State state) {
    const Joints free = model_accelerations(&p->model, state);
    return side * (free.lower - free.upper) > 0;
}

static bool has_parted(const void *context, double elapsed) {
    const Stretch *stretch = context;
    State state = stretch->start;
    ride(stretch->pendulum, stretch->side, &state, elapsed);
    return !presses(stretch->pendulum, stretch->side, state);
}

static bool is_beyond(const Pendulum *p, int side, State s) {
    return side * (s.theta2 - s.theta1) >= p->bell.limit;
}

static State swung(const Stretch *stretch, double elapsed) {
    State state = stretch->start;
    rk4_advance(&stretch->pendulum->model, &state, elapsed);
    return state;
}

// A clapper that has just bounced is still on the limit, so the direction counts too.
static bool is_touching(const Stretch *stretch, State state) {
    return is_beyond(stretch->pendulum, stretch->side, state) && stretch->side * slip(state) > 0;
}

static bool has_touched(const void *context, double elapsed) {
    return is_touching(context, swung(context, elapsed));
}

static bool has_grazed(const void *context, double elapsed) {
    const Stretch *stretch = context;
    return is_beyond(stretch->pendulum, stretch->side, swung(stretch, elapsed));
}

// When a free clapper that would reach `end` after `span` first meets the bell, or INFINITY.
// Sets the stretch's side.
static double touch_time(Stretch *stretch, State end, double span) {
    const double before = slip(stretch->start);
    if (before * slip(end) < 0) {
        // It turns within the stretch, and may have been outside just then.
        const double turn = span * before / (before - slip(end));
        stretch->side = before > 0 ? 1 : -1;
        if (has_grazed(stretch, turn)) {
            return event_time(has_grazed, stretch, turn);
        }
    }
    stretch->side = slip(end) > 0 ? 1 : -1;
    return is_touching(stretch, end) ? event_time(has_touched, stretch, span) : INFINITY;
}

// The impulse is internal, so the angular momentum about the pivot, p1 + p2, is kept.
static void collide(const Pendulum *p, Motion *motion, int side, double restitution) {
    const Model *m = &p->model;
    const State s = motion->state;
    const double cross = coupling(p);
    const double inertia = joint_inertia(p);
    const double after = -restitution * slip(s);
    motion->state =
        as_one(p, side, s.theta1, s.omega1 + (m->b + cross) / inertia * (slip(s) - after));
    motion->state.omega2 += after;
    const double reduced = (m->det + (m->c - cross) * (m->c + cross)) / inertia;
    motion->heat += 0.5 * reduced * (slip(s) * slip(s) - after * after);
    motion->clapper.resting = after == 0 && presses(p, side, motion->state) ? side : 0;
}

// Rides for `span`, or until the clapper parts from the bell. Returns the time taken, s.
static double advance_resting(const Pendulum *p, Motion *motion, double span) {
    const Stretch stretch = {p, motion->state, motion->clapper.resting};
    if (has_parted(&stretch, span)) {
        span = event_time(has_parted, &stretch, span);
        motion->clapper.resting = 0;
    }
    motion->heat += ride(p, stretch.side, &motion->state, span);
    return span;
}

// Swings from time `t` for `span`, or up to and through a touch. Returns the time taken, s.
static double advance_free(const Pendulum *p, Motion *motion, double t, double span, bool bounces) {
    Stretch stretch = {p, motion->state};
    const double heat = rk4_advance(&p->model, &motion->state, span);
    const double interaction = touch_time(&stretch, motion->state, span);
    if (isinf(interaction)) {
        motion->heat += heat;
        return span;
    }
    motion->state = stretch.start;
    motion->heat += rk4_advance(&p->model, &motion->state, interaction);
    const double speed = fabs(slip(motion->state));
    const bool strikes = speed >= BELL_REST_SPEED;
    if (strikes) {
        motion->clapper.strikes++;
        motion->clapper.last = (Strike){t + interaction, speed, stretch.side};
    }
    collide(p, motion, stretch.side, strikes && bounces ? p->bell.restitution : 0);
    if (!bounces) {
        motion->clapper.resting = stretch.side;
    }
    return interaction;
}

int bell_step_listing(const Pendulum *pendulum, Motion *motion, double t,
                      Strike strikes[BELL_STEP_EVENTS]) {
    Clapper *clapper = &motion->clapper;
    const int64_t earlier = clapper->strikes;
    double left = pendulum->dt;
    for (int event = 1; left > 0; event++) {
        if (!clapper->resting) {
            const double now = t + (pendulum->dt - left);
            left -= advance_free(pendulum, motion, now, left, event < BELL_STEP_EVENTS);
        } else if (event < BELL_STEP_EVENTS) {
            left -= advance_resting(pendulum, motion, left);
        } else {
            motion->heat += ride(pendulum, clapper->resting, &motion->state, left);
            left = 0;
        }
        if (clapper->strikes > earlier) {
            strikes[clapper->strikes - earlier - 1] = clapper->last;
        }
    }
    motion->state = bell_confined(&pendulum->bell, motion->state);
    return (int)(clapper->strikes - earlier);
}

void bell_step(const Pendulum *pendulum, Motion *motion, double t) {
    Strike strikes[BELL_STEP_EVENTS];
    bell_step_listing(pendulum, motion, t, strikes);
}

void bell_begin(const Pendulum *pendulum, Motion *motion, double t) {
    (void)t;
    const State s = motion->state;
    const int side = s.theta2 > s.theta1 ? 1 : -1;
    const bool on_limit = side * (s.theta2 - s.theta1) > pendulum->bell.limit - 1e-11;
    motion->clapper.resting = on_limit && slip(s) == 0 && presses(pendulum, side, s) ? side : 0;
}

State bell_confined(const Bell *bell, State state) {
    if (fabs(state.theta2 - state.theta1) > bell->limit) {
        state.theta2 = state.theta1 + copysign(bell->limit, state.theta2 - state.theta1);
    }
    return state;
}

Readings bell_read(const Pendulum *pendulum, const Motion *motion, double t) {
    (void)t;
    const State state = bell_confined(&pendulum->bell, motion->state);
    Joints accelerations = model_accelerations(&pendulum->model, state);
    if (motion->clapper.resting) {
        accelerations.upper = accelerations.lower = riding_acceleration(pendulum, state);
    }
    return forces_read(&pendulum->bodies, state, accelerations);
}

double bell_silent_hinge(const Bodies *b) {
    // D/(A + C) = E/(B + C), in which the squares of l1 cancel.
    const double bell = b->i1 + b->m1 * b->c1 * b->c1;
    const double clapper = b->i2 + b->m2 * b->c2 * b->c2;
    const double hinge = (b->m2 * b->c2 * bell - b->m1 * b->c1 * clapper) /
                         (b->m2 * (b->m1 * b->c1 * b->c2 + b->i2));
    return hinge > 0 && isfinite(hinge) ? hinge : NAN;
}
