#include "views/common/slider_scale.h"

#include "base/number.h"

static const double zero_share = 0.05; // of a logarithmic track that starts with zero

static double decades_of(Slider slider) {
    return log10(slider.high / slider.low);
}

static bool is_wide(Slider slider) {
    return decades_of(slider) > 4.5;
}

static int digits_of(Slider slider, bool fine) {
    return (is_wide(slider) ? 1 : 2) + fine;
}

static double on_grain(double value, double grain) {
    return number_rounded(round(value / grain) * grain, 12) + 0.0;
}

double slider_scale_fraction(Slider slider, double value) {
    if (slider.step > 0) {
        return clamp((value - slider.low) / (slider.high - slider.low), 0, 1);
    }
    const double fraction = clamp(log10(fabs(value) / slider.low) / decades_of(slider), 0, 1);
    return value == 0 ? 0 : lerp(slider.has_zero ? zero_share : 0, 1, fraction);
}

double slider_scale_value(Slider slider, double fraction, bool fine) {
    if (slider.step > 0) {
        return clamp(
            on_grain(lerp(slider.low, slider.high, fraction), slider.step / (fine ? 10 : 1)),
            slider.low, slider.high);
    }
    const double start = slider.has_zero ? zero_share : 0;
    if (fraction < start / 2) {
        return 0;
    }
    return number_rounded(slider.low *
                              pow(10, decades_of(slider) * fmax(0, fraction - start) / (1 - start)),
                          digits_of(slider, fine));
}

double slider_scale_next(Slider slider, double value, int direction, bool fine) {
    double next = 0;
    if (slider.step > 0) {
        const double grain = slider.step / (fine ? 10 : 1);
        next = on_grain(value + direction * grain * 0.55, grain);
    } else if (value <= 0) {
        return direction > 0 ? slider.low : value;
    } else if (slider.has_zero && value <= slider.low && direction < 0) {
        return 0;
    } else {
        // Even steps in the logarithm, so that going up and down again returns to the start.
        const double steps = (is_wide(slider) ? 1 : 10) * (fine ? 10 : 1);
        next = number_rounded(pow(10, (round(log10(value) * steps) + direction) / steps),
                              digits_of(slider, fine));
    }
    return clamp(next, fmin(slider.low, value), fmax(slider.high, value));
}
