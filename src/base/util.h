// The few one-line helpers that every folder needs.
#pragma once

#include <math.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(string, first) __attribute__((format(__printf__, string, first)))
#define PI 3.14159265358979323846

// NaN gives `low`.
static inline double clamp(double value, double low, double high) {
    if (value > high) {
        return high;
    }
    return value >= low ? value : low;
}

static inline double lerp(double from, double to, double fraction) {
    return from + (to - from) * fraction;
}

static inline double radians(double angle_deg) {
    return angle_deg * (PI / 180);
}

static inline double degrees(double angle_rad) {
    return angle_rad * (180 / PI);
}

// The same direction within ±π.
static inline double wrapped(double angle_rad) {
    return fabs(angle_rad) <= PI ? angle_rad : remainder(angle_rad, 2 * PI);
}

typedef struct {
    double value, slope;
} Cubic;

// The curve with the given values and slopes at two points `span` apart, a fraction `u` along.
static inline Cubic cubic_between(double from, double from_slope, double to, double to_slope,
                                  double span, double u) {
    const double mean = (to - from) / span;
    const double second = 3 * mean - 2 * from_slope - to_slope;
    const double third = from_slope + to_slope - 2 * mean;
    return (Cubic){.value = from + span * u * (from_slope + u * (second + u * third)),
                   .slope = from_slope + u * (2 * second + 3 * u * third)};
}
