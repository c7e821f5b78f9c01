#include "analysis/verdict.h"

#include <math.h>

double verdict_pace(const Model *model, State start) {
    const double energy = fabs(model->d) + model->e + model_energy_scale(model, start);
    return fmax(1, sqrt(energy / (model->a + model->b)));
}

// Regular neighbours part in proportion to time, which reads as ln(pace × t) / t.
double verdict_threshold(double pace, double duration) {
    return 3 * log(3 + pace * duration) / duration;
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"undecided", "regular", "chaotic"};
    return names[verdict];
}
