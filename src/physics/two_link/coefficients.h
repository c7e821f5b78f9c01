// Two hinged bodies, reduced to the coefficients of their equations. The double pendulum, the
// simple one, the bell and the trebuchet all move by these.
#pragma once

// Which forces a step allows for. Each includes those before it, and gives a pendulum without its
// own the same bits.
typedef enum { TWO_LINK_UNCOUPLED, TWO_LINK_COUPLED, TWO_LINK_DRIVEN } TwoLinkForces;

typedef struct {
    double a, b, c;          // kg·m²: the mass matrix is [a, c cos Δ; c cos Δ, b]
    double d, e;             // J: the potential is d (1 − cos θ1) + e (1 − cos θ2)
    double det;              // a b − c², summed from positive terms so that nothing cancels
    double b1, b2, gyro;     // N·m·s: friction at the pivot and the elbow, and the coupling
    double moment1, moment2; // kg·m: d and e without g, on which a shaken pivot acts
} TwoLinkModel;
