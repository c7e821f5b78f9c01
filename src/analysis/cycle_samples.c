#include "analysis/cycle_samples.h"

#include "physics/real.h"

#include <math.h>

DataPoint cycle_samples_point(const Pendulum *pendulum, const State *state, double t) {
    const Coordinates coordinates = pendulum->coordinates;
    double others = 0;
    for (int i = 1; i < coordinates.count; i++) {
        const double position =
            coordinates.list[i].is_angle ? real_sincos(state->q[i]).sine : state->q[i];
        others += (position + state->v[i] / pendulum->drive.rate) / i;
    }
    return (DataPoint){.t = t,
                       .values = {[CYCLE_ANGLE] = state_wrapped(coordinates, state, 0),
                                  [CYCLE_SPIN] = state->v[0],
                                  [CYCLE_OTHERS] = others}};
}

void cycle_samples_start(Lane *lane, int64_t first, int64_t last) {
    const double period = drive_period(&lane->pendulum.drive);
    lane->next_time = (double)first * period;
    lane->total_steps = (int64_t)ceil((double)last * period / lane->pendulum.dt) + 1;
}

int64_t cycle_samples_due(const Lane *lane) {
    return llround(lane->next_time / drive_period(&lane->pendulum.drive));
}

void cycle_samples_wait(Lane *lane) {
    lane->next_time = (double)(cycle_samples_due(lane) + 1) * drive_period(&lane->pendulum.drive);
}

bool cycle_samples_add(Lane *lane, const State *at, ResultQueue *queue) {
    const DataPoint point = cycle_samples_point(&lane->pendulum, at, lane->next_time);
    result_queue_add(queue, (Result){.index = lane->index, .point = point});
    cycle_samples_wait(lane);
    return true;
}
