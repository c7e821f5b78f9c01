// Errors of tracking last for many frames, so the formula for independent ones promises too much.
// This asks instead how far the result moves when each block of pieces is left out (a jackknife).
#include "recording/fit/uncertainty.h"

#include <math.h>

static double dot(const double *a, const double *b) {
    double sum = 0;
    for (int i = 0; i < UNKNOWNS; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

static double jackknife_variance(const Shooting *shooting, const double *weights) {
    const size_t blocks = shooting->block_count;
    double sum = 0;
    double squares = 0;
    for (size_t i = 0; i < blocks; i++) {

        Normal rest = shooting->best_normal;
        normal_add_all(&rest, &shooting->blocks[i], -1);
        double step[UNKNOWNS];
        if (!normal_solve(&rest, UNKNOWNS, rest.right, step)) {
            return INFINITY;
        }
        sum += dot(weights, step);
        squares += dot(weights, step) * dot(weights, step);
    }
    const double count = (double)blocks;
    // About Student's factor, so that two errors cover 95% even with few blocks.
    const double widening = 1 + 1.5 / (count - 1);
    return (squares - sum * sum / count) * (count - 1) / count * widening * widening;
}

// How far the result would move if the warps were fitted too.
static double warp_shift(const Shooting *shooting, const double *weights) {
    const double usual_warp = 0.01; // rad
    Normal normal = shooting->best_normal;
    for (int i = UNKNOWNS; i < UNKNOWNS_AND_WARPS; i++) {
        normal.matrix[i][i] += 1 / (usual_warp * usual_warp);
    }
    double with[UNKNOWNS_AND_WARPS];
    double without[UNKNOWNS];
    if (!normal_solve(&normal, UNKNOWNS_AND_WARPS, normal.right, with) ||
        !normal_solve(&normal, UNKNOWNS, normal.right, without)) {
        return INFINITY;
    }
    return dot(weights, with) - dot(weights, without);
}

double uncertainty_of_sum(const Shooting *shooting, const double *weights) {

    double loss_weights = 0;
    double curvatures = 0;
    for (size_t p = 0; p < shooting->count; p++) {
        if (shooting->pieces[p].is_used) {

            loss_weights += shooting->pieces[p].weights;
            curvatures += shooting->pieces[p].curvatures;
        }
    }
    double response[UNKNOWNS];
    if (shooting->used < 2 || !(curvatures > 0) ||
        !normal_solve(&shooting->best_normal, UNKNOWNS, weights, response)) {
        return INFINITY;
    }
    // The normal equations have the loss's weights where its curvature belongs.
    const double stiffness = loss_weights / curvatures;
    double variance = jackknife_variance(shooting, weights) * stiffness * stiffness;
    // Leaving out pieces does not show what rests on the marked pivot.
    const Normal prior = shooting_prior(shooting);
    for (int i = 0; i < UNKNOWNS; i++) {
        variance += prior.matrix[i][i] * response[i] * response[i];
    }
    // A few blocks may agree by chance, but no result is better than for independent errors.
    const double independent = dot(weights, response);
    const double shift = warp_shift(shooting, weights);
    return independent > 0 ? sqrt(fmax(variance, independent) + shift * shift) : INFINITY;
}

double uncertainty_of(const Shooting *shooting, Unknown unknown) {
    double weights[UNKNOWNS] = {0};
    weights[unknown] = 1;
    return uncertainty_of_sum(shooting, weights);
}

double uncertainty_of_upper_length(const Shooting *shooting) {
    if (shooting->target.model.rods == 1) {
        return uncertainty_of(shooting, UNKNOWN_D);
    }
    return uncertainty_of_sum(shooting, (double[UNKNOWNS]){[UNKNOWN_C] = 1, [UNKNOWN_E] = -1});
}
