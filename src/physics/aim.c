// Until the release, every throw is the same motion. So one swing tries them all: at each step,
// the shot is let go in thought and its parabola gives the range.
#include "physics/aim.h"

#include "base/util.h"
#include "physics/flight.h"
#include "physics/rk4.h"
#include "physics/trebuchet.h"

enum { MAX_STEPS = 20000 };

typedef struct {
    double release; // rad
    double range;   // m; NaN if no value of `release` lets go here
} Trial;

typedef struct {
    double low, high; // rad
} Interval;

double aim_span(const Pendulum *pendulum) {
    const Model *m = &pendulum->model;
    const Bodies *b = &pendulum->bodies;
    return 4 * PI * sqrt((m->a + m->b + 2 * m->c) / (b->m1 * b->g * -b->c1));
}

static double range_from(const Pendulum *p, State state) {
    const Flight flight = flight_from(&p->bodies, state, 0);
    return flight_landing(flight, p->bodies.g, p->trebuchet.pivot_height).place.x;
}

// The top of the parabola through the best trial and its neighbours.
static double refined(Trial before, Trial best, Trial after) {
    const double up = before.release - best.release;
    const double down = after.release - best.release;
    const double left = up * (best.range - after.range);
    const double right = down * (best.range - before.range);
    const double shift = 0.5 * (left * up - right * down) / (left - right);
    // At either end of a fall, keep inside it, or a run with another step might miss the angle.
    return best.release + (isfinite(shift) ? shift : 0.1 * (isnan(after.range) ? up : down));
}

double aim_best_release(const Pendulum *pendulum, State start) {
    const double span = aim_span(pendulum);
    // The automatic step is made for minutes of chaos; one swing needs less.
    const double dt = fmax(2 * model_auto_step(&pendulum->model, start), span / MAX_STEPS);
    const double reach = pendulum->bodies.l1 + pendulum->bodies.l2;
    State state = start;
    Trial last = {start.theta2 - start.theta1, NAN};
    Trial before = last;
    Trial best = {NAN, -INFINITY};
    Trial after = last;
    Interval fallen = {INFINITY, -INFINITY}; // through which θ2 − θ1 has fallen so far
    Interval spent = fallen;                 // the same, before the present fall
    bool faulty = false;
    bool sound = false; // the best came before any fault
    for (int step = 0; step * dt < span && last.release > -PI; step++) {
        rk4_advance(&pendulum->model, &state, dt);
        Trial trial = {state.theta2 - state.theta1, NAN};
        if (trial.release < last.release) {
            fallen = (Interval){fmin(fallen.low, trial.release), fmax(fallen.high, last.release)};
            const bool first = trial.release < spent.low || trial.release > spent.high;
            trial.range = first && fabs(trial.release) <= PI ? range_from(pendulum, state) : NAN;
        } else {
            spent = fallen;
        }
        faulty = faulty || trebuchet_fault(pendulum, state) != FAULT_NONE;
        after = last.range == best.range ? trial : after;
        if (trial.range > best.range) {
            before = last;
            best = trial;
            sound = !faulty;
            after.range = NAN;
        } else if (faulty && best.range > reach) {
            break; // a real throw is in hand, and no later one could be trusted
        }
        last = trial;
    }
    // A short drop after a fault is no throw, and comes too late for a run to meet the same angle.
    return sound || best.range > reach ? refined(before, best, after) : NAN;
}
