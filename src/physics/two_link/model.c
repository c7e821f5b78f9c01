#include "physics/two_link/model.h"

#include "physics/two_link/equations.h"

TwoLinkModel two_link_model(const Bodies *bodies) {
    const Body *upper = &bodies->body[0];
    const Body *lower = &bodies->body[1];
    const double upper_inertia = body_joint_inertia(upper);
    const double lower_inertia = body_joint_inertia(lower);
    const double carried_inertia = lower->mass * upper->length * upper->length;
    return (TwoLinkModel){
        .a = upper_inertia + carried_inertia,
        .b = lower_inertia,
        .c = lower->mass * upper->length * lower->centre,
        .d = bodies->g * (upper->mass * upper->centre + lower->mass * upper->length),
        .e = bodies->g * lower->mass * lower->centre,
        .det = upper_inertia * lower_inertia + carried_inertia * lower->inertia,
        .b1 = bodies->friction1,
        .b2 = bodies->friction2,
        .gyro = bodies->gyro,
        .moment1 = upper->mass * upper->centre + lower->mass * upper->length,
        .moment2 = lower->mass * lower->centre,
    };
}

bool two_link_has_coupling(const TwoLinkModel *model) {
    return model->b1 != 0 || model->b2 != 0 || model->gyro != 0;
}

Energy two_link_energy(const TwoLinkModel *model, const State *state) {
    const double omega1 = state->v[0];
    const double omega2 = state->v[1];
    // Half angles: 1 − cos θ itself would lose every digit of a tiny swing.
    const SinCos upper = real_sincos(0.5 * state->q[0]);
    const SinCos lower = real_sincos(0.5 * state->q[1]);
    const double sin_half_fold = upper.sine * lower.cosine - upper.cosine * lower.sine;
    const double cos_fold = 1 - 2 * sin_half_fold * sin_half_fold;
    return (Energy){
        .kinetic = 0.5 * (model->a * omega1 * omega1 + model->b * omega2 * omega2) +
                   model->c * cos_fold * omega1 * omega2,
        .potential = 2 * (model->d * upper.sine * upper.sine + model->e * lower.sine * lower.sine),
    };
}

LinkPair two_link_accelerations(const TwoLinkModel *model, const State *state) {
    const RealModel m = equations_model(model);
    const RealRates rates = equations_rates(&m, equations_state(state), 0, TWO_LINK_COUPLED);
    return (LinkPair){rates.alpha1, rates.alpha2};
}

LinkPair two_link_momenta(const TwoLinkModel *model, const State *state) {
    const double cross = model->c * real_sincos(state->q[0] - state->q[1]).cosine;
    return (LinkPair){model->a * state->v[0] + cross * state->v[1],
                      model->b * state->v[1] + cross * state->v[0]};
}

double two_link_rk4(const TwoLinkModel *model, State *state, double dt) {
    const RealModel m = equations_model(model);
    RealState s = equations_state(state);
    const RealFlow flow = two_link_has_coupling(model)
                              ? equations_rk4(&m, &s, 0, dt, TWO_LINK_COUPLED)
                              : equations_rk4(&m, &s, 0, dt, TWO_LINK_UNCOUPLED);
    state->q[0] = s.theta1;
    state->q[1] = s.theta2;
    state->v[0] = s.omega1;
    state->v[1] = s.omega2;
    return flow.heat;
}
