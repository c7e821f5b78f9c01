#include "sim/stopwatch.h"

#include <math.h>

static void reset(Stopwatch *watch) {
    *watch = (Stopwatch){.shown = watch->shown, .run = watch->run, .now = watch->now};
}

// Laps can lie ahead of the reading only after a rewind.
static void drop_laps_after(Stopwatch *watch, double reading) {
    while (watch->lap_count > 0 && watch->lap_ends[watch->lap_count - 1] > reading) {
        watch->lap_count--;
    }
}

static double last_lap_end(const Stopwatch *watch) {
    return watch->lap_count > 0 ? watch->lap_ends[watch->lap_count - 1] : 0;
}

void stopwatch_follow(Stopwatch *watch, uint64_t run, double t) {
    if (run != watch->run) {
        watch->banked = fmax(stopwatch_reading(watch), last_lap_end(watch));
        watch->outdated = watch->banked > 0;
        watch->running = watch->running && !watch->outdated;
        watch->since = 0;
        watch->run = run;
    }
    watch->now = t;
}

bool stopwatch_is_counting(const Stopwatch *watch) {
    return watch->running && watch->now >= watch->since;
}

void stopwatch_start_or_lap(Stopwatch *watch) {
    if (watch->outdated) {
        reset(watch);
    }
    const double reading = stopwatch_reading(watch);
    drop_laps_after(watch, reading);
    if (!stopwatch_is_counting(watch)) {
        watch->running = true;
        watch->since = watch->now;
    } else if (reading > last_lap_end(watch) && watch->lap_count < STOPWATCH_LAPS) {
        watch->lap_ends[watch->lap_count++] = reading;
    }
}

void stopwatch_stop_or_reset(Stopwatch *watch) {
    if (!watch->running) {
        reset(watch);
        return;
    }
    watch->banked = stopwatch_reading(watch);
    watch->running = false;
    drop_laps_after(watch, watch->banked);
}

double stopwatch_reading(const Stopwatch *watch) {
    return watch->banked + (stopwatch_is_counting(watch) ? watch->now - watch->since : 0);
}

double stopwatch_lap_time(const Stopwatch *watch, int lap) {
    return watch->lap_ends[lap] - (lap > 0 ? watch->lap_ends[lap - 1] : 0);
}

double stopwatch_mean_lap(const Stopwatch *watch) {
    return watch->lap_count > 0 ? last_lap_end(watch) / watch->lap_count : NAN;
}
