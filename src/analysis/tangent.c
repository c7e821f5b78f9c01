#include "analysis/tangent.h"

#include <math.h>

int tangent_vector_count(const Pendulum *pendulum) {
    return 2 * pendulum->coordinates.count;
}

// Lengths are measured in positions and momenta. There the flow keeps volume, so the exponents sum
// to zero after any time, and not only in the limit.
static double product(const Tangent *tangent, int coordinates, const State *a,
                      const double *a_momenta, const State *b, const double *b_momenta) {
    double positions = 0;
    double momenta = 0;
    for (int i = 0; i < coordinates; i++) {
        positions += a->q[i] * b->q[i];
        momenta += a_momenta[i] * b_momenta[i];
    }
    return positions + momenta / (tangent->momentum_unit * tangent->momentum_unit);
}

void tangent_orthonormalize(Tangent *tangent, const Pendulum *pendulum, double *growth) {
    const struct TangentEquations *equations = pendulum->system->tangent;
    const int coordinates = pendulum->coordinates.count;
    double momenta[MAX_TANGENT_VECTORS][MAX_COORDINATES]; // kept up to date with each vector
    for (int i = 0; i < tangent_vector_count(pendulum); i++) {
        State *vector = &tangent->vectors[i];
        equations->momenta(pendulum, &tangent->state, vector, momenta[i]);
        for (int j = 0; j < i; j++) {
            const State *earlier = &tangent->vectors[j];
            const double along =
                product(tangent, coordinates, vector, momenta[i], earlier, momenta[j]);
            for (int k = 0; k < coordinates; k++) {
                vector->q[k] -= along * earlier->q[k];
                vector->v[k] -= along * earlier->v[k];
            }
            equations->momenta(pendulum, &tangent->state, vector, momenta[i]);
        }
        const double length =
            sqrt(product(tangent, coordinates, vector, momenta[i], vector, momenta[i]));
        for (int k = 0; k < coordinates; k++) {
            vector->q[k] /= length;
            vector->v[k] /= length;
        }
        equations->momenta(pendulum, &tangent->state, vector, momenta[i]);
        growth[i] += log(length);
    }
}

void tangent_start(Tangent *tangent, const Pendulum *pendulum, const State *start, double pace) {
    *tangent = (Tangent){.state = *start};
    pendulum->system->tangent->start(pendulum, pace, tangent);
    double ignored[MAX_TANGENT_VECTORS] = {0};
    tangent_orthonormalize(tangent, pendulum, ignored);
}
