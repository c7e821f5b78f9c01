// The little linear algebra that the stability of a periodic motion needs.
#pragma once

#include "physics/state.h"

enum { SQUARE_MATRIX_MOST = 2 * MAX_COORDINATES };

typedef struct {
    int size;
    double at[SQUARE_MATRIX_MOST][SQUARE_MATRIX_MOST]; // row, then column
} SquareMatrix;

// Solves (matrix + shift × identity) x = `vector` in place, and returns the determinant of that
// sum. If it is zero, `vector` is left with no meaning.
double square_matrix_solve(const SquareMatrix *matrix, double shift, double *vector);

// The largest size of any eigenvalue, to about eight digits.
double square_matrix_radius(const SquareMatrix *matrix);
