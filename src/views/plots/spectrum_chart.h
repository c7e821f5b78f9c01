// Draws power spectra, for the live plot and for the picture of `pendula frequencies`.
#pragma once

#include "analysis/power_spectrum.h"
#include "ui/axes.h"
#include "views/common/frame.h"

typedef struct {
    const PowerSpectrum *spectrum;
    Pen pen;
} SpectrumCurve;

// "Frequencies of θ₂", for the present experiment.
Text spectrum_chart_title(const Frame *frame, const PowerSpectrum *spectrum);

// The axes, the curves and their peaks' labels. The first curve is the present run's. Heights are
// roots of the power, so that a peak reads as the amplitude of its swing.
Axes spectrum_chart_draw(Frame *frame, Rect rect, const SpectrumCurve *curves, int count);

// One curve alone. On an axis of decades it shows the power itself.
void spectrum_chart_draw_curve(Frame *frame, const Axes *axes, SpectrumCurve curve);

// "0.38 Hz", with no more digits than the spectrum's span can vouch for.
Text spectrum_chart_frequency(const PowerSpectrum *spectrum, double frequency);
