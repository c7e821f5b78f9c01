#include "analysis/power_spectrum.h"

#include "analysis/fourier.h"
#include "base/memory.h"
#include "base/util.h"
#include "physics/real.h"

#include <stdlib.h>

enum { LEAST_SIZE = 32768 }; // of the transform: a short record still gives a smooth curve
enum { CANDIDATES = 24 };    // the highest maxima, among which peaks are sought
enum { LEAST_NEIGHBOURS = 14, MOST_NEIGHBOURS = 40 }; // on each side of a peak, 1 / span apart

static const double weakest_peak = 1e-8;    // of the highest power
static const double over_neighbours = 50;   // times their median power
static const double over_side_lobes = 3;    // times their amplitude
static const double died_away_share = 0.01; // of the widest swing

static double range_of(const AngleRecord *record) {
    double low = INFINITY;
    double high = -INFINITY;
    for (size_t i = 0; i < record->count; i++) {
        low = record->angles[i] < low ? record->angles[i] : low;
        high = record->angles[i] > high ? record->angles[i] : high;
    }
    return high - low;
}

// The window fades the start out, so a long rest after it would leave nothing of the swing.
static size_t count_until_rest(const AngleRecord *record, double range) {
    const double last = record->angles[record->count - 1];
    const double reach = died_away_share * fmin(range, 2 * PI) / 2;
    size_t count = record->count;
    while (count > 1 && fabs(record->angles[count - 1] - last) < reach) {
        count--;
    }
    // A mere turning point is no rest.
    return count < record->count - record->count / 10 ? count : record->count;
}

static double hann(size_t index, size_t count) {
    return 1 - real_sincos(2 * PI * ((double)index + 0.5) / (double)count).cosine;
}

// Of the first `count` angles.
static void take_powers(PowerSpectrum *spectrum, const AngleRecord *record, size_t count) {
    size_t size = LEAST_SIZE;
    while (size < 2 * count) {
        size *= 2;
    }
    spectrum->span = (double)count * record->spacing;
    spectrum->step = 1 / ((double)size * record->spacing);
    spectrum->count = size / 2 + 1;
    spectrum->powers = memory_zeroed(spectrum->count, sizeof(double));

    double *values = memory_zeroed(size, sizeof *values);
    double *weights = spectrum->powers; // until the transform; they average 1
    double mean = 0;
    for (size_t i = 0; i < count; i++) {
        const double angle = record->angles[i];
        values[i] = spectrum->of_sine ? real_sincos(angle).sine : angle - record->angles[0];
        weights[i] = hann(i, count);
        mean += weights[i] * values[i] / (double)count;
    }
    const double scale = sqrt(2) / (double)count;
    for (size_t i = 0; i < count; i++) {
        values[i] = scale * weights[i] * (values[i] - mean);
    }
    fourier_squares(values, size, spectrum->powers);
    free(values);
    for (size_t i = 0; i < spectrum->count; i++) {
        if (spectrum->powers[i] > spectrum->highest) {
            spectrum->highest = spectrum->powers[i];
        }
    }
}

// The top of a parabola through the logarithms around a maximum.
static SpectrumPeak peak_at(const PowerSpectrum *spectrum, size_t index) {
    const double *top = &spectrum->powers[index];
    const double before = log(fmax(top[-1] / *top, DBL_MIN));
    const double after = log(fmax(top[1] / *top, DBL_MIN));
    const double shift = before + after < 0 ? (before - after) / (2 * (before + after)) : 0;
    return (SpectrumPeak){.frequency = ((double)index + shift) * spectrum->step,
                          .power = *top * exp((after - before) * shift / 4)};
}

// The highest first. Returns how many there are.
static int list_maxima(const PowerSpectrum *spectrum, SpectrumPeak maxima[CANDIDATES]) {
    const double *powers = spectrum->powers;
    int count = 0;
    for (size_t i = 1; i + 1 < spectrum->count; i++) {
        const bool is_maximum = powers[i] > powers[i - 1] && powers[i] >= powers[i + 1];
        if (!is_maximum || (count == CANDIDATES && powers[i] <= maxima[count - 1].power)) {
            continue;
        }
        const SpectrumPeak peak = peak_at(spectrum, i);
        int place = count < CANDIDATES ? count++ : count - 1;
        for (; place > 0 && maxima[place - 1].power < peak.power; place--) {
            maxima[place] = maxima[place - 1];
        }
        maxima[place] = peak;
    }
    return count;
}

// The most of a peak's amplitude that the window spreads to `distance` cycles from it.
static double side_lobe(double distance) {
    const double d = fabs(distance);
    return d > 1.2 ? 1 / (PI * d * (d * d - 1)) : 1;
}

static bool is_side_lobe(const SpectrumPeak *maxima, int index, double span) {
    const double frequency = maxima[index].frequency;
    double spread = 0;
    for (int i = 0; i < index; i++) {
        // Each has a mirror image at the negative frequency.
        spread += sqrt(maxima[i].power) * (side_lobe((frequency - maxima[i].frequency) * span) +
                                           side_lobe((frequency + maxima[i].frequency) * span));
    }
    return sqrt(maxima[index].power) < over_side_lobes * spread;
}

// The chance maxima in the ragged spectrum of chaos fail this.
static bool stands_out(const PowerSpectrum *spectrum, SpectrumPeak peak) {
    // A short record has fewer, or they would reach past the band into the silence above it.
    const int reach =
        (int)clamp(peak.frequency * spectrum->span, LEAST_NEIGHBOURS, MOST_NEIGHBOURS);
    int lower_less_higher = 0;
    for (int i = -reach; i <= reach; i++) {
        const double place = (peak.frequency + i / spectrum->span) / spectrum->step;
        if (place >= 0 && place < (double)spectrum->count) {
            const double power = spectrum->powers[(size_t)place];
            lower_less_higher += over_neighbours * power < peak.power ? 1 : -1;
        }
    }
    return lower_less_higher > 0;
}

static bool has_enough_swings(const PowerSpectrum *spectrum, SpectrumPeak peak) {
    return peak.frequency * spectrum->span >= SPECTRUM_LEAST_SWINGS;
}

static void find_peaks(PowerSpectrum *spectrum) {
    SpectrumPeak maxima[CANDIDATES];
    const int count = list_maxima(spectrum, maxima);
    // Weaker maxima mean little beside a band, or beside a peak that is still wide.
    if (count > 0 && !stands_out(spectrum, maxima[0])) {
        spectrum->kind = SPECTRUM_BROAD;
        return;
    }
    if (count == 0 || !has_enough_swings(spectrum, maxima[0])) {
        spectrum->kind = SPECTRUM_TOO_SHORT;
        return;
    }
    for (int i = 0; i < count && spectrum->peak_count < SPECTRUM_PEAKS; i++) {
        if (maxima[i].power >= weakest_peak * maxima[0].power &&
            has_enough_swings(spectrum, maxima[i]) && !is_side_lobe(maxima, i, spectrum->span) &&
            stands_out(spectrum, maxima[i])) {
            spectrum->peaks[spectrum->peak_count++] = maxima[i];
        }
    }
    spectrum->kind = SPECTRUM_PEAKED;
}

PowerSpectrum power_spectrum_of(const AngleRecord *record) {
    PowerSpectrum spectrum = {.kind = SPECTRUM_TOO_SHORT};
    if (record->count < 2) {
        return spectrum;
    }
    if (angle_record_is_too_coarse(record)) {
        spectrum.kind = SPECTRUM_TOO_FAST;
        return spectrum;
    }
    const double range = range_of(record);
    // A turn, unlike a swing, has no middle to measure from, and wrapping it would add jumps.
    spectrum.of_sine = range > 2 * PI;
    take_powers(&spectrum, record, count_until_rest(record, range));
    if (range <= 1000 * DBL_EPSILON * fabs(record->angles[0])) {
        spectrum.kind = SPECTRUM_AT_REST;
    } else {
        find_peaks(&spectrum);
    }
    return spectrum;
}

void power_spectrum_destroy(PowerSpectrum *spectrum) {
    free(spectrum->powers);
    *spectrum = (PowerSpectrum){0};
}

const char *power_spectrum_remark(const PowerSpectrum *spectrum) {
    static const char *const remarks[] = {
        [SPECTRUM_AT_REST] = "the angle does not move",
        [SPECTRUM_TOO_SHORT] = "the main motion makes under three swings, too few for a peak",
        [SPECTRUM_TOO_FAST] = "the motion is too fast for the times at which it was noted",
        [SPECTRUM_BROAD] = "no peak stands out: the power is spread over a band, as in chaos",
        [SPECTRUM_PEAKED] = ""};
    return remarks[spectrum->kind];
}
