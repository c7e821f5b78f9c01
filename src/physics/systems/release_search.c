// Until the release, every throw is the same motion. So one swing tries them all: at each step, the
// parabola that the shot would take from there gives the range for that step's release angle.
#include "physics/systems/release_search.h"

#include "base/util.h"
#include "physics/systems/trebuchet.h"
#include "physics/two_link/model.h"

enum { MAX_STEPS = 20000 };

typedef struct {
    double release;      // rad
    double range;        // m; NaN if no value of `release` lets go here
    double launch_angle; // rad
} Trial;

typedef struct {
    double low, high; // rad
} Interval;

// The angles θ2 − θ1 through which the sling has fallen. Only the first fall to one can release.
typedef struct {
    Interval so_far;
    Interval before_this_fall;
} Falls;

// Notes a step from one angle to the next. True if it is the first fall to that angle.
static bool note_step(Falls *falls, double from, double to) {
    if (!(to < from)) {
        falls->before_this_fall = falls->so_far;
        return false;
    }
    falls->so_far = (Interval){fmin(falls->so_far.low, to), fmax(falls->so_far.high, from)};
    return to < falls->before_this_fall.low || to > falls->before_this_fall.high;
}

// The top of the parabola through the best trial and its neighbours.
static double refined(Trial before, Trial best, Trial after) {
    const double up = before.release - best.release;
    const double down = after.release - best.release;
    const double left = up * (best.range - after.range);
    const double right = down * (best.range - before.range);
    const double shift = 0.5 * (left * up - right * down) / (left - right);
    if (isfinite(shift)) {
        return best.release + shift;
    }
    // At either end of a fall, keep inside it, or a run with another step might miss the angle.
    const double inward = isnan(after.range) ? up : down;
    return best.release + 0.1 * inward;
}

double release_search_best(const Pendulum *pendulum, const State *start) {
    const double span = trebuchet_throw_time(pendulum);
    // The automatic step is made for minutes of chaos; one swing needs less.
    const double dt = fmax(2 * pendulum_auto_step(pendulum, start), span / MAX_STEPS);
    const double reach = bodies_total_length(&pendulum->bodies);
    State state = *start;
    Trial last = {state.q[1] - state.q[0], NAN};
    Trial before = last;
    Trial best = {NAN, -INFINITY};
    Trial after = last;
    Falls falls = {{INFINITY, -INFINITY}, {INFINITY, -INFINITY}};
    bool faulty = false;
    bool best_precedes_fault = false;
    for (int step = 0; step * dt < span && last.release > -PI; step++) {
        two_link_rk4(&pendulum->constants.two_link, &state, dt);
        Trial trial = {state.q[1] - state.q[0], NAN};
        if (note_step(&falls, last.release, trial.release) && fabs(trial.release) <= PI) {
            const Flight launch = trebuchet_launch(pendulum, &state, 0);
            trial.range = trebuchet_landing(pendulum, launch).place.x;
            trial.launch_angle = atan2(launch.velocity.y, launch.velocity.x);
        }
        faulty = faulty || trebuchet_fault(pendulum, &state) != FAULT_NONE;
        if (last.range == best.range) {
            after = trial;
        }
        if (trial.range > best.range) {
            before = last;
            best = trial;
            best_precedes_fault = !faulty;
            after.range = NAN;
        } else if (faulty && best.range > reach) {
            break; // there is a real throw already, and no later one could be trusted
        }
        last = trial;
    }
    if (!trebuchet_is_forward(best.launch_angle, best.range)) {
        return NAN;
    }
    // A short drop after a fault is no throw, and comes too late for a run to meet the same angle.
    return best_precedes_fault || best.range > reach ? refined(before, best, after) : NAN;
}
