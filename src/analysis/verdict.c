#include "analysis/verdict.h"

#include <math.h>

double verdict_pace(const Pendulum *pendulum, const State *start) {
    const double energy = pendulum->scales.potential + pendulum_energy_scale(pendulum, start);
    return fmax(1, sqrt(energy / pendulum->scales.inertia));
}

// Regular neighbours part in proportion to time, which reads as ln(pace × t) / t.
double verdict_threshold(double pace, double duration) {
    return 3 * log(3 + pace * duration) / duration;
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {[VERDICT_UNDECIDED] = "undecided",
                                        [VERDICT_REGULAR] = "regular",
                                        [VERDICT_CHAOTIC] = "chaotic"};
    return names[verdict];
}
