#include "physics/methods/taylor/engine.h"

#include "physics/real_functions.h"
#include "physics/two_link/model.h"

_Static_assert((int)TAYLOR_LANE_ORDER <= (int)ROOTS_MAX_DEGREE, "a Polynomial holds a series");

// RK4's error grows as the fourth power of its step. The share is fitted; see docs/physics.md.
#define TOLERANCE_SHARE 5e-5
// rad. Below the first, rounding is the larger error.
#define LEAST_TOLERANCE 1e-18
#define MOST_TOLERANCE 1e-10

double taylor_tolerance(const Pendulum *pendulum, const State *start) {
    const double energy = pendulum->scales.potential + pendulum_energy_scale(pendulum, start);
    const double turn_squared = energy / pendulum->scales.inertia * pendulum->dt * pendulum->dt;
    return clamp(TOLERANCE_SHARE * turn_squared * turn_squared, LEAST_TOLERANCE, MOST_TOLERANCE);
}

void taylor_init(TaylorLanes *lanes, const Pendulum *pendulum) {
    *lanes = (TaylorLanes){.with_drag = two_link_has_coupling(&pendulum->constants.two_link)};
    const State any = {0};
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        taylor_load(lanes, lane, pendulum, &any, 0, MOST_TOLERANCE);
        taylor_idle(lanes, lane);
    }
}

// Short enough for the quickest small motion, which a lane at rest shows nothing of though the
// other of its pair may make it.
static double longest_step(const TwoLinkModel *m) {
    const double swing = sqrt((m->b * fabs(m->d) + m->a * m->e) / m->det);
    const double drag = (m->b1 * m->b + m->b2 * (m->a + m->b + 2 * fabs(m->c))) / m->det +
                        fabs(m->gyro) / sqrt(m->det);
    return 2 / (swing + drag + 1e-6);
}

// A start at whole turns comes from degrees, and is exactly at the bottom.
static SinCos direction_of(double angle) {
    return real_sincos(clamp(angle - radians(360 * nearbyint(angle / (2 * PI))), -PI, PI));
}

// At rest with each body hanging or upright, as nearly as radians can say it.
static bool is_balanced(const State *start) {
    for (int i = 0; i < TAYLOR_LANE_BODIES; i++) {
        if (start->v[i] != 0 || start->q[i] != radians(180 * nearbyint(start->q[i] / PI))) {
            return false;
        }
    }
    return true;
}

void taylor_load(TaylorLanes *lanes, int lane, const Pendulum *pendulum, const State *start,
                 double duration, double tolerance) {
    // The rounding of π would topple a balance, which the live pendulum keeps.
    const bool balanced = is_balanced(start);
    const TwoLinkModel *m = &pendulum->constants.two_link;
    const double inertias[TAYLOR_LANE_BODIES] = {m->a, m->b};
    const double gravities[TAYLOR_LANE_BODIES] = {m->d, m->e};
    const double drags[TAYLOR_LANE_BODIES][TAYLOR_LANE_BODIES] = {
        {-(m->b1 + m->b2), m->b2 + m->gyro}, {m->b2 - m->gyro, -m->b2}};
    for (int i = 0; i < TAYLOR_LANE_BODIES; i++) {
        TaylorLaneBody *body = &lanes->body[i];
        const SinCos direction = direction_of(start->q[i]);
        body->coupling[lane] = m->c / inertias[i];
        body->gravity[lane] = gravities[i] / inertias[i];
        body->drags[0][lane] = drags[i][0] / inertias[i];
        body->drags[1][lane] = drags[i][1] / inertias[i];
        body->sine[lane] = balanced ? 0 : direction.sine;
        body->cosine[lane] = direction.cosine;
        body->spin[lane] = start->v[i];
    }
    lanes->det[lane] = m->det / (m->a * m->b);
    lanes->tolerance[lane] = tolerance;
    lanes->longest[lane] = longest_step(m);
    lanes->left[lane] = duration;
    lanes->due[lane] = 0;
}

void taylor_idle(TaylorLanes *lanes, int lane) {
    // A state that is clear of every event.
    for (int i = 0; i < TAYLOR_LANE_BODIES; i++) {
        lanes->body[i].sine[lane] = 1;
        lanes->body[i].cosine[lane] = 0;
        lanes->body[i].spin[lane] = 1;
    }
    lanes->left[lane] = 0;
    lanes->due[lane] = -1;
}

int taylor_advance(TaylorLanes *lanes, Simd simd, int count, int most) {
    static TaylorKernel *const kernels[SIMD_COUNT] = {[SIMD_SCALAR] = taylor_kernel_scalar,
                                                      [SIMD_SSE2] = taylor_kernel_sse2,
                                                      [SIMD_AVX2] = taylor_kernel_avx2,
                                                      [SIMD_AVX512] = taylor_kernel_avx512};
    return kernels[simd](lanes, count, most);
}

State taylor_state(const TaylorLanes *lanes, int lane) {
    State state = {0};
    for (int i = 0; i < TAYLOR_LANE_BODIES; i++) {
        const TaylorLaneBody *body = &lanes->body[i];
        state.q[i] = real_angle(body->sine[lane], body->cosine[lane]);
        state.v[i] = body->spin[lane];
    }
    return state;
}

State taylor_gap(const TaylorLanes *lanes, int lane) {
    State gap = {0};
    for (int i = 0; i < TAYLOR_LANE_BODIES; i++) {
        const TaylorLaneBody *body = &lanes->body[i];
        gap.q[i] =
            body->sine[lane + 1] * body->cosine[lane] - body->cosine[lane + 1] * body->sine[lane];
        gap.v[i] = body->spin[lane + 1] - body->spin[lane];
    }
    return gap;
}

void taylor_set_gap(TaylorLanes *lanes, int lane, const State *gap) {
    for (int i = 0; i < TAYLOR_LANE_BODIES; i++) {
        TaylorLaneBody *body = &lanes->body[i];
        const double along = 1 - 0.5 * gap->q[i] * gap->q[i];
        body->sine[lane + 1] = body->sine[lane] * along + body->cosine[lane] * gap->q[i];
        body->cosine[lane + 1] = body->cosine[lane] * along - body->sine[lane] * gap->q[i];
        body->spin[lane + 1] = body->spin[lane] + gap->v[i];
    }
}

// The sine of the angle turned, over the share of the last step.
static Polynomial across_of(const TaylorLanes *lanes, int lane, int body) {
    Polynomial p = {.degree = TAYLOR_LANE_ORDER};
    double power = 1;
    for (int k = 1; k <= TAYLOR_LANE_ORDER; k++) {
        power *= lanes->step[lane];
        p.coefficients[k] = lanes->body[body].across[k][lane] * power;
    }
    return p;
}

Roots taylor_events(const TaylorLanes *lanes, int lane, int body, double from) {
    const TaylorLaneBody *own = &lanes->body[body];
    if (own->alerts[lane] >> 63U == 0) {
        return (Roots){0};
    }
    Polynomial p = across_of(lanes, lane, body);
    if (own->watch == TAYLOR_WATCH_TURNING) {
        p.degree--;
        for (int k = 0; k <= p.degree; k++) {
            p.coefficients[k] = (k + 1) * p.coefficients[k + 1];
        }
        return polynomial_roots(&p, from, own->spin[lane]);
    }
    // It is vertical once it has turned by as much as it leant at first.
    const double side = own->watch == TAYLOR_WATCH_TOP ? -1 : 1;
    p.coefficients[0] = side * own->sine_before[lane];
    return polynomial_roots(&p, from, side * own->sine[lane]);
}

State taylor_state_within(const TaylorLanes *lanes, int lane, double share) {
    State state = {0};
    for (int i = 0; i < TAYLOR_LANE_BODIES; i++) {
        const double sine = lanes->body[i].sine_before[lane];
        const double cosine = lanes->body[i].cosine_before[lane];
        const Polynomial p = across_of(lanes, lane, i);
        const double across = polynomial_value(&p, share);
        const double along = sqrt(1 - across * across);
        state.q[i] = real_angle(sine * along + cosine * across, cosine * along - sine * across);
        state.v[i] = polynomial_slope(&p, share) / (lanes->step[lane] * along);
    }
    return state;
}
