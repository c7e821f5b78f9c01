#include "physics/modes.h"

#include "base/util.h"

static Mode mode_of(double omega_squared, double ratio) {
    return (Mode){sqrt(omega_squared), 2 * PI / sqrt(omega_squared), ratio};
}

Modes modes_of(const Model *model) {
    // det(K − ω² M) = 0. Of each pair of roots, the one that would cancel comes from their product.
    const Model m = *model;
    const double tilt = m.a * m.e - m.b * m.d;
    const double root = sqrt(tilt * tilt + 4 * m.c * m.c * m.d * m.e);
    const double sum = m.a * m.e + m.b * m.d + root;
    const double slow_ratio =
        tilt > 0 ? 2 * m.c * m.d / (root + tilt) : (root - tilt) / (2 * m.c * m.e);
    const Mode slow = mode_of(2 * m.d * m.e / sum, slow_ratio);
    const Mode fast = mode_of(sum / (2 * m.det), -m.d / (m.e * slow_ratio));
    return (Modes){{slow, fast}, 2 * PI * (slow.omega + fast.omega) * m.det / root};
}

static double stiffness(const Model *model, Mode mode) {
    return model->d + model->e * mode.ratio * mode.ratio;
}

double modes_energy(const Model *model, Mode mode, State s) {
    // The shapes are orthogonal under the stiffness matrix, so it projects onto each.
    const double lower = model->e * mode.ratio;
    const double place = model->d * wrapped(s.theta1) + lower * wrapped(s.theta2);
    const double pace = (model->d * s.omega1 + lower * s.omega2) / mode.omega;
    return 0.5 * (place * place + pace * pace) / stiffness(model, mode);
}

State modes_start(const Model *model, double share, double amplitude) {
    const Modes modes = modes_of(model);
    const double slow = sqrt((1 - share) / stiffness(model, modes.mode[0]));
    const double fast = sqrt(share / stiffness(model, modes.mode[1]));
    const double lower_slow = slow * modes.mode[0].ratio;
    const double lower_fast = fast * modes.mode[1].ratio;
    const double scale = amplitude / fmax(slow + fast, lower_slow - lower_fast);
    return (State){scale * (slow + fast), scale * (lower_slow + lower_fast)};
}
