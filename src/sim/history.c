#include "sim/history.h"

#include "base/memory.h"

#include <stdlib.h>

enum { CAPACITY = HISTORY_KEPT + HISTORY_MARGIN };

void history_init(History *history) {
    *history = (History){.ring = memory_zeroed(CAPACITY, sizeof(Sample))};
}

void history_destroy(History *history) {
    free(history->ring);
    *history = (History){0};
}

void history_append(History *history, const Sample *sample) {
    history->ring[history->end++ % CAPACITY] = *sample;
    history->first += history->end - history->first > HISTORY_KEPT;
}

const Sample *history_at(const History *history, int64_t index) {
    return &history->ring[index % CAPACITY];
}

int64_t history_after(const History *history, double t) {
    int64_t low = history->first;
    int64_t high = history->end;
    while (low < high) {
        const int64_t middle = low + (high - low) / 2;
        if (history_at(history, middle)->moment.t > t) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}
