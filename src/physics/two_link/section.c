#include "physics/two_link/section.h"

#include "base/util.h"
#include "physics/real.h"
#include "physics/two_link/model.h"

enum { HALVINGS = 60 };

// The angle within 0 to π that has this sin²(θ/2). Bisection on our own sine gives the same bits
// everywhere, as asin would not.
static double angle_with(double haversine) {
    if (!(haversine < 1)) {
        return PI;
    }
    double low = 0;
    double high = fmin(PI, PI * sqrt(haversine));
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = 0.5 * (low + high);
        const double sine = real_sincos(0.5 * middle).sine;
        if (sine * sine < haversine) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return high;
}

static double reach(const Pendulum *pendulum, double energy) {
    return angle_with(energy / fmax(energy, 2 * pendulum->constants.two_link.e));
}

// On the section the kinetic energy is p2² / 2b plus a positive multiple of ω1².
static double momentum_limit(const Pendulum *pendulum, double energy, double theta2) {
    const TwoLinkModel *model = &pendulum->constants.two_link;
    const double potential = two_link_energy(model, &(State){.q = {0, theta2}}).potential;
    return sqrt(fmax(0, 2 * model->b * (energy - potential)));
}

static double momentum(const Pendulum *pendulum, const State *state) {
    return two_link_momenta(&pendulum->constants.two_link, state).lower;
}

static State state_at(const Pendulum *pendulum, double energy, double theta2, double p2) {
    const TwoLinkModel *m = &pendulum->constants.two_link;
    const double limit = momentum_limit(pendulum, energy, theta2);
    const SinCos fold = real_sincos(theta2);
    const double c_sin = m->c * fold.sine;
    const double omega1 = sqrt((limit - p2) * (limit + p2) / (m->det + c_sin * c_sin));
    const double omega2 = (p2 - m->c * fold.cosine * omega1) / m->b;
    return (State){.q = {0, theta2}, .v = {omega1, omega2}};
}

// Straight: lifted to an angle or, past the energy of standing upright, thrown from hanging.
static State start_with(const Pendulum *pendulum, double energy) {
    const TwoLinkModel *m = &pendulum->constants.two_link;
    const double upright = 2 * (m->d + m->e);
    if (energy < upright) {
        const double angle = angle_with(energy / upright);
        return (State){.q = {angle, angle}};
    }
    const double spin = sqrt(2 * energy / (m->a + m->b + 2 * m->c));
    return (State){.v = {spin, spin}};
}

const struct SectionGeometry two_link_section = {
    .reach = reach,
    .momentum_limit = momentum_limit,
    .momentum = momentum,
    .state_at = state_at,
    .start_with = start_with,
};
