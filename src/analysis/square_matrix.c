#include "analysis/square_matrix.h"

#include <math.h>

enum { SQUARINGS = 32 };

static void swap(double *a, double *b) {
    const double first = *a;
    *a = *b;
    *b = first;
}

static int pivot_row(const SquareMatrix *m, int column) {
    int pivot = column;
    for (int row = column + 1; row < m->size; row++) {
        if (fabs(m->at[row][column]) > fabs(m->at[pivot][column])) {
            pivot = row;
        }
    }
    return pivot;
}

// Gauss–Jordan elimination with partial pivoting.
double square_matrix_solve(const SquareMatrix *matrix, double shift, double *vector) {
    SquareMatrix m = *matrix;
    for (int i = 0; i < m.size; i++) {
        m.at[i][i] += shift;
    }
    double determinant = 1;
    for (int i = 0; i < m.size; i++) {
        const int pivot = pivot_row(&m, i);
        for (int column = i; column < m.size; column++) {
            swap(&m.at[i][column], &m.at[pivot][column]);
        }
        swap(&vector[i], &vector[pivot]);
        if (m.at[i][i] == 0) {
            return 0;
        }
        determinant *= pivot == i ? m.at[i][i] : -m.at[i][i];
        for (int row = 0; row < m.size; row++) {
            const double factor = row == i ? 0 : m.at[row][i] / m.at[i][i];
            for (int column = i; column < m.size; column++) {
                m.at[row][column] -= factor * m.at[i][column];
            }
            vector[row] -= factor * vector[i];
        }
    }
    for (int i = 0; i < m.size; i++) {
        vector[i] /= m.at[i][i];
    }
    return determinant;
}

static double sum_of_sizes(const SquareMatrix *m) {
    double sum = 0;
    for (int row = 0; row < m->size; row++) {
        for (int column = 0; column < m->size; column++) {
            sum += fabs(m->at[row][column]);
        }
    }
    return sum;
}

// The square of `m` / `divisor`.
static SquareMatrix squared(const SquareMatrix *m, double divisor) {
    SquareMatrix product = {.size = m->size};
    for (int row = 0; row < m->size; row++) {
        for (int i = 0; i < m->size; i++) {
            const double left = m->at[row][i] / divisor / divisor;
            for (int column = 0; column < m->size; column++) {
                product.at[row][column] += left * m->at[i][column];
            }
        }
    }
    return product;
}

// Gelfand's formula: the nth root of the norm of the nth power, for a very large n.
double square_matrix_radius(const SquareMatrix *matrix) {
    double norms[SQUARINGS];
    SquareMatrix power = *matrix;
    for (int i = 0; i < SQUARINGS; i++) {
        norms[i] = sum_of_sizes(&power);
        if (norms[i] < 1e-150) {
            return 0;
        }
        power = squared(&power, norms[i]);
    }
    double radius = 1;
    for (int i = SQUARINGS - 1; i >= 0; i--) {
        radius = norms[i] * sqrt(radius);
    }
    return radius;
}
