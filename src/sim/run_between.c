#include "sim/run_between.h"

#include "physics/methods/method.h"

#include <float.h>

// How far two ways of computing one time may differ, s.
static double rounding_of(double t) {
    return 4 * DBL_EPSILON * t;
}

int64_t run_between_tick_before(const Run *run, double t) {
    const int64_t nearest = run_tick_at(run, t);
    return run->origin + (double)nearest * run->tick > t + rounding_of(t) ? nearest - 1 : nearest;
}

static void step_to(const Pendulum *pendulum, const State *start, Motion *motion, double from,
                    double to) {
    // A role whose step is shorter than the tick may have whole ones to take first.
    while (to - from >= pendulum->dt - rounding_of(to)) {
        pendulum_step(pendulum, motion, from);
        from += pendulum->dt;
    }
    if (to - from > rounding_of(to)) {
        Pendulum shorter = *pendulum;
        const double share = method_row(pendulum->method)->step_share;
        method_prepare(&shorter, pendulum->method, (to - from) / share, start);
        pendulum_step(&shorter, motion, from);
    }
}

Moment run_between_moment(const Run *run, const Moment *origin, double t) {
    Moment moment = run->now;
    for (Role role = 0; role < run_shown_count(run); role++) {
        step_to(&run->pendulums[role], &origin->motions[role].state, &moment.motions[role],
                moment.t, t);
    }
    moment.t = t;
    return moment;
}
