#include "analysis/lane_scheduler.h"

#include "analysis/neighbour.h"
#include "base/util.h"
#include "physics/methods/rk4.h"
#include "scene/scene_build.h"

// A slice is this many ordinary steps of the lanes, or skipped items.
enum { SLICE = 2048 };

// Every so many steps, a neighbour is pulled back, and a driven pendulum's energy is looked at.
enum { ROUND_STEPS = NEIGHBOUR_ROUND_STEPS };

enum { NEWTON_ROUNDS = 2 };

void lane_scheduler_launch(Lane *lane, const Plan *plan, const Scene *scene, size_t index) {
    lane->index = index;
    lane->start = scene_build_start(scene);
    lane->state = lane->start;
    lane->pendulum = scene_build_pendulum(scene, &lane->start);
    lane->steps = 0;
    lane->total_steps = plan_steps(plan, lane->pendulum.dt);
    lane->next_time = INFINITY;
    lane->energy_scale = pendulum_energy_scale(&lane->pendulum, &lane->start);
    lanes_open_bounds(&lane->bounds, lane->pendulum.coordinates.count);
}

double lane_scheduler_time(const Lane *lane) {
    return (double)lane->steps * lane->pendulum.dt;
}

void lane_scheduler_watch_turn(Lane *lane, int coordinate) {
    const double angle = lane->state.q[coordinate];
    double turns = floor(angle / (2 * PI));
    // A start at whole turns comes from degrees, so the bounds must round as it did.
    if (angle >= radians(360 * (turns + 1))) {
        turns++;
    } else if (angle < radians(360 * turns)) {
        turns--;
    }
    // The kernels test the sign of angle − low, which for an angle of −0 needs a low of −0.
    lane->bounds.low.q[coordinate] = turns == 0 ? -0.0 : radians(360 * turns);
    lane->bounds.high.q[coordinate] = radians(360 * (turns + 1));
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

// The neighbour of the lane `at` is in the next one.
static void place_neighbour(Lanes *lanes, int at, const State *gap) {
    for (int i = 0; i < lanes->coordinates; i++) {
        lanes->now.q[i][at + 1] = lanes->now.q[i][at] + gap->q[i];
        lanes->now.v[i][at + 1] = lanes->now.v[i][at] + gap->v[i];
    }
}

static void pull_neighbour_back(Lanes *lanes, int at, Lane *lane) {
    State gap = {0};
    for (int i = 0; i < lanes->coordinates; i++) {
        gap.q[i] = lanes->now.q[i][at + 1] - lanes->now.q[i][at];
        gap.v[i] = lanes->now.v[i][at + 1] - lanes->now.v[i][at];
    }
    lane->growth += log(neighbour_pull_back(lane, &gap));
    neighbour_record(lane, lane_scheduler_time(lane), &gap);
    place_neighbour(lanes, at, &gap);
}

static int lanes_in_item(const LaneRules *rules) {
    return rules->with_neighbours ? 2 : 1;
}

static void set_bounds(Lanes *lanes, int at, const Lane *lane) {
    lanes_bound(lanes, at, &lane->bounds);
    lanes_bound_spins(lanes, at, lane->pendulum.dt);
}

static bool is_any_moving(const LaneScheduler *scheduler) {
    for (int at = 0; at < LANE_COUNT; at++) {
        if (scheduler->use[at] == LANE_MOVING) {
            return true;
        }
    }
    return false;
}

// Sets the lane's item going, or leaves it waiting.
static void occupy(const LaneRules *rules, LaneScheduler *scheduler, int at, Simd simd) {
    Lane *lane = &scheduler->lane[at];
    Lanes *lanes = &scheduler->lanes;
    if (!scheduler->has_lanes) {
        lanes_init(lanes, simd, &lane->pendulum, &lane->start);
        scheduler->has_lanes = true;
    }
    const int variant = lanes->variant;
    lanes_load(lanes, at, &lane->pendulum, &lane->start);
    if (lanes->variant != variant && is_any_moving(scheduler)) {
        scheduler->use[at] = LANE_WAITING;
        scheduler->variants[at] = lanes->variant;
        lanes->variant = variant;
        lanes_idle(lanes, at);
        return;
    }
    set_bounds(lanes, at, lane);
    if (rules->with_neighbours) {
        const State gap = neighbour_start(lane);
        lanes_load(lanes, at + 1, &lane->pendulum, &lane->start);
        place_neighbour(lanes, at, &gap);
    }
    scheduler->use[at] = LANE_MOVING;
}

static void vacate(const LaneRules *rules, LaneScheduler *scheduler, int at) {
    lanes_idle(&scheduler->lanes, at);
    if (rules->with_neighbours) {
        lanes_idle(&scheduler->lanes, at + 1);
    }
    scheduler->use[at] = LANE_FREE;
}

static void start_waiting(const LaneRules *rules, LaneScheduler *scheduler, Simd simd) {
    for (int at = 0; at < LANE_COUNT; at++) {
        if (scheduler->use[at] == LANE_WAITING &&
            (scheduler->variants[at] == scheduler->lanes.variant || !is_any_moving(scheduler))) {
            occupy(rules, scheduler, at, simd);
        }
    }
}

// Fills the free lanes. Returns how many items were skipped, at most `budget`.
static int refill(const LaneRules *rules, const Plan *plan, LaneScheduler *scheduler,
                  atomic_size_t *next, ResultQueue *queue, int budget) {
    int skipped = 0;
    start_waiting(rules, scheduler, plan->simd);
    for (int at = 0; at < LANE_COUNT; at += lanes_in_item(rules)) {
        while (scheduler->use[at] == LANE_FREE && !scheduler->out_of_items && skipped < budget) {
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

static bool has_rounds(const LaneRules *rules, const Lane *lane) {
    return rules->with_neighbours || drive_acts(&lane->pendulum.drive);
}

// Until the step that reaches `next_time`. The margin is for a time that is a whole number of them.
static double steps_to_time(const Lane *lane) {
    if (isinf(lane->next_time)) {
        return INFINITY;
    }
    return ceil(lane->next_time / lane->pendulum.dt - 1e-4) - (double)lane->steps;
}

// Until the lane must stop, whether or not it leaves its bounds.
static int64_t steps_to_stop(const LaneRules *rules, const Lane *lane) {
    int64_t steps = lane->total_steps - lane->steps;
    const int64_t to_round = ROUND_STEPS - lane->steps % ROUND_STEPS;
    if (has_rounds(rules, lane) && to_round < steps) {
        steps = to_round;
    }
    const double to_time = steps_to_time(lane);
    return to_time < (double)steps ? (int64_t)fmax(1, to_time) : steps;
}

// Notes in the queue if the step is too large for the motion.
static bool check_step(Lane *lane, ResultQueue *queue) {
    const Pendulum *pendulum = &lane->pendulum;
    if (!result_queue_check_spin(queue, pendulum, &lane->state)) {
        return false;
    }
    if (drive_acts(&pendulum->drive)) {
        lane->energy_scale =
            fmax(lane->energy_scale, pendulum_energy_scale(pendulum, &lane->state));
    }
    return true;
}

// Calls `at_time` for each time that the last step has reached. False if the item has ended.
static bool pass_times(const LaneRules *rules, Lane *lane, ResultQueue *queue) {
    const double step_start = (double)(lane->steps - 1) * lane->pendulum.dt;
    while (steps_to_time(lane) <= 0) {
        State at = lane->before;
        rk4_advance(&lane->pendulum, &at, step_start, lane->next_time - step_start);
        if (!rules->at_time(lane, &at, queue)) {
            return false;
        }
    }
    return true;
}

// Does what is due for a lane after stepping has stopped. False if its item has ended.
static bool handle_stop(const LaneRules *rules, Lanes *lanes, int at, Lane *lane,
                        ResultQueue *queue) {
    const bool out_of_bounds = lanes_is_out_of_bounds(lanes, at);
    const bool at_end = lane->steps == lane->total_steps;
    const bool ends_round = at_end || (lane->steps % ROUND_STEPS == 0 && has_rounds(rules, lane));
    if (!out_of_bounds && !ends_round && steps_to_time(lane) > 0) {
        return true;
    }
    lanes_read(lanes, &lanes->before, at, &lane->before);
    lanes_read(lanes, &lanes->now, at, &lane->state);
    if (!check_step(lane, queue)) {
        if (rules->fail) {
            rules->fail(lane, queue);
        }
        return false;
    }
    if (ends_round && rules->with_neighbours) {
        pull_neighbour_back(lanes, at, lane);
    }
    const bool goes_on =
        pass_times(rules, lane, queue) && (!out_of_bounds || rules->out_of_bounds(lane, queue));
    if (goes_on && !at_end) {
        set_bounds(lanes, at, lane);
        return true;
    }
    if (goes_on && rules->finish) {
        rules->finish(lane, queue);
    }
    const EnergyIntake intake = {.work = lanes->work[at], .scale = lane->energy_scale};
    result_queue_note_drift(queue, &lane->pendulum, &lane->start, &lane->state, intake);
    return false;
}

// Steps until some lane has something due, and does it. Returns the steps, or 0 if all are idle.
static int advance(const LaneRules *rules, LaneScheduler *scheduler, ResultQueue *queue, int most) {
    int count = 0;
    int64_t steps = most;
    for (int at = 0; at < LANE_COUNT; at++) {
        if (scheduler->use[at] == LANE_MOVING) {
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
        if (scheduler->use[at] != LANE_MOVING) {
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
    const int slice = (int)(SLICE / plan->step_cost);
    int budget = slice;
    while (budget > 0) {
        budget -= refill(rules, plan, scheduler, next, queue, budget);
        const int taken = advance(rules, scheduler, queue, slice);
        if (taken == 0 && scheduler->out_of_items) {
            return false;
        }
        budget -= taken;
    }
    return true;
}
