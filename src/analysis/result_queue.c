#include "analysis/result_queue.h"

#include "base/memory.h"

#include <math.h>

// rad. As in a run: at many turns a step, nothing that is computed means anything.
#define LARGEST_TURN_IN_STEP 100

void result_queue_add(ResultQueue *queue, Result result) {
    queue->list = memory_reserve(queue->list, &queue->capacity, queue->count + 1, sizeof result);
    queue->list[queue->count++] = result;
}

bool result_queue_check_spin(ResultQueue *queue, const Pendulum *pendulum, const State *state) {
    const bool outran = pendulum_outruns_step(pendulum, state, pendulum->dt);
    const double turn = state_total_rate(pendulum->coordinates, state) * pendulum->dt;
    if (!outran && turn < LARGEST_TURN_IN_STEP) {
        return true;
    }
    queue->blown_up = true;
    queue->outran_step = queue->outran_step || outran;
    return false;
}

void result_queue_note_drift(ResultQueue *queue, const Pendulum *pendulum, const State *start,
                             const State *end, EnergyIntake intake) {
    if (pendulum_makes_heat(pendulum)) {
        return;
    }
    const Energy before = pendulum_start_energy(pendulum, start);
    const Energy after = pendulum_start_energy(pendulum, end);
    const double gain = after.kinetic + after.potential - before.kinetic - before.potential;
    queue->drift = fmax(queue->drift, fabs(gain - intake.work) / intake.scale);
}

void result_queue_move(ResultQueue *to, ResultQueue *from) {
    for (size_t i = 0; i < from->count; i++) {
        result_queue_add(to, from->list[i]);
    }
    to->progress += from->progress;
    to->drift = fmax(to->drift, from->drift);
    to->blown_up = to->blown_up || from->blown_up;
    to->outran_step = to->outran_step || from->outran_step;
    result_queue_clear(from);
}

void result_queue_clear(ResultQueue *queue) {
    *queue = (ResultQueue){.list = queue->list, .capacity = queue->capacity};
}
