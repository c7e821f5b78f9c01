#include "analysis/result_queue.h"

#include "base/memory.h"

#include <math.h>

void result_queue_add(ResultQueue *queue, Result result) {
    queue->list = memory_reserve(queue->list, &queue->capacity, queue->count + 1, sizeof result);
    queue->list[queue->count++] = result;
}

void result_queue_note_drift(ResultQueue *queue, const Pendulum *pendulum, const State *start,
                             const State *end, double work) {
    if (pendulum_makes_heat(pendulum)) {
        return;
    }
    const Energy before = pendulum_start_energy(pendulum, start);
    const Energy after = pendulum_start_energy(pendulum, end);
    const double gain = after.kinetic + after.potential - before.kinetic - before.potential;
    queue->drift = fmax(queue->drift, fabs(gain - work) / pendulum_energy_scale(pendulum, start));
}

void result_queue_move(ResultQueue *to, ResultQueue *from) {
    for (size_t i = 0; i < from->count; i++) {
        result_queue_add(to, from->list[i]);
    }
    to->progress += from->progress;
    to->drift = fmax(to->drift, from->drift);
    to->blown_up = to->blown_up || from->blown_up;
    result_queue_clear(from);
}

void result_queue_clear(ResultQueue *queue) {
    *queue = (ResultQueue){.list = queue->list, .capacity = queue->capacity};
}
