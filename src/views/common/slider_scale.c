#include "views/common/slider_scale.h"

#include "base/number.h"

static const double zero_share = 0.05; // of a logarithmic track that starts with zero

static double decades_of(Slider slider) {
    return log10(slider.high / slider.low);
}

static bool is_wide(Slider slider) {
    return decades_of(slider) > 4.5;
}

// The significant digits of a logarithmic slider's values.
static int digits_of(Slider slider, bool fine) {
    const int digits = is_wide(slider) ? 1 : 2;
    return fine ? digits + 1 : digits;
}

static double step_at(Slider slider, double value, bool fine) {
    const bool small = slider.finer_below > 0 && value < slider.finer_below;
    const double step = small ? slider.step / 5 : slider.step;
    return fine ? step / 10 : step;
}

// What runs evenly along a track that has steps.
static double travel_of(Slider slider, double value) {
    return slider.finer_below > 0 ? sqrt(fmax(0, value)) : value;
}

// Adding zero turns −0 into 0.
static double nearest_multiple(double value, double step) {
    return number_rounded(round(value / step) * step, 12) + 0.0;
}

double slider_scale_fraction(Slider slider, double value) {
    if (slider.step > 0) {
        const double start = travel_of(slider, slider.low);
        const double end = travel_of(slider, slider.high);
        return clamp((travel_of(slider, value) - start) / (end - start), 0, 1);
    }
    if (value == 0) {
        return 0;
    }
    const double fraction = clamp(log10(fabs(value) / slider.low) / decades_of(slider), 0, 1);
    return lerp(slider.has_zero ? zero_share : 0, 1, fraction);
}

double slider_scale_value(Slider slider, double fraction, bool fine) {
    if (slider.step > 0) {
        const double travel =
            lerp(travel_of(slider, slider.low), travel_of(slider, slider.high), fraction);
        const double value = slider.finer_below > 0 ? travel * travel : travel;
        return clamp(nearest_multiple(value, step_at(slider, value, fine)), slider.low,
                     slider.high);
    }
    const double start = slider.has_zero ? zero_share : 0;
    if (fraction < start / 2) {
        return 0;
    }
    const double decades = decades_of(slider) * fmax(0, fraction - start) / (1 - start);
    return number_rounded(slider.low * pow(10, decades), digits_of(slider, fine));
}

double slider_scale_next(Slider slider, double value, int direction, bool fine) {
    double next = 0;
    if (slider.step > 0) {
        const double step = step_at(slider, nextafter(value, value + direction), fine);
        // Just over half a step, so that a value between two multiples goes to the next one.
        next = nearest_multiple(value + direction * step * 0.55, step);
    } else if (value <= 0) {
        return direction > 0 ? slider.low : value;
    } else if (slider.has_zero && value <= slider.low && direction < 0) {
        return 0;
    } else {
        // Even steps in the logarithm, so that going up and down again returns to the start.
        const double per_decade = (is_wide(slider) ? 1 : 10) * (fine ? 10 : 1);
        next = number_rounded(pow(10, (round(log10(value) * per_decade) + direction) / per_decade),
                              digits_of(slider, fine));
    }
    return clamp(next, fmin(slider.low, value), fmax(slider.high, value));
}
