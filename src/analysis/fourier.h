// The discrete Fourier transform of real values (Cooley and Tukey 1965).
#pragma once

#include <stddef.h>

// `size` is a power of two, at least 4. Sets `squares[k]` to the squared size of the transform at k
// cycles, for k from 0 to size / 2, and spoils the `values`.
void fourier_squares(double *values, size_t size, double *squares);
