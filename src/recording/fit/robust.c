#include "recording/fit/robust.h"

#include "physics/real_functions.h"

#include <math.h>

static const double cauchy_width = 2.385; // in sigmas

// Hoare's selection.
double robust_quantile(double *values, int count, double fraction) {
    if (count == 0) {
        return NAN;
    }
    const int wanted = (int)(fraction * (count - 1) + 0.5);
    int low = 0;
    int high = count - 1;
    while (low < high) {
        const double split = values[wanted];
        int left = low;
        int right = high;
        while (left <= right) {
            while (values[left] < split) {
                left++;
            }
            while (values[right] > split) {
                right--;
            }
            if (left <= right) {
                const double held = values[left];
                values[left++] = values[right];
                values[right--] = held;
            }
        }
        low = right < wanted ? left : low;
        high = wanted < left ? right : high;
    }
    return values[wanted];
}

double robust_median(double *values, int count) {
    return robust_quantile(values, count, 0.5);
}

double robust_weight(double residual, double sigma) {
    const double z = residual / (cauchy_width * sigma);
    return 1 / (1 + z * z);
}

double robust_loss(double residual, double sigma) {
    const double z = residual / (cauchy_width * sigma);
    return cauchy_width * cauchy_width * real_log(1 + z * z);
}

void normal_add(Normal *normal, int size, const double *row, double value, double weight) {
    for (int i = 0; i < size; i++) {
        const double weighted = weight * row[i];
        for (int j = 0; j < size; j++) {
            normal->matrix[i][j] += weighted * row[j];
        }
        normal->right[i] += weighted * value;
    }
}

void normal_add_all(Normal *normal, const Normal *other, double factor) {
    for (int i = 0; i < NORMAL_SIZE; i++) {
        for (int j = 0; j < NORMAL_SIZE; j++) {
            normal->matrix[i][j] += factor * other->matrix[i][j];
        }
        normal->right[i] += factor * other->right[i];
    }
}

// Cholesky's method.
bool normal_solve(const Normal *normal, int size, const double *right, double *x) {
    double lower[NORMAL_SIZE][NORMAL_SIZE] = {{0}};
    for (int i = 0; i < size; i++) {
        x[i] = 0;
        if (normal->matrix[i][i] == 0) {
            lower[i][i] = 1;
            continue;
        }
        double rest = right[i];
        double diagonal = normal->matrix[i][i];
        for (int j = 0; j < i; j++) {
            double sum = normal->matrix[i][j];
            for (int k = 0; k < j; k++) {
                sum -= lower[i][k] * lower[j][k];
            }
            lower[i][j] = sum / lower[j][j];
            diagonal -= lower[i][j] * lower[i][j];
            rest -= lower[i][j] * x[j];
        }
        if (!(diagonal > 1e-14 * fabs(normal->matrix[i][i])) || !isfinite(rest)) {
            return false;
        }
        lower[i][i] = sqrt(diagonal);
        x[i] = rest / lower[i][i];
    }
    for (int i = size - 1; i >= 0; i--) {
        for (int k = i + 1; k < size; k++) {
            x[i] -= lower[k][i] * x[k];
        }
        x[i] /= lower[i][i];
    }
    return true;
}
