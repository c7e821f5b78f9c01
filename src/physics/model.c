#include "physics/model.h"

#include "base/util.h"
#include "physics/equations.h"

Model model_of(const Bodies *bodies) {
    const Bodies b = *bodies;
    const double upper = b.i1 + b.m1 * b.c1 * b.c1;
    const double carried = b.m2 * b.l1 * b.l1;
    const double lower = b.i2 + b.m2 * b.c2 * b.c2;
    return (Model){
        .a = upper + carried,
        .b = lower,
        .c = b.m2 * b.l1 * b.c2,
        .d = b.g * (b.m1 * b.c1 + b.m2 * b.l1),
        .e = b.g * b.m2 * b.c2,
        .det = upper * lower + carried * b.i2,
        .b1 = b.friction1,
        .b2 = b.friction2,
        .gyro = b.gyro,
    };
}

bool model_has_coupling(const Model *model) {
    return model->b1 != 0 || model->b2 != 0 || model->gyro != 0;
}

Energy model_energy(const Model *model, State s) {
    // Half angles: 1 − cos θ itself would lose every digit of a tiny swing.
    const SinCos upper = real_sincos(0.5 * s.theta1);
    const SinCos lower = real_sincos(0.5 * s.theta2);
    const double half_fold = upper.sine * lower.cosine - upper.cosine * lower.sine;
    const double cos_fold = 1 - 2 * half_fold * half_fold;
    return (Energy){
        .kinetic = 0.5 * (model->a * s.omega1 * s.omega1 + model->b * s.omega2 * s.omega2) +
                   model->c * cos_fold * s.omega1 * s.omega2,
        .potential = 2 * (model->d * upper.sine * upper.sine + model->e * lower.sine * lower.sine),
    };
}

double model_energy_scale(const Model *model, State state) {
    const Energy energy = model_energy(model, state);
    const double above = energy.kinetic + energy.potential - fmin(0, 2 * model->d);
    // The floor hides the rounding of a pendulum that rests at 360°, or on a negative potential.
    const double floor = (model->d < 0 ? 1e-7 : 1e-14) * (fabs(model->d) + model->e);
    return fmax(above, fmax(floor, 1e-200));
}

Joints model_accelerations(const Model *model, State state) {
    const RealModel m = equations_model(model);
    const RealRates rates = equations_rates(&m, equations_state(state), true);
    return (Joints){rates.alpha1, rates.alpha2};
}

Joints model_momenta(const Model *model, State s) {
    const double cross = model->c * real_sincos(s.theta1 - s.theta2).cosine;
    return (Joints){model->a * s.omega1 + cross * s.omega2, model->b * s.omega2 + cross * s.omega1};
}

double model_auto_step(const Model *model, State state) {
    const Model m = *model;
    const double inertia = m.a + m.b + 2 * fabs(m.c);
    const double fold = sqrt(2 * model_energy_scale(model, state) * inertia * m.a * m.b) / m.det;
    const double swing = 2 * sqrt((m.b * fabs(m.d) + m.a * m.e) / m.det);
    const double drag = (m.b1 * m.b + m.b2 * inertia) / m.det + 2 * fabs(m.gyro) / sqrt(m.det);
    double dt = 1e-3;
    while (dt * (fold + swing + drag) > 0.05 && dt > 1e-30) {
        dt *= 0.5;
    }
    return dt;
}

double state_separation(State a, State b) {
    const double gaps[] = {wrapped(a.theta1 - b.theta1), wrapped(a.theta2 - b.theta2),
                           a.omega1 - b.omega1, a.omega2 - b.omega2};
    return sqrt(gaps[0] * gaps[0] + gaps[1] * gaps[1] + gaps[2] * gaps[2] + gaps[3] * gaps[3]);
}

bool state_parted(State a, State b) {
    return fabs(wrapped(a.theta1 - b.theta1)) >= radians(1) ||
           fabs(wrapped(a.theta2 - b.theta2)) >= radians(1);
}

State state_between(State from, State to, double span, double fraction) {
    const Cubic upper =
        cubic_between(from.theta1, from.omega1, to.theta1, to.omega1, span, fraction);
    const Cubic lower =
        cubic_between(from.theta2, from.omega2, to.theta2, to.omega2, span, fraction);
    return (State){upper.value, lower.value, upper.slope, lower.slope};
}
