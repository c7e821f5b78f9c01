#include "physics/linear.h"

#include "base/util.h"

#include <string.h>

enum { ORDER = 4, SERIES_TERMS = 16 };

typedef struct {
    double at[ORDER][ORDER];
} Matrix;

static Matrix product(const Matrix *left, const Matrix *right, double factor) {
    Matrix out = {0};
    for (int i = 0; i < ORDER; i++) {
        for (int j = 0; j < ORDER; j++) {
            for (int k = 0; k < ORDER; k++) {
                out.at[i][j] += factor * left->at[i][k] * right->at[k][j];
            }
        }
    }
    return out;
}

// The spins are the angles' rates, and the inverse mass matrix turns torques into theirs.
static Matrix rates_of(const Model *m) {
    const double torque1[] = {-m->d, 0, -m->b1 - m->b2, m->b2 + m->gyro};
    const double torque2[] = {0, -m->e, m->b2 - m->gyro, -m->b2};
    Matrix rates = {{{0, 0, 1, 0}, {0, 0, 0, 1}}};
    for (int j = 0; j < ORDER; j++) {
        rates.at[2][j] = (m->b * torque1[j] - m->c * torque2[j]) / m->det;
        rates.at[3][j] = (m->a * torque2[j] - m->c * torque1[j]) / m->det;
    }
    return rates;
}

Propagator linear_propagator(const Model *model, State start, double dt) {
    // The series reaches full precision over a time that resolves the motion; squaring doubles it.
    const double resolved = model_auto_step(model, (State){0});
    int squarings = 0;
    for (; dt > resolved; squarings++) {
        dt *= 0.5;
    }
    const Matrix rates = rates_of(model);
    Matrix sum = {0};
    for (int term = SERIES_TERMS; term > 0; term--) {
        sum = product(&rates, &sum, dt / term);
        for (int i = 0; i < ORDER; i++) {
            sum.at[i][i] += 1;
        }
    }
    for (int i = 0; i < squarings; i++) {
        sum = product(&sum, &sum, 1);
    }
    Propagator propagator = {
        .hanging = {start.theta1 - wrapped(start.theta1), start.theta2 - wrapped(start.theta2)}};
    memcpy(propagator.step, sum.at, sizeof sum.at);
    return propagator;
}

static double small_energy(const Model *m, const double x[ORDER]) {
    return 0.5 *
               (m->d * x[0] * x[0] + m->e * x[1] * x[1] + m->a * x[2] * x[2] + m->b * x[3] * x[3]) +
           m->c * x[2] * x[3];
}

void linear_step(const Pendulum *pendulum, Motion *motion, double t) {
    (void)t;
    const Propagator *linear = &pendulum->linear;
    const State s = motion->state;
    const double from[] = {s.theta1 - linear->hanging.upper, s.theta2 - linear->hanging.lower,
                           s.omega1, s.omega2};
    double to[ORDER] = {0};
    for (int i = 0; i < ORDER; i++) {
        for (int j = 0; j < ORDER; j++) {
            to[i] += linear->step[i][j] * from[j];
        }
    }
    motion->state =
        (State){to[0] + linear->hanging.upper, to[1] + linear->hanging.lower, to[2], to[3]};
    if (pendulum->model.b1 + pendulum->model.b2 > 0) {
        motion->heat += small_energy(&pendulum->model, from) - small_energy(&pendulum->model, to);
    }
}
