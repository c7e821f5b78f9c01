#include "analysis/resonance_range.h"

#include "analysis/small_swings.h"
#include "base/number.h"
#include "base/util.h"
#include "scene/auto_sizes.h"

static ResonanceRange usual_range(const Scene *scene) {
    const SmallSwings swings = small_swings_of(scene);
    if (swings.count == 0) {
        return (ResonanceRange){.from = 0.1, .to = 2};
    }
    // A vertical shake alone pumps a swing twice in each of its periods.
    const double factor = scene->drive_torque == 0 && scene->shake_x == 0 ? 2 : 1;
    const double lowest = factor * swings.rates[0] / (2 * PI);
    const double highest = factor * swings.rates[swings.count - 1] / (2 * PI);
    const KeyRow *row = key_row(KEY_DRIVE_FREQUENCY);
    const double from = clamp(number_rounded(0.5 * lowest, 2), row->min, row->max / 3);
    return (ResonanceRange){.from = from,
                            .to = clamp(number_rounded(1.5 * highest, 2), 2 * from, row->max)};
}

ResonanceRange resonance_range(const Scene *scene) {
    ResonanceRange range = usual_range(scene);
    range.count = (size_t)auto_sizes_count(scene);
    if (keys_leave_range_to_resonance(scene)) {
        range.from = isnan(scene->from) ? range.from : scene->from;
        range.to = isnan(scene->to) ? range.to : scene->to;
    }
    return range;
}

double resonance_range_frequency(ResonanceRange range, size_t index) {
    const double fraction = index == 0 ? 0 : (double)index / (double)(range.count - 1);
    // Without the rounding errors of the fraction, so that 0.3 is 0.3 in a table.
    return number_rounded(lerp(range.from, range.to, fraction), 14);
}

void resonance_range_set(Scene *scene, double from, double to) {
    scene->sweep = SWEEP_DRIVE_FREQUENCY;
    scene->from = from;
    scene->to = to;
}
