#include "analysis/fourier.h"

#include "base/memory.h"
#include "base/util.h"
#include "physics/real.h"

#include <stdlib.h>

typedef struct {
    double re, im;
} Complex;

// Neighbouring values are taken as one complex number, which halves the work.
static Complex pair_at(const double *values, size_t index) {
    return (Complex){values[2 * index], values[2 * index + 1]};
}

static void set_pair(double *values, size_t index, Complex pair) {
    values[2 * index] = pair.re;
    values[2 * index + 1] = pair.im;
}

static Complex times(Complex a, Complex b) {
    return (Complex){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

// exp(−iπ part / whole).
static Complex clockwise(size_t part, size_t whole) {
    const SinCos turn = real_sincos(PI * (double)part / (double)whole);
    return (Complex){turn.cosine, -turn.sine};
}

static void order_by_reversed_bits(double *values, size_t count) {
    size_t reversed = 0;
    for (size_t i = 1; i < count; i++) {
        size_t bit = count / 2;
        while (reversed & bit) {
            reversed -= bit;
            bit /= 2;
        }
        reversed += bit;
        if (i < reversed) {
            const Complex pair = pair_at(values, i);
            set_pair(values, i, pair_at(values, reversed));
            set_pair(values, reversed, pair);
        }
    }
}

static void transform_pairs(double *values, size_t count) {
    Complex *turns = memory_zeroed(count / 2, sizeof *turns);
    for (size_t i = 0; i < count / 2; i++) {
        turns[i] = clockwise(i, count / 2);
    }
    order_by_reversed_bits(values, count);
    for (size_t half = 1; half < count; half *= 2) {
        const size_t stride = count / (2 * half);
        for (size_t first = 0; first < count; first += 2 * half) {
            for (size_t i = 0; i < half; i++) {
                const Complex even = pair_at(values, first + i);
                const Complex odd = times(pair_at(values, first + half + i), turns[i * stride]);
                set_pair(values, first + i, (Complex){even.re + odd.re, even.im + odd.im});
                set_pair(values, first + half + i, (Complex){even.re - odd.re, even.im - odd.im});
            }
        }
    }
    free(turns);
}

void fourier_squares(double *values, size_t size, double *squares) {
    const size_t count = size / 2;
    transform_pairs(values, count);
    // Parts the transforms of the even and the odd values, and joins them as a last round would.
    for (size_t k = 0; k <= count / 2; k++) {
        const Complex low = pair_at(values, k);
        const Complex high = pair_at(values, k > 0 ? count - k : 0);
        const Complex even = {(low.re + high.re) / 2, (low.im - high.im) / 2};
        const Complex odd =
            times((Complex){(low.im + high.im) / 2, (high.re - low.re) / 2}, clockwise(k, count));
        const Complex sum = {even.re + odd.re, even.im + odd.im};
        const Complex difference = {even.re - odd.re, even.im - odd.im};
        squares[k] = sum.re * sum.re + sum.im * sum.im;
        squares[count - k] = difference.re * difference.re + difference.im * difference.im;
    }
}
