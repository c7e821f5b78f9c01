#include "base/forecast.h"

#include <math.h>
#include <stdbool.h>

// A stage's first moments go to starting up, and say little about its pace.
#define SETTLING_S 1.0

Forecast forecast_start(double guess, double now) {
    return (Forecast){.left = guess, .updated = now, .later = guess, .stage_started = now};
}

void forecast_begin_stage(Forecast *forecast, double guess, double now) {
    forecast->later = fmax(0, forecast->later - guess);
    forecast->stage_started = now;
    forecast->stage_guess = guess;
}

void forecast_update(Forecast *forecast, double fraction, double now) {
    if (fraction <= 0) {
        return;
    }
    const double spent = now - forecast->stage_started;
    const bool trust_pace = spent >= SETTLING_S || forecast->stage_guess == 0;
    const double stage = trust_pace ? spent / fraction : forecast->stage_guess;
    forecast->left = stage * (1 - fraction) + forecast->later;

    // What remains of the share is spread over the time left, so a wrong guess never sets it back.
    const double passed = now - forecast->updated;
    if (passed > 0) {
        forecast->share += (1 - forecast->share) * passed / (passed + forecast->left);
    }
    forecast->updated = now;
}
