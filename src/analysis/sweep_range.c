#include "analysis/sweep_range.h"

#include "base/number.h"
#include "base/util.h"
#include "scene/auto_sizes.h"
#include "scene/scene_build.h"
#include "scene/systems/table.h"
#include "scene/value.h"

typedef struct {
    SweepRange range; // for `from` and `to` at auto
    Key key;          // the one that is set
    bool every_body;  // the same key of each further body is set too
    bool is_ratio;    // the value is a multiple of the key `base`
    Key base;
    // For the drive's own keys: in place of `range`, where there is gravity. It must not depend on
    // the swept key, which a click changes.
    SweepRange (*range_for)(const Pendulum *pendulum);
} SweepRow;

// Chaos comes with a torque a little above the largest that gravity has.
static SweepRange torque_range(const Pendulum *pendulum) {
    return (SweepRange){0, 1.5 * pendulum->scales.potential};
}

// Up to an acceleration of twice gravity. A fast shake needs more, to topple what it holds upright.
static SweepRange shake_range(const Pendulum *pendulum) {
    const double length = pendulum->bodies.body[0].length;
    const double rate = pendulum->drive.rate;
    return (SweepRange){0, clamp(2 * pendulum->bodies.g / (rate * rate), 0.6 * length, 4 * length)};
}

// About the pendulum's own frequency, and past twice that, where a vertical shake resonates.
static SweepRange frequency_range(const Pendulum *pendulum) {
    const double own = sqrt(pendulum->scales.potential / pendulum->scales.inertia) / (2 * PI);
    return (SweepRange){0.3 * own, 2.5 * own};
}

static const SweepRow sweeps[] = {
    [SWEEP_THETA] = {.range = {0, 180}, .key = KEY_THETA1, .every_body = true},
    [SWEEP_MASS_RATIO] = {.range = {0.1, 10}, .key = KEY_M2, .is_ratio = true, .base = KEY_M1},
    [SWEEP_LENGTH_RATIO] = {.range = {0.2, 3.8}, .key = KEY_L2, .is_ratio = true, .base = KEY_L1},
    [SWEEP_G] = {.range = {1, 25}, .key = KEY_G},
    [SWEEP_DRIVE_TORQUE] = {.range = {0, 20}, .key = KEY_DRIVE_TORQUE, .range_for = torque_range},
    [SWEEP_SHAKE_X] = {.range = {0, 0.3}, .key = KEY_SHAKE_X, .range_for = shake_range},
    [SWEEP_SHAKE_Y] = {.range = {0, 0.3}, .key = KEY_SHAKE_Y, .range_for = shake_range},
    [SWEEP_DRIVE_FREQUENCY] = {.range = {0.1, 2},
                               .key = KEY_DRIVE_FREQUENCY,
                               .range_for = frequency_range},
};

bool sweep_is_driven(const Scene *scene) {
    const Pendulum pendulum = scene_build_model(scene);
    return sweeps[scene->sweep].range_for != NULL || drive_acts(&pendulum.drive);
}

bool sweep_range_follows_scene(const Scene *scene) {
    return sweeps[scene->sweep].range_for != NULL && (isnan(scene->from) || isnan(scene->to));
}

static SweepRange usual_range(const Scene *scene) {
    const SweepRow *row = &sweeps[scene->sweep];
    if (!sweep_range_follows_scene(scene) || scene->g == 0) {
        return row->range;
    }
    const Pendulum pendulum = scene_build_model(scene);
    const SweepRange range = row->range_for(&pendulum);
    const KeyRow *key = key_row(row->key);
    const SweepRange round = {clamp(number_rounded(range.from, 2), key->min, key->max),
                              clamp(number_rounded(range.to, 2), key->min, key->max)};
    return round.from < round.to ? round : row->range;
}

SweepRange sweep_range(const Scene *scene) {
    const SweepRange usual = usual_range(scene);
    return (SweepRange){.from = isnan(scene->from) ? usual.from : scene->from,
                        .to = isnan(scene->to) ? usual.to : scene->to};
}

double sweep_value(const Scene *scene, size_t index) {
    const SweepRange range = sweep_range(scene);
    if (index == 0) {
        return range.from;
    }
    if ((double)index == auto_sizes_count(scene) - 1) {
        return range.to;
    }
    return range.from + (range.to - range.from) * (double)index / (auto_sizes_count(scene) - 1);
}

// What the swept value is a multiple of.
static double base_of(const Scene *scene) {
    const SweepRow *row = &sweeps[scene->sweep];
    return row->is_ratio ? key_get(scene, row->base) : 1;
}

static int swept_key_count(const Scene *scene) {
    return sweeps[scene->sweep].every_body ? scene_build_body_count(scene) : 1;
}

static Key swept_key(const Scene *scene, int index) {
    const SweepRow *row = &sweeps[scene->sweep];
    return row->every_body ? key_of_body(row->key, index) : row->key;
}

Scene sweep_scene(const Scene *scene, double value) {
    Scene swept = *scene;
    for (int i = 0; i < swept_key_count(scene); i++) {
        key_set(&swept, swept_key(scene, i), value * base_of(scene));
    }
    return swept;
}

double sweep_position(const Scene *scene) {
    const double first = key_get(scene, swept_key(scene, 0));
    for (int i = 1; i < swept_key_count(scene); i++) {
        if (key_get(scene, swept_key(scene, i)) != first) {
            return NAN;
        }
    }
    return first / base_of(scene);
}

// A length that changes has a stiffness, and so a pace of its own.
static bool has_only_angles(const Scene *scene) {
    const Coordinates coordinates = scene_build_model(scene).coordinates;
    for (int i = 0; i < coordinates.count; i++) {
        if (!coordinates.list[i].is_angle) {
            return false;
        }
    }
    return true;
}

bool sweep_only_rescales_time(const Scene *scene) {
    const bool only_gravity = scene->friction1 == 0 && scene->friction2 == 0 && scene->gyro == 0;
    return scene->sweep == SWEEP_G && only_gravity && scene_build_starts_at_rest(scene) &&
           !sweep_is_driven(scene) && has_only_angles(scene);
}

bool sweep_sets_key(const Scene *scene, Key key) {
    for (int i = 0; i < swept_key_count(scene); i++) {
        if (key == swept_key(scene, i)) {
            return true;
        }
    }
    return false;
}

// Reversing bits needs a power of two.
size_t sweep_item_count(const Scene *scene) {
    size_t items = 1;
    while ((double)items < auto_sizes_count(scene)) {
        items *= 2;
    }
    return items;
}

size_t sweep_index_of_item(const Scene *scene, size_t item) {
    size_t index = 0;
    for (size_t rest = sweep_item_count(scene); rest > 1; rest /= 2) {
        index = 2 * index + item % 2;
        item /= 2;
    }
    return index;
}

static bool check_end(const Scene *scene, const char *name, double value, Error *error) {
    const Key key = swept_key(scene, 0);
    const KeyRow *row = key_row(key);
    const double swept = value * base_of(scene);
    if (!(swept >= row->min && swept <= row->max)) {
        error_input(error, "%s: %g takes %s to %g, out of range (allowed: %s)", name, value,
                    row->name, swept, value_allowed(key).s);
        return error_reword(error, "{%s} takes {%s} to %s, out of range (allowed: %s)", name,
                            row->name, unit_join(number_short(swept, 6), row->unit).s,
                            value_range(key).s);
    }
    return true;
}

static bool check_meaning(const Scene *scene, Error *error) {
    const char *noun = scene_system(scene->system)->noun;
    if (sweeps[scene->sweep].is_ratio && scene_build_body_count(scene) < 2) {
        error_input(error,
                    "sweep: %s compares two bodies, and %s has one (allowed: theta, g, or "
                    "one of the drive's, such as drive-torque)",
                    value_text(scene, KEY_SWEEP).s, noun);
        return error_reword(
            error, "a ratio compares two bodies, and %s has one; choose another {sweep}", noun);
    }
    return true;
}

bool sweep_check(const Scene *scene, Error *error) {
    if (!check_meaning(scene, error)) {
        return false;
    }
    const SweepRange range = sweep_range(scene);
    if (!check_end(scene, "from", range.from, error) || !check_end(scene, "to", range.to, error)) {
        return false;
    }
    if (range.from > range.to || (range.from == range.to && auto_sizes_count(scene) > 1)) {
        error_input(error,
                    "from: the sweep runs from %g to %g, which does not rise (allowed: a "
                    "rising range, or one value with count = 1)",
                    range.from, range.to);
        return error_reword(error, "{from} must be below {to}, or equal to it if {count} is 1");
    }
    return true;
}
