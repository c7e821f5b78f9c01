// How much of some long work is done, and how long the rest will take.
//
// The work is a row of stages. The one under way is judged by its own pace, and those to come by
// guesses. All times are seconds on the wall clock.
#pragma once

typedef struct {
    double share; // of all the work, 0 to 1; it never falls
    double left;
    double updated;       // when those two were last set
    double later;         // the guesses of the stages that have not begun
    double stage_started; // and, of the one under way:
    double stage_guess;
} Forecast;

// `guess` is the sum of the guesses of all the stages.
Forecast forecast_start(double guess, double now);

void forecast_begin_stage(Forecast *forecast, double guess, double now);

// `fraction` of the stage under way is done.
void forecast_update(Forecast *forecast, double fraction, double now);
