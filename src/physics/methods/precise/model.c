#include "physics/methods/precise/model.h"

#include "physics/methods/precise/arithmetic.h"

#include <math.h>

#define COST_OF_AUTO_STEP 8 // typical of the Taylor steps in that time, over one step of RK4

static const Number degree = {0x1.1df46a2529d39p-6, 0x1.5c1d8becdd291p-62}; // rad

static Number product_of(Number a, Number b, Number c) {
    return number_multiply(number_multiply(a, b), c);
}

// 1 − x²/(n (n + 1)) (1 − x²/((n + 2)(n + 3)) (…)): cos x from n = 1, and sin x / x from n = 2.
static Number alternating_series(Number square, int first) {
    enum { TERMS = 15 }; // enough for |x| ≤ π/4
    Number sum = number_of(1);
    for (int n = first + 2 * (TERMS - 1); n >= first; n -= 2) {
        sum = number_subtract(number_of(1), number_over(number_multiply(square, sum), n * (n + 1)));
    }
    return number_tidy(sum);
}

// `angle` is in degrees, from which right angles come off without error.
static PreciseDirection direction_of(Number angle, Number spin) {
    const double quarters = floor(angle.high / 90 + 0.5);
    const Number rest = number_tidy(number_subtract(angle, number_product(quarters, 90)));
    const Number x = number_tidy(number_multiply(rest, degree));
    const Number square = number_multiply(x, x);
    PreciseDirection direction = {number_tidy(number_multiply(x, alternating_series(square, 2))),
                                  alternating_series(square, 1), number_tidy(spin)};
    const int turns = (int)(quarters - 4 * floor(quarters / 4));
    for (int i = 0; i < turns; i++) {
        const Number sine = direction.sine;
        direction.sine = direction.cosine;
        direction.cosine = number_negative(sine);
    }
    return direction;
}

PreciseDirection precise_direction(double angle, double spin) {
    return direction_of(number_divide(number_of(angle), degree), number_of(spin));
}

static Number joint_inertia(const PreciseBodyValues *body) {
    return number_add(body->inertia, product_of(body->mass, body->centre, body->centre));
}

// The second body is uncoupled, and stays at rest.
static void take_one_body(PreciseModel *model, const PreciseValues *values) {
    const PreciseBodyValues *body = &values->body[0];
    const Number a = joint_inertia(body);
    model->body[0].gravity = number_divide(product_of(values->g, body->mass, body->centre), a);
    model->body[0].drags[0] = number_divide(number_negative(values->friction1), a);
    model->det = number_of(1);
}

// The letters are those of TwoLinkModel.
static void take_two_bodies(PreciseModel *model, const PreciseValues *values) {
    const PreciseBodyValues *upper = &values->body[0];
    const PreciseBodyValues *lower = &values->body[1];
    const Number carried = product_of(lower->mass, upper->length, upper->length);
    const Number a = number_add(joint_inertia(upper), carried);
    const Number b = joint_inertia(lower);
    const Number c = product_of(lower->mass, upper->length, lower->centre);
    const Number d = number_add(product_of(values->g, upper->mass, upper->centre),
                                product_of(values->g, lower->mass, upper->length));
    const Number e = product_of(values->g, lower->mass, lower->centre);
    const Number det = number_add(number_multiply(joint_inertia(upper), b),
                                  number_multiply(carried, lower->inertia));
    const Number elbow = values->friction2;

    model->body[0].coupling = number_divide(c, a);
    model->body[0].gravity = number_divide(d, a);
    model->body[0].drags[0] =
        number_divide(number_negative(number_add(values->friction1, elbow)), a);
    model->body[0].drags[1] = number_divide(number_add(elbow, values->gyro), a);
    model->body[1].coupling = number_divide(c, b);
    model->body[1].gravity = number_divide(e, b);
    model->body[1].drags[0] = number_divide(number_subtract(elbow, values->gyro), b);
    model->body[1].drags[1] = number_divide(number_negative(elbow), b);
    model->det = number_divide(det, number_multiply(a, b));
}

static void take_constants(Pendulum *pendulum, const PreciseValues *values) {
    pendulum->precise.dt = values->dt;
    if (pendulum->bodies.count == 1) {
        take_one_body(&pendulum->precise, values);
    } else {
        take_two_bodies(&pendulum->precise, values);
    }
}

// A step must also follow a disturbance that is still too small to show in its error, s.
static double longest_step(const TwoLinkModel *m) {
    const double swing = sqrt((m->b * fabs(m->d) + m->a * fabs(m->e)) / m->det);
    const double drag = (m->b1 * m->b + m->b2 * (m->a + m->b + 2 * fabs(m->c))) / m->det +
                        fabs(m->gyro) / sqrt(m->det);
    return 0.8 / fmax(1, swing + drag);
}

void precise_prepare(Pendulum *pendulum, const State *start) {
    const Bodies *bodies = &pendulum->bodies;
    PreciseValues values = {.g = number_of(bodies->g),
                            .friction1 = number_of(bodies->friction1),
                            .friction2 = number_of(bodies->friction2),
                            .gyro = number_of(bodies->gyro),
                            .dt = number_of(pendulum->dt)};
    const double auto_steps = pendulum->dt / pendulum_auto_step(pendulum, start);
    pendulum->precise = (PreciseModel){.friction1 = bodies->friction1,
                                       .friction2 = bodies->friction2,
                                       .longest = longest_step(&pendulum->constants.two_link),
                                       .cost = 1 + COST_OF_AUTO_STEP * auto_steps};
    for (int i = 0; i < PRECISE_BODIES; i++) {
        const Body *body = &bodies->body[i];
        values.body[i] = (PreciseBodyValues){.mass = number_of(body->mass),
                                             .length = number_of(body->length),
                                             .centre = number_of(body->centre),
                                             .inertia = number_of(body->inertia)};
        pendulum->precise.body[i] =
            (PreciseBody){.start = precise_direction(start->q[i], start->v[i]),
                          .start_angle = start->q[i],
                          .start_spin = start->v[i]};
    }
    take_constants(pendulum, &values);
}

void precise_refine(Pendulum *pendulum, const PreciseValues *values) {
    take_constants(pendulum, values);
    for (int i = 0; i < PRECISE_BODIES && i < pendulum->bodies.count; i++) {
        const PreciseBodyValues *body = &values->body[i];
        pendulum->precise.body[i].start =
            direction_of(body->angle, number_multiply(body->spin, degree));
    }
}
