#include "views/instruments/sweep_labels.h"

#include "analysis/sweep.h"
#include "analysis/sweep_summary.h"
#include "base/number.h"
#include "scene/scene_build.h"
#include "views/instruments/instrument_card.h"

static const char *const swept_symbols[] = {
    [SWEEP_THETA] = "θ₁ = θ₂",          [SWEEP_MASS_RATIO] = "m₂/m₁",
    [SWEEP_LENGTH_RATIO] = "l₂/l₁",     [SWEEP_G] = "g",
    [SWEEP_DRIVE_TORQUE] = "τ",         [SWEEP_SHAKE_X] = "sideways shake",
    [SWEEP_SHAKE_Y] = "vertical shake", [SWEEP_DRIVE_FREQUENCY] = "f"};

static const char *const swept_titles[] = {[SWEEP_THETA] = "start angle θ₁ = θ₂",
                                           [SWEEP_MASS_RATIO] = "mass ratio m₂/m₁",
                                           [SWEEP_LENGTH_RATIO] = "length ratio l₂/l₁",
                                           [SWEEP_G] = "gravity g (m/s²)",
                                           [SWEEP_DRIVE_TORQUE] = "drive torque τ (N·m)",
                                           [SWEEP_SHAKE_X] = "sideways shake (m)",
                                           [SWEEP_SHAKE_Y] = "vertical shake (m)",
                                           [SWEEP_DRIVE_FREQUENCY] = "drive frequency f (Hz)"};

Axis sweep_labels_axis(const Scene *scene) {
    const SweepRange range = sweep_range(scene);
    const AxisKind kind = scene->sweep == SWEEP_THETA ? AXIS_DEGREES : AXIS_PLAIN;
    if (scene->count > 1) {
        return (Axis){range.from, range.to, kind};
    }
    const double margin = 0.1 * fmax(fabs(range.from), 1e-3);
    return (Axis){range.from - margin, range.from + margin, kind};
}

// A start angle sets those of all the bodies.
const char *sweep_labels_symbol(const Scene *scene) {
    const int bodies = scene_build_body_count(scene);
    if (scene->sweep == SWEEP_THETA && bodies != 2) {
        return bodies == 1 ? "θ₁" : "every θ";
    }
    return swept_symbols[scene->sweep];
}

const char *sweep_labels_title(const Scene *scene) {
    const int bodies = scene_build_body_count(scene);
    if (scene->sweep == SWEEP_THETA && bodies != 2) {
        return bodies == 1 ? "start angle θ₁" : "start angle θ of every link";
    }
    return swept_titles[scene->sweep];
}

Text sweep_labels_marks(const Scene *scene) {
    const Coordinates coordinates = scene_build_model(scene).coordinates;
    const Coordinate *first = &coordinates.list[0];
    const Variable watched = sweep_watched(coordinates);
    const Text rate =
        text_format("%s (%s)", first->symbols[VARIABLE_RATE], first->units[VARIABLE_RATE]);
    return sweep_is_driven(scene)
               ? text_format("%s after each cycle", rate.s)
               : text_format("%s where %s = 0", rate.s,
                             coordinates.list[watched.coordinate].symbols[watched.kind]);
}

size_t sweep_labels_index(const Scene *scene, double value) {
    const Axis axis = sweep_labels_axis(scene);
    const double fraction = (value - axis.low) / (axis.high - axis.low);
    return (size_t)round(clamp(fraction, 0, 1) * (scene->count - 1));
}

Text sweep_labels_number(const Scene *scene, double value) {
    const SweepRange range = sweep_range(scene);
    const double spacing = fmax(1e-12, (range.to - range.from) / scene->count);
    const double spare = sweep_is_driven(scene) ? 0 : 1;
    return number_short(value, (int)clamp(ceil(log10(fabs(value) / spacing)) + spare, 4, 12));
}

Text sweep_labels_value(const Scene *scene, double value) {
    return text_format("%s = %s%s", sweep_labels_symbol(scene), sweep_labels_number(scene, value).s,
                       unit_suffix(key_unit(scene, KEY_FROM)));
}

Text sweep_labels_finding(const Results *results, size_t index) {
    const SweepSummary summary = sweep_summary_of(results, index);
    if (isnan(summary.exponent)) {
        return (Text){""};
    }
    const Text rate = instrument_card_rate(summary.exponent, 2, summary.pace);
    const Verdict verdict = verdict_of_finding(sweep_finding(results, index));
    if (summary.period > 0 && verdict == VERDICT_REGULAR) {
        return text_format("λ₁ = %s /s, period %d", rate.s, summary.period);
    }
    return text_format("λ₁ = %s /s, %s", rate.s, verdict_name(verdict));
}
