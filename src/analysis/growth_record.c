#include "analysis/growth_record.h"

void growth_record_start(GrowthRecord *record, double pace) {
    record->pace = pace;
    record->span_end = 0;
    record->latest = (GrowthPoint){0};
    record->count = 0;
}

void growth_record_add(GrowthRecord *record, GrowthPoint point) {
    record->latest = point;
    if (point.t >= record->span_end && record->count < GROWTH_RECORD_SPANS) {
        record->span_end = 1.03 * point.t + 0.5 / record->pace;
        record->peaks[record->count++] = point;
    } else if (point.growth > record->peaks[record->count - 1].growth) {
        record->peaks[record->count - 1] = point;
    }
}

GrowthPoint growth_record_peak(const GrowthRecord *record, double t) {
    GrowthPoint peak = {0};
    for (int i = 0; i < record->count && record->peaks[i].t <= t; i++) {
        if (record->peaks[i].growth > peak.growth) {
            peak = record->peaks[i];
        }
    }
    return peak;
}
