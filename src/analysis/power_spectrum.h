// The power spectrum of an angle, through a Hann window, and the peaks in it.
#pragma once

#include "analysis/angle_record.h"

enum { SPECTRUM_PEAKS = 3 };
enum { SPECTRUM_LEAST_SWINGS = 3 };      // in the record, for a peak to count
enum { SPECTRUM_MOST_ANGLES = 4000000 }; // which take some 170 MB to transform

typedef enum {
    SPECTRUM_AT_REST,
    SPECTRUM_TOO_SHORT, // the strongest part has made too few swings
    SPECTRUM_TOO_FAST,  // for the record's spacing; there are no powers
    SPECTRUM_BROAD,     // the strongest frequency does not stand out from its neighbours
    SPECTRUM_PEAKED,
} SpectrumKind;

typedef struct {
    double frequency; // Hz
    double power;     // rad²
} SpectrumPeak;

typedef struct {
    SpectrumKind kind;
    bool of_sine; // the angle has made a whole turn, so its sine stands for it
    double span;  // s that were used: less than the record if the swing has died away
    double step;  // Hz from one power to the next, starting at 0
    // In rad², owned. A steady swing of amplitude A has a peak of A²/2.
    double *powers;
    size_t count;
    double highest;                     // of the powers
    SpectrumPeak peaks[SPECTRUM_PEAKS]; // the strongest first
    int peak_count;
} PowerSpectrum;

// The record has at most SPECTRUM_MOST_ANGLES.
PowerSpectrum power_spectrum_of(const AngleRecord *record);
void power_spectrum_destroy(PowerSpectrum *spectrum);

// A clause on why peaks are missing. Empty if none are.
const char *power_spectrum_remark(const PowerSpectrum *spectrum);
