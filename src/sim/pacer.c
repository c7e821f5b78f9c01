#include "sim/pacer.h"

#include "base/util.h"
#include "sim/workers/cloud_scheduler.h"

// At full speed, the cloud may take this long to follow the clock. A slowed clock allows less.
static const double patience_s = 0.05;
static const double slowing_s = 0.25;      // the time constant, while the clock stands
static const double most_slowing = 0.5;    // in one wait, which may have had a passing cause
static const double recovery_per_s2 = 0.3; // the share grows the faster the longer all goes well
static const double lowest_share = 1e-4;

Pacer pacer_start(void) {
    return (Pacer){.share = 1, .awaited = -INFINITY};
}

void pacer_resume(Pacer *pacer, double wall) {
    *pacer = (Pacer){.share = pacer->share, .wall = wall, .awaited = -INFINITY, .slowed_at = wall};
}

static void slow_down(Pacer *pacer, double elapsed) {
    pacer->share = fmax(pacer->least_share, pacer->share * exp(-elapsed / slowing_s));
    pacer->slowed_at = pacer->wall;
}

static void speed_up(Pacer *pacer, double elapsed) {
    const double rate = recovery_per_s2 * (pacer->wall - pacer->slowed_at);
    pacer->share = fmin(1, pacer->share * exp(rate * elapsed));
}

double pacer_follow(Pacer *pacer, PacerFrame frame) {
    // A cloud that starts, or returns from a rewind, says nothing about the speed it can keep.
    if (isnan(frame.cloud) || frame.cloud < frame.shown - CLOUD_BEHIND_S) {
        pacer_resume(pacer, frame.wall);
        pacer->waiting = true;
        return frame.shown;
    }
    const double elapsed = frame.wall - pacer->wall;
    pacer->wall = frame.wall;
    if (frame.cloud + CLOUD_REACH_S >= pacer->awaited) {
        pacer->awaited = frame.clock;
        pacer->awaited_from = frame.wall;
        pacer->least_share = fmax(lowest_share, most_slowing * pacer->share);
    }
    pacer->waiting = frame.wall - pacer->awaited_from > patience_s * pacer->share;
    if (pacer->waiting) {
        slow_down(pacer, elapsed);
    } else {
        speed_up(pacer, elapsed);
    }
    return fmax(frame.shown,
                clamp(frame.clock, frame.cloud - CLOUD_REACH_S, frame.cloud + CLOUD_REACH_S));
}

double pacer_clock_share(const Pacer *pacer) {
    return pacer->waiting ? 0 : pacer->share;
}
