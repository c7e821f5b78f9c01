#include "physics/methods/linear.h"

#include "base/util.h"
#include "physics/methods/rk4.h"
#include "physics/two_link/driven.h"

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

// The matrix S. Its last two rows are the inverse mass matrix times the linearized torques.
static Matrix rates_of(const TwoLinkModel *m) {
    const double torque1[] = {-m->d, 0, -m->b1 - m->b2, m->b2 + m->gyro};
    const double torque2[] = {0, -m->e, m->b2 - m->gyro, -m->b2};
    Matrix rates = {{{0, 0, 1, 0}, {0, 0, 0, 1}}};
    for (int j = 0; j < ORDER; j++) {
        rates.at[2][j] = (m->b * torque1[j] - m->c * torque2[j]) / m->det;
        rates.at[3][j] = (m->a * torque2[j] - m->c * torque1[j]) / m->det;
    }
    return rates;
}

void linear_prepare(Pendulum *pendulum, const State *start) {
    // The series reaches full precision over a time that resolves the motion; squaring doubles it.
    const double resolved = pendulum_auto_step(pendulum, &(State){0});
    double dt = pendulum->dt;
    int squarings = 0;
    while (dt > resolved) {
        dt *= 0.5;
        squarings++;
    }
    const Matrix rates = rates_of(&pendulum->constants.two_link);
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
    Propagator *propagator = &pendulum->propagator;
    memcpy(propagator->step, sum.at, sizeof sum.at);
    propagator->hanging[0] = start->q[0] - wrapped(start->q[0]);
    propagator->hanging[1] = start->q[1] - wrapped(start->q[1]);
}

static double small_energy(const TwoLinkModel *m, const double x[ORDER]) {
    return 0.5 *
               (m->d * x[0] * x[0] + m->e * x[1] * x[1] + m->a * x[2] * x[2] + m->b * x[3] * x[3]) +
           m->c * x[2] * x[3];
}

// Adds what the drive does, with cos θ ≈ 1 and sin θ ≈ θ, at these angles from hanging.
static void add_drive(const Pendulum *pendulum, const double angles[2], const double spins[2],
                      double t, Rates *rates) {
    const RealModel m = two_link_driven_model(pendulum);
    const double cosine = real_drive_cosine(m.cycle, t);
    const double push1 = real_drive_torque(m.push1, (SinCos){angles[0], 1}, cosine);
    const double push2 = real_drive_torque(m.push2, (SinCos){angles[1], 1}, cosine);
    rates->accelerations[0] += (m.b * push1 - m.c * push2) / m.det;
    rates->accelerations[1] += (m.a * push2 - m.c * push1) / m.det;
    rates->power = push1 * spins[0] + push2 * spins[1];
}

static void small_rates(const Pendulum *pendulum, const State *state, double t, Rates *rates) {
    const TwoLinkModel *model = &pendulum->constants.two_link;
    const Matrix matrix = rates_of(model);
    const double *hanging = pendulum->propagator.hanging;
    const double angles[2] = {state->q[0] - hanging[0], state->q[1] - hanging[1]};
    const double *spins = state->v;
    for (int i = 0; i < 2; i++) {
        const double *row = matrix.at[2 + i];
        rates->accelerations[i] =
            row[0] * angles[0] + row[1] * angles[1] + row[2] * spins[0] + row[3] * spins[1];
    }
    const double slip = spins[1] - spins[0];
    rates->heating = model->b1 * spins[0] * spins[0] + model->b2 * slip * slip;
    rates->power = 0;
    if (drive_acts(&pendulum->drive)) {
        add_drive(pendulum, angles, spins, t, rates);
    }
}

void linear_step(const Pendulum *pendulum, Motion *motion, double t) {
    if (drive_acts(&pendulum->drive)) {
        const EnergyFlow flow =
            rk4_advance_by(small_rates, pendulum, &motion->state, t, pendulum->dt);
        motion->heat += flow.heat;
        motion->work += flow.work;
        return;
    }
    const TwoLinkModel *model = &pendulum->constants.two_link;
    const Propagator *propagator = &pendulum->propagator;
    State *state = &motion->state;
    const double from[ORDER] = {state->q[0] - propagator->hanging[0],
                                state->q[1] - propagator->hanging[1], state->v[0], state->v[1]};
    double to[ORDER] = {0};
    for (int i = 0; i < ORDER; i++) {
        for (int j = 0; j < ORDER; j++) {
            to[i] += propagator->step[i][j] * from[j];
        }
    }
    state->q[0] = to[0] + propagator->hanging[0];
    state->q[1] = to[1] + propagator->hanging[1];
    state->v[0] = to[2];
    state->v[1] = to[3];
    if (bodies_have_friction(&pendulum->bodies)) {
        motion->heat += small_energy(model, from) - small_energy(model, to);
    }
}

void linear_accelerations(const Pendulum *pendulum, const State *state, double t,
                          double *accelerations) {
    Rates rates;
    small_rates(pendulum, state, t, &rates);
    accelerations[0] = rates.accelerations[0];
    accelerations[1] = rates.accelerations[1];
}
