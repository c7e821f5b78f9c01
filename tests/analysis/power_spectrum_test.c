// The transform against its definition, and the peaks of signals whose frequencies are known.
#include "analysis/power_spectrum.h"

#include "analysis/fourier.h"
#include "support/check.h"

#include <string.h>

typedef struct {
    double amplitude, frequency, phase, decay; // rad, Hz, rad, 1/s
} Tone;

static PowerSpectrum spectrum_of(const Tone *tones, int count, double offset, double duration) {
    AngleRecord record = {.spacing = 0.01};
    for (int i = 0; i < (int)(duration / record.spacing); i++) {
        const double t = i * record.spacing;
        double angle = offset;
        double rate = 0;
        for (int k = 0; k < count; k++) {
            const double omega = 2 * PI * tones[k].frequency;
            const double size = tones[k].amplitude * exp(-tones[k].decay * t);
            const double phase = omega * t + tones[k].phase;
            angle += size * cos(phase);
            rate -= size * (omega * sin(phase) + tones[k].decay * cos(phase));
        }
        angle_record_add(&record, angle, rate);
    }
    const PowerSpectrum spectrum = power_spectrum_of(&record);
    angle_record_destroy(&record);
    return spectrum;
}

TEST(the_transform_is_the_sum_that_defines_it) {
    enum { LARGEST = 256 };
    uint64_t seed = 1;
    for (size_t size = 4; size <= LARGEST; size *= 2) {
        double values[LARGEST];
        double spoilt[LARGEST];
        double squares[LARGEST / 2 + 1];
        for (size_t i = 0; i < size; i++) {
            values[i] = check_random(&seed, -1, 1);
        }
        memcpy(spoilt, values, size * sizeof(double));
        fourier_squares(spoilt, size, squares);
        for (size_t k = 0; k <= size / 2; k++) {
            double re = 0;
            double im = 0;
            for (size_t i = 0; i < size; i++) {
                const double phase = 2 * PI * (double)(k * i % size) / (double)size;
                re += values[i] * cos(phase);
                im += values[i] * sin(phase);
            }
            assert_near(squares[k], re * re + im * im, 1e-10);
        }
    }
}

TEST(one_tone_has_one_peak_and_no_side_lobe_counts) {
    uint64_t seed = 2;
    for (int i = 0; i < 200; i++) {
        const double duration = check_random(&seed, 10, 60);
        const Tone tone = {.amplitude = pow(10, check_random(&seed, -8, 0)),
                           .frequency = 3.2 / duration * pow(50, check_random(&seed, 0, 1)),
                           .phase = check_random(&seed, 0, 2 * PI)};
        PowerSpectrum spectrum = spectrum_of(&tone, 1, check_random(&seed, -7, 7), duration);
        assert_int_equal(spectrum.kind, SPECTRUM_PEAKED);
        assert_int_equal(spectrum.peak_count, 1);
        assert_near(spectrum.peaks[0].frequency, tone.frequency, 0.02 / duration);
        assert_near(spectrum.peaks[0].power / (tone.amplitude * tone.amplitude / 2), 1, 0.01);
        power_spectrum_destroy(&spectrum);
    }
}

TEST(a_weak_tone_is_found_though_side_lobes_are_higher) {
    const Tone tones[] = {{1e-3, 1.7, 1}, {1, 0.4, 2}};
    PowerSpectrum spectrum = spectrum_of(tones, 2, 0, 200);
    assert_int_equal(spectrum.peak_count, 2);
    assert_near(spectrum.peaks[0].frequency, 0.4, 1e-4);
    assert_near(spectrum.peaks[1].frequency, 1.7, 1e-4);
    power_spectrum_destroy(&spectrum);
}

TEST(tones_that_beat_four_times_are_told_apart) {
    for (int phase = 0; phase < 6; phase++) {
        const Tone tones[] = {{0.1, 0.49, phase}, {0.08, 0.51}};
        PowerSpectrum spectrum = spectrum_of(tones, 2, 0, 200);
        assert_int_equal(spectrum.peak_count, 2);
        assert_near(spectrum.peaks[0].frequency, 0.49, 5e-4);
        assert_near(spectrum.peaks[1].frequency, 0.51, 5e-4);
        power_spectrum_destroy(&spectrum);
    }
}

TEST(a_swing_that_dies_away_keeps_its_peaks) {
    const Tone tones[] = {{0.1, 0.4, 0, 0.1}, {0.1, 1, 0, 0.5}};
    PowerSpectrum spectrum = spectrum_of(tones, 2, 0, 200);
    assert_true(spectrum.span < 50);
    assert_int_equal(spectrum.peak_count, 2);
    assert_near(spectrum.peaks[0].frequency, 0.4, 0.002);
    assert_near(spectrum.peaks[1].frequency, 1, 0.005);
    power_spectrum_destroy(&spectrum);
}

static void check_no_peak(Tone tone, double duration, SpectrumKind kind) {
    PowerSpectrum spectrum = spectrum_of(&tone, 1, 1, duration);
    assert_int_equal(spectrum.kind, kind);
    assert_int_equal(spectrum.peak_count, 0);
    power_spectrum_destroy(&spectrum);
}

TEST(rest_and_too_few_swings_give_no_peak) {
    check_no_peak((Tone){0, 1}, 10, SPECTRUM_AT_REST);
    check_no_peak((Tone){1, 1}, 0, SPECTRUM_TOO_SHORT);
    for (int tenths = 1; tenths < 29; tenths++) {
        for (int phase = 0; phase < 4; phase++) {
            check_no_peak((Tone){1, 0.5, phase}, 0.2 * tenths, SPECTRUM_TOO_SHORT);
        }
    }
}

TEST(a_tone_that_could_pass_for_a_lower_one_is_refused) {
    const double frequencies[] = {30, 49, 50, 70, 99.6, 100.4, 301};
    for (int i = 0; i < COUNT_OF(frequencies); i++) {
        check_no_peak((Tone){0.1, frequencies[i], 1}, 20, SPECTRUM_TOO_FAST);
    }
}

TEST(a_random_walk_has_no_peak) {
    uint64_t seed = 3;
    for (int walk = 0; walk < 20; walk++) {
        AngleRecord record = {.spacing = 0.01};
        double angle = 0;
        double rate = 0;
        for (int i = 0; i < 20000; i++) {
            const double next = 0.99 * rate + check_random(&seed, -1, 1);
            angle += record.spacing * (rate + next) / 2;
            rate = next;
            angle_record_add(&record, angle, rate);
        }
        PowerSpectrum spectrum = power_spectrum_of(&record);
        assert_true(spectrum.of_sine);
        assert_int_equal(spectrum.kind, SPECTRUM_BROAD);
        power_spectrum_destroy(&spectrum);
        angle_record_destroy(&record);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_transform_is_the_sum_that_defines_it),
        cmocka_unit_test(one_tone_has_one_peak_and_no_side_lobe_counts),
        cmocka_unit_test(a_weak_tone_is_found_though_side_lobes_are_higher),
        cmocka_unit_test(tones_that_beat_four_times_are_told_apart),
        cmocka_unit_test(a_swing_that_dies_away_keeps_its_peaks),
        cmocka_unit_test(rest_and_too_few_swings_give_no_peak),
        cmocka_unit_test(a_tone_that_could_pass_for_a_lower_one_is_refused),
        cmocka_unit_test(a_random_walk_has_no_peak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
