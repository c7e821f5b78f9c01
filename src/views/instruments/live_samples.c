#include "views/instruments/live_samples.h"

#include "analysis/cycle_samples.h"
#include "physics/methods/rk4.h"

// The cycles that have passed, counted from a moment at which the drive had its start phase.
static double cycles_at(const Drive *drive, double t) {
    return (drive->rate * t + drive->shift) / (2 * PI);
}

// Steps from a moment of the history as the run did, and then for the part of a step that is left.
static State state_at(const SeriesPoint *from, double t) {
    const Pendulum *pendulum = from->pendulum;
    const int64_t steps = (int64_t)((t - from->t) / pendulum->dt);
    State state = from->motion.state;
    for (int64_t i = 0; i <= steps; i++) {
        const double now = from->t + (double)i * pendulum->dt;
        rk4_advance(pendulum, &state, now, fmin(pendulum->dt, t - now));
    }
    return state;
}

// Looks between the moment at `index` and the one before it. Of several cycles that end there, only
// the last is taken.
static void look_before(LiveSamples *samples, const Experiment *experiment, int64_t index) {
    const Series *series = &experiment->history.series[ROLE_A];
    const Drive *drive = &experiment->run.pendulums[ROLE_A].drive;
    const double cycle = floor(cycles_at(drive, series_time(series, index)));
    if (cycle > floor(cycles_at(drive, series_time(series, index - 1)))) {
        SeriesPoint from = {0};
        series_read(series, index - 1, &from);
        from.pendulum = &experiment->run.pendulums[ROLE_A];
        const double t = fmax(from.t, (2 * PI * cycle - drive->shift) / drive->rate);
        const State state = state_at(&from, t);
        samples->points[samples->count % LIVE_SAMPLES] =
            cycle_samples_point(from.pendulum, &state, t);
        samples->count++;
    }
}

const LiveSamples *live_samples_update(Frame *frame) {
    const Experiment *experiment = frame->experiment;
    const History *history = &experiment->history;
    LiveSamples *samples = ui_memory(frame->ui, ui_id("live samples", 0), sizeof *samples, NULL);
    if (samples->revisions != experiment->revisions || samples->origin != experiment->run.origin) {
        samples->origin = experiment->run.origin;
        samples->revisions = experiment->revisions;
        samples->count = 0;
        samples->next = 0;
    }
    if (samples->next <= history->first) {
        samples->next = history->first + 1;
    }
    for (; samples->next < history->end; samples->next++) {
        if (history_time(history, samples->next - 1) >= experiment->run.origin) {
            look_before(samples, experiment, samples->next);
        }
    }
    return samples;
}
