// The number type of the equations, with its sine and cosine.
//
// `Real` is a double, or a vector of them if REAL_LANES is defined before this header. Only
// exactly rounded operations are used, so every lane of every build gives the same bits.
#pragma once

#include <float.h>
#include <stdint.h>

_Static_assert(FLT_EVAL_METHOD != 2, "extra digits change the motion: use -msse2 -mfpmath=sse");

#ifdef REAL_LANES
typedef double Real __attribute__((vector_size(8 * REAL_LANES)));
typedef uint64_t RealBits __attribute__((vector_size(8 * REAL_LANES)));
#else
typedef double Real;
typedef uint64_t RealBits;
#endif

#define REAL_INLINE static inline __attribute__((always_inline))

typedef union {
    Real value;
    RealBits bits;
} RealView;

typedef struct {
    Real sine, cosine;
} SinCos;

// `value` in every lane.
REAL_INLINE Real real_all(double value) {
    return value - (Real){0};
}

// Six times the mean slope of an RK4 step, from those of its stages.
REAL_INLINE Real real_weighted(Real k1, Real k2, Real k3, Real k4) {
    return (k1 + k4) + 2.0 * (k2 + k3);
}

// Good to one unit in the last place of 1 for |x| up to 1e6, and beyond that to the spacing of x.
REAL_INLINE SinCos real_sincos(Real x) {
    // Take off the nearest multiple of π/2. Adding 1.5 × 2^52 rounds, and leaves the multiple in
    // the low bits. The first part of π/2 has 33 bits, so its product is exact.
    const RealView shifted = {x * 0x1.45f306dc9c883p-1 + 0x1.8p52};
    const Real quarters = shifted.value - 0x1.8p52;
    const Real r = (x - quarters * 0x1.921fb544p0) - quarters * 0x1.0b4611a626331p-34;

    // Polynomials through the Chebyshev nodes of |r| ≤ π/4, in pairs that compute in parallel.
    const Real z = r * r;
    const Real zz = z * z;
    const Real odd = (-0.16666666666666666 + z * 0.008333333333330946) +
                     zz * ((-0.0001984126983675497 + z * 2.755731610068303e-06) +
                           zz * (-2.5051131455427946e-08 + z * 1.591810123027412e-10));
    const Real even = (0.041666666666666664 + z * -0.0013888888888887395) +
                      zz * ((2.4801587298763433e-05 + z * -2.7557317270560326e-07) +
                            zz * (2.0876146024689747e-09 + z * -1.1382614868556325e-11));
    RealView sine = {r + (r * z) * odd};
    RealView cosine = {1.0 + (zz * even - 0.5 * z)};

    // Odd quarters swap the two; the next bit gives the signs.
    const RealBits swap = (sine.bits ^ cosine.bits) & -(shifted.bits & 1U);
    const RealBits quadrant = shifted.bits << 62U;
    const uint64_t sign = UINT64_C(1) << 63U;
    sine.bits ^= swap ^ (quadrant & sign);
    cosine.bits ^= swap ^ ((quadrant + (sign >> 1U)) & sign);
    return (SinCos){sine.value, cosine.value};
}
