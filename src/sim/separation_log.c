#include "sim/separation_log.h"

void separation_log_add(SeparationLog *gap, int64_t index, double t, double separation) {
    if (gap->count == SEPARATION_LOG_POINTS) {
        gap->count /= 2;
        gap->halvings++;
        for (int i = 0, kept = 0; i < gap->count; i++, kept += 2) {
            gap->points[i] = gap->points[kept];
        }
    }
    if (separation > 0 && index % (INT64_C(1) << gap->halvings) == 0) {
        gap->points[gap->count++] = (SeparationPoint){(float)t, (float)log10(separation)};
    }
}

void separation_log_cut(SeparationLog *gap, double t) {
    while (gap->count > 0 && gap->points[gap->count - 1].t > t) {
        gap->count--;
    }
}
