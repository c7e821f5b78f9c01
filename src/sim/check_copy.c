#include "sim/check_copy.h"

#include "physics/methods/method.h"
#include "physics/methods/precise/precise.h"

bool check_copy_can_be_precise(const Pendulum *pendulum, const State *state) {
    return precise_applies(pendulum) &&
           pendulum_auto_step(pendulum, state) >= PRECISE_SHORTEST_CHECKED_STEP;
}

Pendulum check_copy_halved(const Pendulum *pendulum, const State *state) {
    Pendulum copy = *pendulum;
    method_prepare(&copy, METHOD_RK4, 0.5 * copy.dt, state);
    return copy;
}

Pendulum check_copy_precise(const Pendulum *pendulum, const State *state, double tick) {
    Pendulum copy = *pendulum;
    method_prepare(&copy, METHOD_PRECISE, tick, state);
    copy.precise.is_second = pendulum->method == METHOD_PRECISE;
    return copy;
}
