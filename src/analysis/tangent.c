#include "analysis/tangent.h"

#include "physics/equations.h"

#include <math.h>
#include <string.h>

typedef struct {
    double of[TANGENT_SIZE][TANGENT_SIZE];
} Vectors;

// How each vector changes at the state `s`, whose accelerations are `k`. The equations read
// M α = f, so M δα = δf − δM α.
static inline Vectors slopes(const Model *m, RealState s, RealRates k, const Vectors *v) {
    const SinCos upper = real_sincos(s.theta1);
    const SinCos lower = real_sincos(s.theta2);
    const double c_sin = m->c * (upper.sine * lower.cosine - upper.cosine * lower.sine);
    const double c_cos = m->c * (upper.cosine * lower.cosine + upper.sine * lower.sine);
    const double inverse = 1.0 / (m->det + c_sin * c_sin);
    const double fold1 = c_sin * k.alpha2 - c_cos * s.omega2 * s.omega2;
    const double fold2 = c_sin * k.alpha1 + c_cos * s.omega1 * s.omega1;
    Vectors out;
    for (int i = 0; i < TANGENT_SIZE; i++) {
        const double *d = v->of[i];
        const double f1 = fold1 * (d[0] - d[1]) - m->d * upper.cosine * d[0] -
                          (m->b1 + m->b2) * d[2] + (m->b2 + m->gyro - 2 * c_sin * s.omega2) * d[3];
        const double f2 = fold2 * (d[0] - d[1]) - m->e * lower.cosine * d[1] +
                          (m->b2 - m->gyro + 2 * c_sin * s.omega1) * d[2] - m->b2 * d[3];
        out.of[i][0] = d[2];
        out.of[i][1] = d[3];
        out.of[i][2] = (m->b * f1 - c_cos * f2) * inverse;
        out.of[i][3] = (m->a * f2 - c_cos * f1) * inverse;
    }
    return out;
}

static inline Vectors moved(const Vectors *from, const Vectors *slope, double dt) {
    Vectors out;
    for (int i = 0; i < TANGENT_SIZE; i++) {
        for (int j = 0; j < TANGENT_SIZE; j++) {
            out.of[i][j] = from->of[i][j] + dt * slope->of[i][j];
        }
    }
    return out;
}

void tangent_step(Tangent *tangent, const Model *model, double dt) {
    static const double ahead[] = {0.5, 0.5, 1, 0};
    static const double weights[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
    const RealModel m = equations_model(model);
    RealState from = equations_state(tangent->state);
    Vectors start;
    memcpy(&start, tangent->vectors, sizeof start);

    RealState s = from;
    Vectors stage = start;
    Vectors end = start;
    for (int i = 0; i < 4; i++) {
        const RealRates rates = equations_rates(&m, s, true);
        const Vectors slope = slopes(model, s, rates, &stage);
        end = moved(&end, &slope, weights[i] * dt);
        stage = moved(&start, &slope, ahead[i] * dt);
        s = equations_moved(from, s, rates, ahead[i] * dt);
    }
    memcpy(tangent->vectors, &end, sizeof end);
    equations_rk4(&m, &from, dt, true);
    tangent->state = (State){from.theta1, from.theta2, from.omega1, from.omega2};
}

// Lengths are measured in angles and momenta. There the flow keeps volume, so the exponents sum to
// zero after any time, and not only in the limit.
static double product(const Tangent *tangent, const Model *m, SinCos fold, const double *u,
                      const double *v) {
    const State s = tangent->state;
    double momenta[2][2];
    for (int i = 0; i < 2; i++) {
        const double *d = i ? v : u;
        const double turned = m->c * fold.sine * (d[0] - d[1]);
        momenta[i][0] = m->a * d[2] + m->c * fold.cosine * d[3] - turned * s.omega2;
        momenta[i][1] = m->b * d[3] + m->c * fold.cosine * d[2] - turned * s.omega1;
    }
    return u[0] * v[0] + u[1] * v[1] +
           (momenta[0][0] * momenta[1][0] + momenta[0][1] * momenta[1][1]) /
               (tangent->momentum_unit * tangent->momentum_unit);
}

void tangent_orthonormalize(Tangent *tangent, const Model *model) {
    const SinCos fold = real_sincos(tangent->state.theta1 - tangent->state.theta2);
    for (int i = 0; i < TANGENT_SIZE; i++) {
        double *v = tangent->vectors[i];
        for (int earlier = 0; earlier < i; earlier++) {
            const double along = product(tangent, model, fold, v, tangent->vectors[earlier]);
            for (int j = 0; j < TANGENT_SIZE; j++) {
                v[j] -= along * tangent->vectors[earlier][j];
            }
        }
        const double length = sqrt(product(tangent, model, fold, v, v));
        for (int j = 0; j < TANGENT_SIZE; j++) {
            v[j] /= length;
        }
        tangent->growth[i] += log(length);
    }
}

Tangent tangent_start(const Model *model, State start, double pace) {
    // The first vector is askew, so as not to lie along the motion itself, where it would not grow.
    // The next two have no symplectic product with it. The flow keeps it so, and that pairs the
    // exponents from the start.
    const double askew = -0.6180339887498949;
    const Joints p = model_momenta(model, (State){start.theta1, start.theta2, 1, askew});
    Tangent tangent = {
        .state = start,
        .vectors = {{0, 0, 1, askew}, {0, 0, 0, 1}, {-p.lower, p.upper}, {p.upper, p.lower}},
        .momentum_unit = pace * sqrt(model->a * model->b)};
    tangent_orthonormalize(&tangent, model);
    memset(tangent.growth, 0, sizeof tangent.growth);
    return tangent;
}
