#include "analysis/lane_scheduler.h"

#include "analysis/verdict.h"
#include "base/util.h"
#include "physics/methods/rk4.h"
#include "scene/scene_build.h"

// A slice is this many steps of the lanes, or skipped items.
enum { SLICE = 4096 };

// The neighbour is pulled back to its distance every so many steps (Benettin et al. 1976).
enum { NEIGHBOUR_STEPS = 256 };
#define NEIGHBOUR_DISTANCE 1e-7

enum { NEWTON_ROUNDS = 2 };

// rad. As in a run: at many turns a step, nothing that is computed means anything.
#define LARGEST_TURN_IN_STEP 100

void lane_scheduler_launch(Lane *lane, const Plan *plan, const Scene *scene, size_t index) {
    lane->index = index;
    lane->start = scene_build_start(scene);
    lane->state = lane->start;
    lane->pendulum = scene_build_pendulum(scene, &lane->start);
    lane->steps = 0;
    lane->total_steps = plan_steps(plan, lane->pendulum.dt);
    lanes_open_bounds(&lane->bounds, lane->pendulum.coordinates.count);
}

double lane_scheduler_time(const Lane *lane) {
    return (double)lane->steps * lane->pendulum.dt;
}

static double value_of(const State *state, Variable variable) {
    return variable.kind == VARIABLE_POSITION ? state->q[variable.coordinate]
                                              : state->v[variable.coordinate];
}

static double slope_of(const Pendulum *pendulum, const State *state, double t, Variable variable) {
    if (variable.kind == VARIABLE_POSITION) {
        return state->v[variable.coordinate];
    }
    Rates rates;
    pendulum->system->rates(pendulum, state, t, &rates);
    return rates.accelerations[variable.coordinate];
}

// Newton's method on the length of a partial step, so the point is as accurate as the run.
State lane_scheduler_locate(const Lane *lane, Variable variable, double level, double *t) {
    const Pendulum *pendulum = &lane->pendulum;
    const double step_start = (double)(lane->steps - 1) * pendulum->dt;
    const double from = value_of(&lane->before, variable) - level;
    const double to = value_of(&lane->state, variable) - level;
    double span = pendulum->dt * clamp(from / (from - to), 0, 1);
    State at = lane->before;
    rk4_advance(pendulum, &at, step_start, span);
    for (int round = 0; round < NEWTON_ROUNDS; round++) {
        const double miss = value_of(&at, variable) - level;
        const double better = span - miss / slope_of(pendulum, &at, step_start + span, variable);
        if (better >= 0 && better <= pendulum->dt) {
            span = better;
        }
        at = lane->before;
        rk4_advance(pendulum, &at, step_start, span);
    }
    *t = step_start + span;
    return at;
}

// The rate (rad/s) that counts as much as 1 rad in the distance to the neighbour.
static double rate_unit(const Lane *lane) {
    return fmin(1, lane->record.pace);
}

// The neighbour differs equally in every position and rate, with the positions' signs alternating.
static State first_neighbour(const Lane *lane) {
    const int count = lane->pendulum.coordinates.count;
    const double offset = NEIGHBOUR_DISTANCE * (1 / sqrt(2 * count));
    State neighbour = lane->state;
    for (int i = 0; i < count; i++) {
        neighbour.q[i] += i % 2 == 0 ? offset : -offset;
        neighbour.v[i] += offset * rate_unit(lane);
    }
    return neighbour;
}

// `position_share` is the part of the squared distance that lies in the positions. At first it was
// a half.
static void record_growth(Lane *lane, double position_share) {
    const double unit = rate_unit(lane) / lane->record.pace;
    const double now = lerp(unit * unit, 1, position_share);
    const double at_first = lerp(unit * unit, 1, 0.5);
    const GrowthPoint point = {.t = lane_scheduler_time(lane),
                               .growth = lane->growth + 0.5 * log(now / at_first)};
    growth_record_add(&lane->record, point);
}

// The neighbour of the lane `at` is in the next one.
static void pull_neighbour_back(Lanes *lanes, int at, Lane *lane) {
    const State *own = &lane->state;
    State gap = {0};
    double squares = 0;
    for (int i = 0; i < lanes->coordinates; i++) {
        gap.q[i] = lanes->now.q[i][at + 1] - own->q[i];
        squares += gap.q[i] * gap.q[i];
    }
    const double position_squares = squares;
    for (int i = 0; i < lanes->coordinates; i++) {
        gap.v[i] = lanes->now.v[i][at + 1] - own->v[i];
        const double weighed = gap.v[i] / rate_unit(lane);
        squares += weighed * weighed;
    }
    const double distance = sqrt(squares);
    if (distance > 0) {
        lane->growth += log(distance / NEIGHBOUR_DISTANCE);
        record_growth(lane, position_squares / squares);
        const double factor = NEIGHBOUR_DISTANCE / distance;
        for (int i = 0; i < lanes->coordinates; i++) {
            lanes->now.q[i][at + 1] = own->q[i] + factor * gap.q[i];
            lanes->now.v[i][at + 1] = own->v[i] + factor * gap.v[i];
        }
    }
}

static int lanes_in_item(const LaneRules *rules) {
    return rules->with_neighbours ? 2 : 1;
}

static void occupy(const LaneRules *rules, LaneScheduler *scheduler, int at, Simd simd) {
    Lane *lane = &scheduler->lane[at];
    Lanes *lanes = &scheduler->lanes;
    if (!scheduler->has_lanes) {
        lanes_init(lanes, simd, &lane->pendulum, &lane->start);
        scheduler->has_lanes = true;
    }
    lanes_load(lanes, at, &lane->pendulum, &lane->start);
    lanes_bound(lanes, at, &lane->bounds);
    if (rules->with_neighbours) {
        lane->growth = 0;
        growth_record_start(&lane->record, verdict_pace(&lane->pendulum, &lane->start));
        const State neighbour = first_neighbour(lane);
        lanes_load(lanes, at + 1, &lane->pendulum, &neighbour);
    }
    scheduler->busy[at] = true;
}

static void vacate(const LaneRules *rules, LaneScheduler *scheduler, int at) {
    lanes_idle(&scheduler->lanes, at);
    if (rules->with_neighbours) {
        lanes_idle(&scheduler->lanes, at + 1);
    }
    scheduler->busy[at] = false;
}

// Fills the free lanes. Returns how many items were skipped, at most `budget`.
static int refill(const LaneRules *rules, const Plan *plan, LaneScheduler *scheduler,
                  atomic_size_t *next, ResultQueue *queue, int budget) {
    int skipped = 0;
    for (int at = 0; at < LANE_COUNT; at += lanes_in_item(rules)) {
        while (!scheduler->busy[at] && !scheduler->out_of_items && skipped < budget) {
            const size_t item = atomic_fetch_add(next, 1);
            if (item >= plan->items) {
                scheduler->out_of_items = true;
            } else if (rules->start(plan, item, &scheduler->lane[at], queue)) {
                occupy(rules, scheduler, at, plan->simd);
            } else {
                queue->progress += 1;
                skipped++;
            }
        }
    }
    return skipped;
}

// Until the lane must stop, whether or not it leaves its bounds.
static int64_t steps_to_stop(const LaneRules *rules, const Lane *lane) {
    const int64_t to_end = lane->total_steps - lane->steps;
    const int64_t to_pull = NEIGHBOUR_STEPS - lane->steps % NEIGHBOUR_STEPS;
    return rules->with_neighbours && to_pull < to_end ? to_pull : to_end;
}

// Does what is due for a lane after stepping has stopped. False if its item has ended.
static bool handle_stop(const LaneRules *rules, Lanes *lanes, int at, Lane *lane,
                        ResultQueue *queue) {
    const bool out_of_bounds = lanes_is_out_of_bounds(lanes, at);
    const bool at_end = lane->steps == lane->total_steps;
    const bool pull_due = rules->with_neighbours && (at_end || lane->steps % NEIGHBOUR_STEPS == 0);
    if (!out_of_bounds && !at_end && !pull_due) {
        return true;
    }
    const Pendulum *pendulum = &lane->pendulum;
    lanes_read(lanes, &lanes->before, at, &lane->before);
    lanes_read(lanes, &lanes->now, at, &lane->state);
    const double turn = state_total_rate(pendulum->coordinates, &lane->state) * pendulum->dt;
    if (!(turn < LARGEST_TURN_IN_STEP)) {
        queue->blown_up = true;
        return false;
    }
    if (pull_due) {
        pull_neighbour_back(lanes, at, lane);
    }
    const bool goes_on = !out_of_bounds || rules->out_of_bounds(lane, queue);
    if (goes_on && !at_end) {
        lanes_bound(lanes, at, &lane->bounds);
        return true;
    }
    if (goes_on && rules->finish) {
        rules->finish(lane, queue);
    }
    result_queue_note_drift(queue, pendulum, &lane->start, &lane->state, lanes->work[at]);
    return false;
}

// Steps until some lane has something due, and does it. Returns the steps, or 0 if all are idle.
static int advance(const LaneRules *rules, LaneScheduler *scheduler, ResultQueue *queue) {
    int count = 0;
    int64_t steps = SLICE;
    for (int at = 0; at < LANE_COUNT; at++) {
        if (scheduler->busy[at]) {
            const int64_t own = steps_to_stop(rules, &scheduler->lane[at]);
            if (own < steps) {
                steps = own;
            }
            count = at + lanes_in_item(rules);
        }
    }
    if (count == 0) {
        return 0;
    }
    const int taken = lanes_advance(&scheduler->lanes, count, (int)steps);
    for (int at = 0; at < count; at++) {
        if (!scheduler->busy[at]) {
            continue;
        }
        Lane *lane = &scheduler->lane[at];
        lane->steps += taken;
        int64_t done = taken;
        if (!handle_stop(rules, &scheduler->lanes, at, lane, queue)) {
            done += lane->total_steps - lane->steps;
            vacate(rules, scheduler, at);
        }
        queue->progress += (double)done / (double)lane->total_steps;
    }
    return taken;
}

bool lane_scheduler_work(const LaneRules *rules, const Plan *plan, LaneScheduler *scheduler,
                         atomic_size_t *next, ResultQueue *queue) {
    int budget = SLICE;
    while (budget > 0) {
        budget -= refill(rules, plan, scheduler, next, queue, budget);
        const int taken = advance(rules, scheduler, queue);
        if (taken == 0 && scheduler->out_of_items) {
            return false;
        }
        budget -= taken;
    }
    return true;
}
