// The Taylor series of two hinged bodies without a drive, written once over `Number`.
//
// Define these first: the type `Number`; number_of(double), number_add, number_subtract,
// number_multiply and number_divide; number_times and number_over, by a small whole number; and
// TAYLOR_ORDER, the highest power. TAYLOR_UNROLL goes before the loops that may be unrolled.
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

// One body's step. The arrays hold coefficients of the powers of the time (s) into it.
typedef struct {
    Number across[TAYLOR_ORDER + 1]; // the sine of the angle turned
    Number sag[TAYLOR_ORDER + 1];    // 1 − its cosine, from the power 2 on
    // The rest serve the recurrences. As in a TaylorBody, forces are over the body's inertia.
    Number tension[TAYLOR_ORDER - 1];
    Number same, crossed; // how it feels the other's acceleration in the same axis, and the other
} TaylorSeries;

typedef struct {
    TaylorSeries body[TAYLOR_BODIES];
    Number inverse; // of the mass matrix's determinant, times a b
    // Only with drag.
    Number spin[TAYLOR_BODIES][TAYLOR_ORDER - 1], torque[TAYLOR_BODIES][TAYLOR_ORDER - 1];
} TaylorStep;

// One coefficient of each product of a body's series.
typedef struct {
    Number sag;    // (across² + sag²) / 2, which is the sag itself
    Number back;   // of the forces across its first direction
    Number inward; // and along it, apart from the newest tension
} TaylorProducts;

// Zero. A compiler may skip adding this one, but not +0.
REAL_INLINE Number taylor_nothing(void) {
    return number_of(-0.0);
}

REAL_INLINE Number taylor_add_product(Number sum, Number a, Number b) {
    return number_add(sum, number_multiply(a, b));
}

REAL_INLINE Number taylor_add_pair(Number sum, Number a, Number b, Number c, Number d) {
    return number_add(sum, number_add(number_multiply(a, b), number_multiply(c, d)));
}

// Coefficient `k` of the tension's parts, and `k` + 2 of the sag, are summed from both ends at
// once, so that each number fetched serves twice. This adds the terms `j` from either end.
REAL_INLINE void taylor_add_ends(const TaylorSeries *s, int k, int j, TaylorProducts *p) {
    const int far = k + 2 - j;
    const Number *tension = s->tension;
    p->sag = taylor_add_pair(p->sag, s->across[j], s->across[far], s->sag[j], s->sag[far]);
    p->back =
        taylor_add_pair(p->back, s->across[j], tension[k - j], s->across[far], tension[j - 2]);
    p->inward = taylor_add_pair(p->inward, s->sag[j], tension[k - j], s->sag[far], tension[j - 2]);
}

// The terms that have no such partner.
REAL_INLINE TaylorProducts taylor_unpaired_products(const TaylorSeries *s, int k) {
    TaylorProducts p = {number_multiply(s->across[1], s->across[k + 1]),
                        number_multiply(s->across[1], s->tension[k - 1]), taylor_nothing()};
    if (k % 2 == 0) {
        const int j = k / 2 + 1;
        const Number square = number_multiply(s->across[j], s->across[j]);
        p.sag = number_add(p.sag, number_over(taylor_add_product(square, s->sag[j], s->sag[j]), 2));
        p.back = taylor_add_product(p.back, s->across[j], s->tension[j - 2]);
        p.inward = number_multiply(s->sag[j], s->tension[j - 2]);
    }
    return p;
}

// All the terms for `k` = 0, where gravity comes in.
REAL_INLINE TaylorProducts taylor_first_products(const TaylorBody *body,
                                                 const TaylorDirection *start) {
    return (TaylorProducts){number_over(number_multiply(start->spin, start->spin), 2),
                            number_multiply(body->gravity, start->sine),
                            number_multiply(body->gravity, start->cosine)};
}

// Finds coefficient `k` of the spins, from across′ = spin (1 − sag), and of the torques that they
// make. Adds those to the `products`.
REAL_INLINE void taylor_add_drag(const TaylorModel *model, TaylorStep *step, int k,
                                 TaylorProducts *products) {
    TAYLOR_UNROLL
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        const TaylorSeries *s = &step->body[i];
        const Number *torque = step->torque[i];
        Number spin = taylor_nothing();
        Number back = taylor_nothing();
        Number outward = taylor_nothing();
        TAYLOR_UNROLL
        for (int j = k; j >= 2; j--) {
            spin = taylor_add_product(spin, s->sag[j], step->spin[i][k - j]);
            back = taylor_add_product(back, s->sag[j], torque[k - j]);
            outward = taylor_add_product(outward, s->across[j], torque[k - j]);
        }
        if (k > 0) {
            outward = taylor_add_product(outward, s->across[1], torque[k - 1]);
        }
        step->spin[i][k] = number_add(spin, number_times(s->across[k + 1], k + 1));
        products[i].back = number_add(products[i].back, back);
        products[i].inward = number_subtract(products[i].inward, outward);
    }
    TAYLOR_UNROLL
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        const Number *drags = model->body[i].drags;
        step->torque[i][k] = taylor_add_product(number_multiply(drags[0], step->spin[0][k]),
                                                drags[1], step->spin[1][k]);
        products[i].back = number_subtract(products[i].back, step->torque[i][k]);
    }
}

// Finds the coefficients that follow from the products `p` of order `k`.
REAL_INLINE void taylor_solve(const TaylorModel *model, TaylorStep *step, int k, bool with_drag,
                              TaylorProducts *p) {
    if (with_drag) {
        taylor_add_drag(model, step, k, p);
    }
    const int derivative = (k + 1) * (k + 2); // the factor that a second derivative brings
    TaylorSeries *body = step->body;
    Number push[TAYLOR_BODIES];
    TAYLOR_UNROLL
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        push[i] = number_subtract(number_multiply(body[i].crossed, p[1 - i].sag),
                                  number_over(p[i].back, derivative));
    }
    Number across[TAYLOR_BODIES];
    across[0] = number_multiply(number_subtract(push[0], number_multiply(body[0].same, push[1])),
                                step->inverse);
    across[1] = number_subtract(push[1], number_multiply(body[1].same, across[0]));

    TAYLOR_UNROLL
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        body[i].across[k + 2] = across[i];
        body[i].sag[k + 2] = p[i].sag;
        if (k + 2 < TAYLOR_ORDER) {
            const Number own = taylor_add_product(p[i].sag, body[i].same, p[1 - i].sag);
            const Number inward = taylor_add_product(own, body[i].crossed, across[1 - i]);
            body[i].tension[k] = number_add(p[i].inward, number_times(inward, derivative));
        }
    }
}

// Finds the powers up to 2, for a step from the two directions `start`. Pass a constant for
// `with_drag`, which says whether to heed the model's drags.
REAL_INLINE void taylor_begin(const TaylorModel *model, const TaylorDirection *start,
                              bool with_drag, TaylorStep *step) {
    const Number sine = number_subtract(number_multiply(start[0].sine, start[1].cosine),
                                        number_multiply(start[0].cosine, start[1].sine));
    const Number cosine = taylor_add_product(number_multiply(start[0].cosine, start[1].cosine),
                                             start[0].sine, start[1].sine);
    TaylorSeries *body = step->body;
    TaylorProducts p[TAYLOR_BODIES];
    TAYLOR_UNROLL
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        body[i].same = number_multiply(model->body[i].coupling, cosine);
        body[i].crossed = number_multiply(model->body[i].coupling, sine);
        body[i].across[0] = number_of(0);
        body[i].across[1] = start[i].spin;
        p[i] = taylor_first_products(&model->body[i], &start[i]);
    }
    step->inverse = number_divide(number_of(1),
                                  taylor_add_product(model->det, body[0].crossed, body[1].crossed));
    body[0].crossed = number_subtract(number_of(0), body[0].crossed);
    taylor_solve(model, step, 0, with_drag, p);
}

// Finds the next `power`, from 3 to TAYLOR_ORDER.
REAL_INLINE void taylor_continue(const TaylorModel *model, int power, bool with_drag,
                                 TaylorStep *step) {
    const int k = power - 2;
    TaylorProducts p[TAYLOR_BODIES] = {taylor_unpaired_products(&step->body[0], k),
                                       taylor_unpaired_products(&step->body[1], k)};
    // Not unrolled: compilers then fetch each number twice, and memory sets the pace.
#pragma GCC unroll 1
    for (int j = 2; 2 * j < power; j++) {
        taylor_add_ends(&step->body[0], k, j, &p[0]);
        taylor_add_ends(&step->body[1], k, j, &p[1]);
    }
    taylor_solve(model, step, k, with_drag, p);
}
