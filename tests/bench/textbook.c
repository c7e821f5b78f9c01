#include "bench/textbook.h"

#include <math.h>

// The closed form that textbooks print, with each repeated sine or cosine taken once.
static State slopes(const Bodies *b, State s) {
    const double fold = s.theta1 - s.theta2;
    const double sine = sin(fold);
    const double cosine = cos(fold);
    const double whirl1 = s.omega1 * s.omega1 * b->l1;
    const double whirl2 = s.omega2 * s.omega2 * b->l2;
    const double total = b->m1 + b->m2;
    const double below = b->m1 + total - b->m2 * cos(2 * fold);
    const double upper = -b->g * (b->m1 + total) * sin(s.theta1) -
                         b->m2 * b->g * sin(s.theta1 - 2 * s.theta2) -
                         2 * sine * b->m2 * (whirl2 + whirl1 * cosine);
    const double lower =
        2 * sine * (whirl1 * total + b->g * total * cos(s.theta1) + whirl2 * b->m2 * cosine);
    return (State){s.omega1, s.omega2, upper / (b->l1 * below), lower / (b->l2 * below)};
}

static State plus(State s, State slope, double dt) {
    return (State){s.theta1 + dt * slope.theta1, s.theta2 + dt * slope.theta2,
                   s.omega1 + dt * slope.omega1, s.omega2 + dt * slope.omega2};
}

State textbook_advance(const Bodies *bodies, State state, double dt, long steps) {
    for (long i = 0; i < steps; i++) {
        const State k1 = slopes(bodies, state);
        const State k2 = slopes(bodies, plus(state, k1, dt / 2));
        const State k3 = slopes(bodies, plus(state, k2, dt / 2));
        const State k4 = slopes(bodies, plus(state, k3, dt));
        state = plus(plus(plus(plus(state, k1, dt / 6), k2, dt / 3), k3, dt / 3), k4, dt / 6);
    }
    return state;
}
