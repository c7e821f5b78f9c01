#include "recording/fit/guess.h"

#include "base/util.h"
#include "physics/real_functions.h"
#include "recording/fit/robust.h"
#include "recording/fit/smooth.h"

enum { TERMS = 3 };

// value = terms · x, for one excerpt.
typedef struct {
    double value, terms[TERMS];
} Row;

typedef struct {
    double x[TERMS];
    double support; // about the number of rows that agree
} Solution;

// Each equation is multiplied by a smooth bump and integrated over the excerpt. By parts, that
// needs no second derivative, which noise would swamp. With Δ = θ1 − θ2 and a tilt τ:
//   −ω1′ = d cos τ sin θ1 − d sin τ cos θ1 + c [(ω2 cos Δ)′ + ω1 ω2 sin Δ]
//   −[(ω1 cos Δ)′ − ω1 ω2 sin Δ] = (e/c) sin θ2 + (b/c) ω2′
// The second needs the zeros, which the first gives.
static Row row_of(const Excerpt *excerpt, double spacing, const Model *model, int rod) {
    const double half = (EXCERPT_POINTS + 1) / 2.0;
    Row row = {0};
    for (int i = 0; i < EXCERPT_POINTS; i++) {
        const double u = (i + 1 - half) / half;
        const double bump = (1 - u * u) * (1 - u * u) * (1 - u * u);
        const double minus_slope = 6 * u * (1 - u * u) * (1 - u * u) / (half * spacing);
        const Swing s = smooth_settled(model, excerpt->swings[i]);
        const SinCos own = real_sincos(s.q[rod]);
        const SinCos fold = real_sincos(s.q[0] - s.q[1]);
        const double whirl = bump * s.v[0] * s.v[1] * fold.sine;
        row.terms[0] += bump * own.sine;
        if (rod == 0) {
            row.value -= minus_slope * s.v[0];
            row.terms[1] -= bump * own.cosine;
            row.terms[2] += minus_slope * s.v[1] * fold.cosine + whirl;
        } else {
            row.value -= minus_slope * s.v[0] * fold.cosine - whirl;
            row.terms[1] += minus_slope * s.v[1];
        }
    }
    return row;
}

static double miss_of(const Row *row, const double *x) {
    return row->value - row->terms[0] * x[0] - row->terms[1] * x[1] - row->terms[2] * x[2];
}

// A row agrees if it misses by little against the values around it. One of a pendulum that is held
// still has no value, and so supports nothing.
static double agreement(const Row *row, const double *x, double size) {
    return size > 0 ? robust_weight(miss_of(row, x), 0.08 * size) : 0;
}

static bool refine(const Row *rows, const double *sizes, int first, int end, bool weighted,
                   double *x) {
    Normal normal = {0};
    for (int i = first; i < end; i++) {
        const double weight = weighted ? agreement(&rows[i], x, sizes[i]) : 1;
        normal_add(&normal, TERMS, rows[i].terms, rows[i].value, weight * weight);
    }
    return normal_solve(&normal, TERMS, normal.right, x);
}

// A hand may have held the pendulum for most of the time, so this starts from many stretches and
// keeps the solution with which most rows agree.
static Solution regress(const Row *rows, int count) {
    double sizes[MAX_EXCERPTS] = {0};
    for (int i = 0; i < count; i++) {
        for (int j = i > 3 ? i - 3 : 0; j <= i + 3 && j < count; j++) {
            sizes[i] += rows[j].value * rows[j].value / 7;
        }
        sizes[i] = sqrt(sizes[i]);
    }
    Solution best = {0};
    for (int parts = 1; parts <= 8 && (parts == 1 || count >= 8 * parts); parts *= 2) {
        for (int part = 0; part < parts; part++) {
            Solution found = {0};
            bool solved = refine(rows, sizes, part * count / parts, (part + 1) * count / parts,
                                 false, found.x);
            for (int round = 0; round < 3 && solved; round++) {
                solved = refine(rows, sizes, 0, count, true, found.x);
            }
            for (int i = 0; i < count && solved; i++) {
                found.support += agreement(&rows[i], found.x, sizes[i]);
            }
            best = found.support > best.support ? found : best;
        }
    }
    return best;
}

static Solution solve_equation(const Excerpts *excerpts, const Model *model, int rod) {
    Row rows[MAX_EXCERPTS];
    for (int i = 0; i < excerpts->count; i++) {
        rows[i] = row_of(&excerpts->items[i], excerpts->spacing, model, rod);
    }
    return regress(rows, excerpts->count);
}

// Completes a model whose zeros differ as they should. Returns its support, or 0.
static double complete(const Excerpts *excerpts, Model *model) {
    double *x = model->values;
    const Solution upper = solve_equation(excerpts, model, 0);
    const double tilt = real_angle(upper.x[1], upper.x[0]);
    x[UNKNOWN_D] = real_hypot(upper.x[0], upper.x[1]);
    x[UNKNOWN_ZERO1] += tilt;
    x[UNKNOWN_ZERO2] += tilt;
    if (model->rods == 1) {
        return model_is_possible(model) ? upper.support : 0;
    }
    const Solution lower = solve_equation(excerpts, model, 1);
    x[UNKNOWN_C] = clamp(upper.x[2], 0.005 * lower.x[1], 0.95 * lower.x[1]);
    x[UNKNOWN_B] = lower.x[1] * x[UNKNOWN_C];
    x[UNKNOWN_E] = lower.x[0] * x[UNKNOWN_C];
    return model_is_possible(model) ? upper.support + lower.support : 0;
}

// The mean direction of each rod, weighted by its speed so that a held one does not count.
static Swing mean_swing(const Excerpts *excerpts, const Model *model) {
    Planar sums[MAX_RODS] = {0};
    for (int i = 0; i < excerpts->count; i++) {
        const Swing s = smooth_settled(model, excerpts->items[i].swings[EXCERPT_POINTS / 2]);
        for (int rod = 0; rod < MAX_RODS; rod++) {
            sums[rod] = planar_moved(sums[rod], planar_rod(1, s.q[rod]), fabs(s.v[rod]));
        }
    }
    return (Swing){.q = {real_angle(sums[0].x, -sums[0].y), real_angle(sums[1].x, -sums[1].y)}};
}

bool guess_by_regression(const Excerpts *excerpts, bool shared_zero, Model *model) {
    const Model blank = {.rods = model->rods, .is_relative = model->is_relative};
    const Swing mean = mean_swing(excerpts, &blank);
    const double folds[] = {0, mean.q[1] - mean.q[0], PI, PI / 2, -PI / 2};
    double most = 0;
    for (int i = 0; i < (shared_zero || blank.rods == 1 ? 1 : COUNT_OF(folds)); i++) {
        Model candidate = blank;
        candidate.values[UNKNOWN_ZERO2] = folds[i];
        const double support = complete(excerpts, &candidate);
        if (support > most) {
            most = support;
            *model = candidate;
        }
    }
    return most > 0;
}

bool guess_plainly(const Excerpts *excerpts, double pace, Model *model) {
    *model = (Model){.rods = model->rods, .is_relative = model->is_relative};
    const Swing mean = mean_swing(excerpts, model);
    const double rate_squared = (model->rods == 1 ? 1 : 1.2) / (pace * pace);
    double *x = model->values;
    x[UNKNOWN_B] = 0.25;
    x[UNKNOWN_C] = 0.375;
    x[UNKNOWN_D] = rate_squared;
    x[UNKNOWN_E] = rate_squared / 3;
    x[UNKNOWN_ZERO1] = mean.q[0];
    x[UNKNOWN_ZERO2] = mean.q[1];
    return model_is_possible(model);
}
