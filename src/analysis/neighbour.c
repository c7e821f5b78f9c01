#include "analysis/neighbour.h"

#include "analysis/verdict.h"
#include "base/util.h"

#define NEIGHBOUR_DISTANCE 1e-7

// The rate (rad/s) that counts as much as 1 rad in the distance to the neighbour.
static double rate_unit(const Lane *lane) {
    return fmin(1, lane->record.pace);
}

// How much of a coordinate counts as 1 rad there: for a length, the polar radius.
static double position_unit(const Lane *lane, int coordinate) {
    const Coordinates coordinates = lane->pendulum.coordinates;
    return coordinates.polar_radius > 0 && !coordinates.list[coordinate].is_angle
               ? coordinates.polar_radius
               : 1;
}

// The neighbour differs equally in every position and rate, with the positions' signs alternating.
State neighbour_start(Lane *lane) {
    lane->growth = 0;
    growth_record_start(&lane->record, verdict_pace(&lane->pendulum, &lane->start));
    const int count = lane->pendulum.coordinates.count;
    const double offset = NEIGHBOUR_DISTANCE * (1 / sqrt(2 * count));
    State gap = {0};
    for (int i = 0; i < count; i++) {
        gap.q[i] = (i % 2 == 0 ? offset : -offset) * position_unit(lane, i);
        gap.v[i] = offset * rate_unit(lane) * position_unit(lane, i);
    }
    return gap;
}

// The square of the distance, and the part of that which lies in the positions.
typedef struct {
    double all, positions;
} Squares;

static Squares squares_of(const Lane *lane, const State *gap) {
    const int count = lane->pendulum.coordinates.count;
    double sum = 0;
    for (int i = 0; i < count; i++) {
        const double weighed = gap->q[i] / position_unit(lane, i);
        sum += weighed * weighed;
    }
    const double positions = sum;
    for (int i = 0; i < count; i++) {
        const double weighed = gap->v[i] / (rate_unit(lane) * position_unit(lane, i));
        sum += weighed * weighed;
    }
    return (Squares){sum, positions};
}

double neighbour_pull_back(const Lane *lane, State *gap) {
    const Coordinates coordinates = lane->pendulum.coordinates;
    for (int i = 0; i < coordinates.count; i++) {
        // Two bobs that pass the pivot on opposite sides end a whole turn apart.
        if (pendulum_has_length(&lane->pendulum) && coordinates.list[i].is_angle) {
            gap->q[i] = remainder(gap->q[i], 2 * PI);
        }
    }
    const double distance = sqrt(squares_of(lane, gap).all);
    if (!(distance > 0)) {
        return 1;
    }
    const double factor = NEIGHBOUR_DISTANCE / distance;
    for (int i = 0; i < coordinates.count; i++) {
        gap->q[i] *= factor;
        gap->v[i] *= factor;
    }
    return distance / NEIGHBOUR_DISTANCE;
}

void neighbour_record(Lane *lane, double t, const State *gap) {
    const Squares squares = squares_of(lane, gap);
    if (!(squares.all > 0)) {
        return;
    }
    // At first, half of the square lay in the positions.
    const double unit = rate_unit(lane) / lane->record.pace;
    const double now = lerp(unit * unit, 1, squares.positions / squares.all);
    const double at_first = lerp(unit * unit, 1, 0.5);
    growth_record_add(&lane->record,
                      (GrowthPoint){.t = t, .growth = lane->growth + 0.5 * log(now / at_first)});
}
