// The Taylor series of two hinged bodies without a drive, written once over `Number`.
//
// Define these first: the type `Number`; number_of(double), number_add, number_subtract,
// number_multiply and number_divide; number_times and number_over, by a small whole number; and
// TAYLOR_ORDER, the most that a series holds. TAYLOR_UNROLL goes before each loop.
//
// Each body's direction is a unit vector, which makes the mass matrix constant, and a tension keeps
// it to its length. The vector is written in the body's own axes at the start of the step, so most
// leading coefficients vanish. An order then costs six convolutions and no sine, where the angles'
// equations take eleven. docs/physics.md derives it.
#pragma once

#include "physics/real.h"

#include <stdbool.h>

enum { TAYLOR_BODIES = 2 };

// One body's equation, divided by its own entry of the mass matrix (a or b of TwoLinkModel).
typedef struct {
    Number coupling;             // c over that entry
    Number gravity;              // 1/s²: d or e over it
    Number drags[TAYLOR_BODIES]; // 1/s: the torque of friction and gyro for a unit of each spin
} TaylorBody;

typedef struct {
    TaylorBody body[TAYLOR_BODIES];
    Number det; // of the mass matrix with the bodies in line, over a b
} TaylorModel;

typedef struct {
    Number sine, cosine; // of the angle
    Number spin;         // rad/s
} TaylorDirection;

// Coefficients of the powers of the time (s) into the step. With φ the angle turned since then:
typedef struct {
    Number across[TAYLOR_ORDER + 1]; // sin φ
    Number sag[TAYLOR_ORDER + 1];    // 1 − cos φ
} TaylorSeries;

// Series that only the recurrences need. Like a TaylorBody, they are over the body's inertia.
typedef struct {
    Number tension[TAYLOR_ORDER], spin[TAYLOR_ORDER], torque[TAYLOR_ORDER];
} TaylorForces;

// `sum` + Σ a[j] b[k − j], for j from `first` to `last`. The newest of `b` comes last, so that the
// rest need not wait for it.
REAL_INLINE Number taylor_add_products(Number sum, const Number *a, const Number *b, int k,
                                       int first, int last) {
    TAYLOR_UNROLL
    for (int j = last; j >= first; j--) {
        sum = number_add(sum, number_multiply(a[j], b[k - j]));
    }
    return sum;
}

REAL_INLINE Number taylor_products(const Number *a, const Number *b, int k, int first, int last) {
    if (last < first) {
        return number_of(0);
    }
    return taylor_add_products(number_multiply(a[last], b[k - last]), a, b, k, first, last - 1);
}

// Coefficient `k` of the sag, from 2 sag = across² + sag².
REAL_INLINE Number taylor_sag(const TaylorSeries *s, int k) {
    const int half = (k - 1) / 2;
    if (k % 2 == 1) {
        const Number across = taylor_products(s->across, s->across, k, 1, half);
        return k == 3 ? across : number_add(across, taylor_products(s->sag, s->sag, k, 2, half));
    }
    Number middle = number_multiply(s->across[k / 2], s->across[k / 2]);
    if (k > 2) {
        middle = number_add(middle, number_multiply(s->sag[k / 2], s->sag[k / 2]));
    }
    const Number sum = taylor_add_products(number_over(middle, 2), s->sag, s->sag, k, 2, half);
    return taylor_add_products(sum, s->across, s->across, k, 1, half);
}

// Coefficient `k` of the spins, from across′ = spin (1 − sag), and of the torques that they make.
REAL_INLINE void taylor_drag(const TaylorModel *model, const TaylorSeries *series,
                             TaylorForces *forces, int k) {
    TAYLOR_UNROLL
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        forces[i].spin[k] = taylor_add_products(number_times(series[i].across[k + 1], k + 1),
                                                series[i].sag, forces[i].spin, k, 2, k);
    }
    TAYLOR_UNROLL
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        const Number *drags = model->body[i].drags;
        forces[i].torque[k] = number_add(number_multiply(drags[0], forces[0].spin[k]),
                                         number_multiply(drags[1], forces[1].spin[k]));
    }
}

// Coefficient `k` of the force that holds a body back, across its first direction.
REAL_INLINE Number taylor_force_back(const TaylorBody *body, const TaylorDirection *start,
                                     const TaylorSeries *s, const TaylorForces *f, int k,
                                     bool with_drag) {
    const Number force = k == 0 ? number_multiply(body->gravity, start->sine)
                                : taylor_products(s->across, f->tension, k, 1, k);
    if (!with_drag) {
        return force;
    }
    return number_subtract(taylor_add_products(force, s->sag, f->torque, k, 2, k), f->torque[k]);
}

// Coefficient `k` of its tension, given that of its and the other's inward `acceleration`.
REAL_INLINE Number taylor_tension(const TaylorBody *body, const TaylorDirection *start,
                                  const TaylorSeries *s, const TaylorForces *f, int k,
                                  Number acceleration, bool with_drag) {
    if (k == 0) {
        return number_add(number_multiply(body->gravity, start->cosine), acceleration);
    }
    const Number tension =
        k == 1 ? acceleration
               : number_add(taylor_products(s->sag, f->tension, k, 2, k), acceleration);
    return with_drag ? number_subtract(tension, taylor_products(s->across, f->torque, k, 1, k))
                     : tension;
}

// Fills both `series` up to the power `order`, for a step from the two directions `start`. Pass a
// constant for `with_drag`, which says whether to heed the model's drags.
REAL_INLINE void taylor_expand(const TaylorModel *model, const TaylorDirection *start, int order,
                               bool with_drag, TaylorSeries *series) {
    const Number sine = number_subtract(number_multiply(start[0].sine, start[1].cosine),
                                        number_multiply(start[0].cosine, start[1].sine));
    const Number cosine = number_add(number_multiply(start[0].cosine, start[1].cosine),
                                     number_multiply(start[0].sine, start[1].sine));
    // How each body feels the other's acceleration: in the same axis, and in the other one.
    Number same[TAYLOR_BODIES];
    Number crossed[TAYLOR_BODIES];
    TAYLOR_UNROLL
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        same[i] = number_multiply(model->body[i].coupling, cosine);
        crossed[i] = number_multiply(model->body[i].coupling, sine);
        series[i].across[0] = number_of(0);
        series[i].across[1] = start[i].spin;
        series[i].sag[0] = number_of(0);
        series[i].sag[1] = number_of(0);
    }
    const Number inverse = number_divide(
        number_of(1), number_add(model->det, number_multiply(crossed[0], crossed[1])));
    crossed[0] = number_subtract(number_of(0), crossed[0]);

    TaylorForces forces[TAYLOR_BODIES];
    TAYLOR_UNROLL
    for (int k = 0; k + 2 <= order; k++) {
        const int derivative = (k + 1) * (k + 2); // the factor that a second derivative brings
        if (with_drag) {
            taylor_drag(model, series, forces, k);
        }
        const Number sag[TAYLOR_BODIES] = {taylor_sag(&series[0], k + 2),
                                           taylor_sag(&series[1], k + 2)};
        Number push[TAYLOR_BODIES];
        TAYLOR_UNROLL
        for (int i = 0; i < TAYLOR_BODIES; i++) {
            const Number back =
                taylor_force_back(&model->body[i], &start[i], &series[i], &forces[i], k, with_drag);
            push[i] = number_subtract(number_multiply(crossed[i], sag[1 - i]),
                                      number_over(back, derivative));
        }
        Number across[TAYLOR_BODIES];
        across[0] =
            number_multiply(number_subtract(push[0], number_multiply(same[0], push[1])), inverse);
        across[1] = number_subtract(push[1], number_multiply(same[1], across[0]));

        TAYLOR_UNROLL
        for (int i = 0; i < TAYLOR_BODIES; i++) {
            series[i].sag[k + 2] = sag[i];
            series[i].across[k + 2] = across[i];
            if (k + 2 < order) {
                const Number inward =
                    number_add(number_add(sag[i], number_multiply(same[i], sag[1 - i])),
                               number_multiply(crossed[i], across[1 - i]));
                forces[i].tension[k] =
                    taylor_tension(&model->body[i], &start[i], &series[i], &forces[i], k,
                                   number_times(inward, derivative), with_drag);
            }
        }
    }
}
