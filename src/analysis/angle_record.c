#include "analysis/angle_record.h"

#include "base/memory.h"

#include <stdlib.h>

int angle_record_coordinate(Coordinates coordinates) {
    int last = coordinates.count - 1;
    while (last > 0 && !coordinates.list[last].is_angle) {
        last--;
    }
    return last;
}

void angle_record_add(AngleRecord *record, double angle, double rate) {
    if (record->count > 0) {
        const double turned = angle - record->angles[record->count - 1];
        const double expected = record->spacing * (record->last_rate + rate) / 2;
        const double at_this_rate = record->spacing * rate;
        record->misfit += (turned - expected) * (turned - expected);
        record->movement += at_this_rate * at_this_rate;
    }
    record->angles =
        memory_reserve(record->angles, &record->capacity, record->count + 1, sizeof(double));
    record->angles[record->count++] = angle;
    record->last_rate = rate;
}

void angle_record_destroy(AngleRecord *record) {
    free(record->angles);
    *record = (AngleRecord){0};
}

bool angle_record_is_too_coarse(const AngleRecord *record) {
    // Four angles to a swing give 0.037, and fewer give more. The first few spaces of a start from
    // rest say nothing, and nor does the rounding of an angle that has stopped.
    return record->count > 10 && record->misfit > 0.04 * record->movement + 1e-24;
}
