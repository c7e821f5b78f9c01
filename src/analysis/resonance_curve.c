#include "analysis/resonance_curve.h"

#include "base/number.h"
#include "base/util.h"
#include "scene/scene_build.h"

// Two amplitudes lie on different branches if they differ by this share of the peak's.
#define BRANCH_SHARE 0.05

// rad. Under a vertical shake, less is what is left of the disturbance that each frequency is
// given.
#define LEAST_PUMPED_AMPLITUDE 1e-3

size_t resonance_curve_series(const Results *results, ResonanceDirection direction) {
    const size_t coarse = (size_t)direction + RESONANCE_DIRECTIONS;
    const bool is_whole = (double)results->series[direction].count == results->plan.scene.count;
    return is_whole || results->series[coarse].count == 0 ? (size_t)direction : coarse;
}

Scene resonance_curve_start(const Results *results, size_t series, const DataPoint *point,
                            const Scene *scene) {
    const size_t coordinates = (size_t)scene_build_model(&results->plan.scene).coordinates.count;
    const size_t place = (size_t)(point - results->series[series].points);
    const DataPoint *parts =
        &results->series[RESONANCE_SWEEPS + series].points[place * coordinates];
    State state = {0};
    for (size_t i = 0; i < coordinates; i++) {
        state.q[i] = parts[i].values[0];
        state.v[i] = parts[i].values[1];
    }
    Scene start = *scene;
    start.drive_frequency = point->values[RESONANCE_FREQUENCY];
    scene_build_set_start(&start, &state);
    return start;
}

static double amplitude_at(const DataSeries *series, size_t place) {
    return series->points[place].values[RESONANCE_AMPLITUDE];
}

static double frequency_at(const DataSeries *series, size_t place) {
    return series->points[place].values[RESONANCE_FREQUENCY];
}

// Around a peak 1/A² is a parabola, which finds one that lies between two frequencies. Returns a
// remark, which may be empty.
static const char *refine_peak(ResonanceFindings *findings, const DataSeries *series,
                               size_t place) {
    const double peak = amplitude_at(series, place);
    const double before = peak / amplitude_at(series, place - 1);
    const double after = peak / amplitude_at(series, place + 1);
    const double slope = 0.5 * (after * after - before * before);
    const double bend = before * before + after * after - 2;
    const double spacing = frequency_at(series, place + 1) - frequency_at(series, place);
    // A swing is slower by A²/16 of its frequency. Where that shows, a steep side is a jump.
    const bool leans = peak * peak / 16 * frequency_at(series, place) > 0.1 * fabs(spacing);
    const double largest_drop = leans ? 1.3 : 2.5;
    if (before < largest_drop && after < largest_drop && bend > 0) {
        findings->peak_frequency -= spacing * slope / bend;
        findings->peak_amplitude = peak / sqrt(1 - 0.5 * slope * slope / bend);
    } else if (leans ? before > 1.3 && after > 1.3 : bend > 0) {
        return "the peak is too narrow for these frequencies; a narrower range shows its height";
    }
    return "";
}

// Returns a remark, which may be empty.
static const char *find_peak(ResonanceFindings *findings, const Results *results) {
    const Scene *scene = &results->plan.scene;
    const bool only_pumped = scene->drive_torque == 0 && scene->shake_x == 0;
    double highest = only_pumped ? LEAST_PUMPED_AMPLITUDE : 0;
    const DataSeries *best = NULL;
    size_t place = 0;
    for (int direction = 0; direction < RESONANCE_DIRECTIONS; direction++) {
        const DataSeries *series = &results->series[direction];
        for (size_t i = 0; i < series->count; i++) {
            if (amplitude_at(series, i) > highest) {
                highest = amplitude_at(series, i);
                best = series;
                place = i;
            }
        }
    }
    if (!best) {
        return "the shake is too weak to start a swing at any of these frequencies";
    }
    findings->peak_frequency = frequency_at(best, place);
    findings->peak_amplitude = highest;
    if (place == 0 || place == best->count - 1) {
        return best->count > 1 ? "the largest swing is at an end of the range" : "";
    }
    return refine_peak(findings, best, place);
}

static bool is_steady(const DataSeries *series, size_t place) {
    return series->points[place].values[RESONANCE_KIND] == SWING_STEADY;
}

// The largest leap with which a sweep joins the other one.
static double find_jump(const DataSeries *own, const DataSeries *other, double peak) {
    const size_t last = own->count - 1;
    double largest = BRANCH_SHARE * peak;
    double jump = NAN;
    for (size_t i = 1; i <= last; i++) {
        const double leap = fabs(amplitude_at(own, i) - amplitude_at(own, i - 1));
        const double apart = fabs(amplitude_at(own, i - 1) - amplitude_at(other, last - i + 1));
        const double left = fabs(amplitude_at(own, i) - amplitude_at(other, last - i));
        if (leap > largest && apart > BRANCH_SHARE * peak && left < 0.5 * apart &&
            leap > 0.5 * apart && is_steady(other, last - i + 1)) {
            largest = leap;
            jump = 0.5 * (frequency_at(own, i) + frequency_at(own, i - 1));
        }
    }
    return jump;
}

// "between 0.3 and 0.4 Hz"; empty if no swing that matters is of this kind.
static Text where_is(const Results *results, SwingKind kind, double least_amplitude) {
    double lowest = INFINITY;
    double highest = 0;
    for (int direction = 0; direction < RESONANCE_DIRECTIONS; direction++) {
        const DataSeries *series = &results->series[direction];
        for (size_t i = 0; i < series->count; i++) {
            if ((SwingKind)series->points[i].values[RESONANCE_KIND] == kind &&
                !(amplitude_at(series, i) < least_amplitude)) {
                lowest = fmin(lowest, frequency_at(series, i));
                highest = fmax(highest, frequency_at(series, i));
            }
        }
    }
    if (highest == 0) {
        return (Text){""};
    }
    if (lowest == highest) {
        return text_format("at %s Hz", number_short(lowest, 3).s);
    }
    return text_format("between %s and %s Hz", number_short(lowest, 3).s,
                       number_short(highest, 3).s);
}

static Text remark_on(const Results *results, double peak, const char *on_peak) {
    const Text over = where_is(results, SWING_OVER_THE_TOP, 0);
    if (over.s[0]) {
        return text_format("it goes over the top %s, and then has no amplitude; a weaker drive "
                           "gives the whole curve",
                           over.s);
    }
    if (isnan(peak)) {
        return text_format("%s", on_peak);
    }
    const Text unsteady = where_is(results, SWING_UNSTEADY, BRANCH_SHARE * peak);
    if (unsteady.s[0]) {
        return text_format("some swings %s are not steady: they are chaotic, or need a longer "
                           "duration",
                           unsteady.s);
    }
    return text_format("%s", on_peak);
}

ResonanceFindings resonance_curve_findings(const Results *results) {
    ResonanceFindings findings = {
        .peak_frequency = NAN, .peak_amplitude = NAN, .jumps = {NAN, NAN}};
    if (!results->complete || results->blown_up) {
        return findings;
    }
    const char *on_peak = find_peak(&findings, results);
    const DataSeries *up = &results->series[RESONANCE_UP];
    const DataSeries *down = &results->series[RESONANCE_DOWN];
    findings.jumps[RESONANCE_UP] = find_jump(up, down, findings.peak_amplitude);
    findings.jumps[RESONANCE_DOWN] = find_jump(down, up, findings.peak_amplitude);
    findings.remark = remark_on(results, findings.peak_amplitude, on_peak);
    return findings;
}
