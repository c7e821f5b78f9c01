#include "sim/mechanics/ring.h"

#include "physics/bell.h"

bool ring_advance(Run *run, void (*heard)(void *context, Strike strike), void *context) {
    const Pendulum *bell = &run->pendulums[ROLE_A];
    const double t = run->now.t;
    Motion replay = run->now.motions[ROLE_A];
    if (!run_advance(run, run->now.ticks + 1)) {
        return false;
    }
    // A motion remembers only its last strike, so a tick that has any is taken again.
    for (int step = 0; replay.clapper.strikes < run->now.motions[ROLE_A].clapper.strikes; step++) {
        Strike strikes[BELL_STEP_EVENTS];
        const int count = bell_step_listing(bell, &replay, t + step * bell->dt, strikes);
        for (int i = 0; i < count; i++) {
            heard(context, strikes[i]);
        }
    }
    return true;
}
