// A stopwatch in simulated time. It stands while the run is paused, and goes back with a rewind.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { STOPWATCH_LAPS = 99 };

// A zeroed one is hidden and reset. All times are in s.
typedef struct {
    bool shown;
    bool running;
    bool outdated; // it timed an earlier run, so the next start is from zero
    uint64_t run;  // the experiment's count of starts
    double now;    // the run's time
    double since;  // the run's time at the last start
    double banked; // the reading then
    int lap_count;
    double lap_ends[STOPWATCH_LAPS]; // readings
} Stopwatch;

// Gives it the time `t` of the run that is numbered `run`. A new run stops it, and its figures stay
// to be read. One that has timed nothing yet starts with the new run.
void stopwatch_follow(Stopwatch *watch, uint64_t run, double t);

// Not while it is stopped, nor after a rewind to before its start.
bool stopwatch_is_counting(const Stopwatch *watch);

// A lap that ends after a rewind replaces those that ended later.
void stopwatch_start_or_lap(Stopwatch *watch);
void stopwatch_stop_or_reset(Stopwatch *watch);

double stopwatch_reading(const Stopwatch *watch);

// `lap` counts from 0.
double stopwatch_lap_time(const Stopwatch *watch, int lap);

// NaN without a lap.
double stopwatch_mean_lap(const Stopwatch *watch);
