#include "sim/separation_log.h"

void separation_log_add(SeparationLog *log, int64_t index, double t, double separation) {
    if (log->count == SEPARATION_LOG_POINTS) {
        log->count /= 2;
        log->halvings++;
        for (size_t i = 0; i < (size_t)log->count; i++) {
            log->points[i] = log->points[2 * i];
        }
    }
    if (separation > 0 && index % (INT64_C(1) << log->halvings) == 0) {
        log->points[log->count++] = (SeparationPoint){(float)t, (float)log10(separation)};
    }
}

void separation_log_cut(SeparationLog *log, double t) {
    while (log->count > 0 && log->points[log->count - 1].t > t) {
        log->count--;
    }
}
