#include "analysis/tangent.h"

#include <float.h>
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

typedef double Momenta[MAX_TANGENT_VECTORS][MAX_COORDINATES]; // kept up to date with each vector

// Takes from vector `i` its parts along the earlier ones, and returns the length that is left.
static double remove_earlier(Tangent *tangent, const Pendulum *pendulum, Momenta momenta, int i) {
    const struct TangentEquations *equations = pendulum->system->tangent;
    const int coordinates = pendulum->coordinates.count;
    State *vector = &tangent->vectors[i];
    equations->momenta(pendulum, &tangent->state, vector, momenta[i]);
    for (int j = 0; j < i; j++) {
        const State *earlier = &tangent->vectors[j];
        const double along = product(tangent, coordinates, vector, momenta[i], earlier, momenta[j]);
        for (int k = 0; k < coordinates; k++) {
            vector->q[k] -= along * earlier->q[k];
            vector->v[k] -= along * earlier->v[k];
            momenta[i][k] -= along * momenta[j][k];
        }
        // Finding them afresh rounds as the released results do, but is slow for many coordinates.
        if (coordinates <= 2) {
            equations->momenta(pendulum, &tangent->state, vector, momenta[i]);
        }
    }
    return sqrt(product(tangent, coordinates, vector, momenta[i], vector, momenta[i]));
}

// Unlike each of the others, and along no axis.
static State askew_vector(int coordinates, int i) {
    State vector = {0};
    for (int k = 0; k < coordinates; k++) {
        vector.q[k] = 1 / (1.5 + i + 2 * k);
        vector.v[k] = 1 / (2.5 + i + 2 * k);
    }
    return vector;
}

void tangent_orthonormalize(Tangent *tangent, const Pendulum *pendulum, double *growth) {
    const int coordinates = pendulum->coordinates.count;
    Momenta momenta;
    for (int i = 0; i < tangent_vector_count(pendulum); i++) {
        State *vector = &tangent->vectors[i];
        double length = remove_earlier(tangent, pendulum, momenta, i);
        // Friction can shrink a direction by more than the digits of a number tell.
        growth[i] += log(length == 0 ? DBL_EPSILON : length);
        if (length == 0) {
            *vector = askew_vector(coordinates, i);
            length = remove_earlier(tangent, pendulum, momenta, i);
        }
        for (int k = 0; k < coordinates; k++) {
            vector->q[k] /= length;
            vector->v[k] /= length;
        }
        pendulum->system->tangent->momenta(pendulum, &tangent->state, vector, momenta[i]);
    }
}

void tangent_start(Tangent *tangent, const Pendulum *pendulum, const State *start, double pace) {
    *tangent = (Tangent){.state = *start};
    pendulum->system->tangent->start(pendulum, pace, tangent);
    double ignored[MAX_TANGENT_VECTORS] = {0};
    tangent_orthonormalize(tangent, pendulum, ignored);
}
