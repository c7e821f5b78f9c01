#include "analysis/taylor_scheduler.h"

#include "analysis/neighbour.h"
#include "physics/methods/taylor/engine.h"
#include "physics/real_functions.h"
#include "scene/scene_build.h"

// A slice is this many steps of the lanes, or items taken.
enum { SLICE = 512 };

bool taylor_scheduler_serves(const Scene *scene) {
    const Pendulum pendulum = scene_build_model(scene);
    return pendulum_has(&pendulum, TRAIT_TAYLOR) && isnan(scene->dt) && scene->method == METHOD_RK4;
}

static int lanes_in_item(const TaylorRules *rules) {
    return rules->with_neighbours ? 2 : 1;
}

// A whole number of RK4's steps, as a run of the item's scene has; s.
static double duration_of(const Lane *lane) {
    return (double)lane->total_steps * lane->pendulum.dt;
}

// The neighbour is pulled back after the first step that ends a round.
static void set_next_round(TaylorLanes *lanes, int at, const Lane *lane) {
    const double round = NEIGHBOUR_ROUND_STEPS * lane->pendulum.dt;
    const double t = duration_of(lane) - lanes->left[at];
    lanes->due[at] = fmax(0, duration_of(lane) - round * (floor(t / round) + 1));
}

static void occupy(const TaylorRules *rules, TaylorScheduler *scheduler, int at) {
    Lane *lane = &scheduler->lane[at];
    TaylorLanes *lanes = &scheduler->lanes;
    if (!scheduler->has_lanes) {
        taylor_init(lanes, &lane->pendulum);
        lanes->in_pairs = rules->with_neighbours;
        for (int i = 0; i < TAYLOR_LANE_BODIES; i++) {
            lanes->body[i].watch = rules->watch[i];
        }
        scheduler->has_lanes = true;
    }
    const double tolerance = taylor_tolerance(&lane->pendulum, &lane->start);
    for (int i = 0; i < lanes_in_item(rules); i++) {
        taylor_load(lanes, at + i, &lane->pendulum, &lane->start, duration_of(lane), tolerance);
    }
    if (rules->with_neighbours) {
        const State gap = neighbour_start(lane);
        taylor_set_gap(lanes, at, &gap);
        set_next_round(lanes, at, lane);
    }
    scheduler->moving[at] = true;
    scheduler->reported[at] = 0;
}

// Fills the free lanes. Returns how many items it took, at most `budget`.
static int refill(const TaylorRules *rules, const Plan *plan, TaylorScheduler *scheduler,
                  atomic_size_t *next, ResultQueue *queue, int budget) {
    int taken = 0;
    for (int at = 0; at < LANE_COUNT; at += lanes_in_item(rules)) {
        while (!scheduler->moving[at] && !scheduler->out_of_items && taken < budget) {
            const size_t item = atomic_fetch_add(next, 1);
            taken++;
            if (item >= plan->items) {
                scheduler->out_of_items = true;
            } else if (rules->start(plan, item, &scheduler->lane[at], queue)) {
                occupy(rules, scheduler, at);
            } else {
                queue->progress += 1;
            }
        }
    }
    return taken;
}

// Calls `at_event` for those of the last step, in order. False if the item has ended.
static bool pass_events(const TaylorRules *rules, const TaylorLanes *lanes, int at, Lane *lane,
                        ResultQueue *queue) {
    const double step = lanes->step[at];
    const double began = duration_of(lane) - lanes->left[at] - step;
    Roots events[TAYLOR_LANE_BODIES];
    for (int i = 0; i < TAYLOR_LANE_BODIES; i++) {
        // Just after a start from rest, the sign of a spin may be that of the rounding.
        const bool skips = rules->watch[i] == TAYLOR_WATCH_TURNING && began < lane->pendulum.dt;
        events[i] = taylor_events(lanes, at, i, skips ? (lane->pendulum.dt - began) / step : 0);
    }
    int passed[TAYLOR_LANE_BODIES] = {0};
    while (passed[0] < events[0].count || passed[1] < events[1].count) {
        const bool upper_first = passed[1] == events[1].count ||
                                 (passed[0] < events[0].count &&
                                  events[0].places[passed[0]] <= events[1].places[passed[1]]);
        const int body = upper_first ? 0 : 1;
        const double share = events[body].places[passed[body]++];
        const State state = taylor_state_within(lanes, at, share);
        if (!rules->at_event(lane, began + share * step, &state, queue)) {
            return false;
        }
    }
    return true;
}

static void end_item(const TaylorRules *rules, const TaylorLanes *lanes, int at, Lane *lane,
                     ResultQueue *queue, bool lasted) {
    lane->state = taylor_state(lanes, at);
    if (!result_queue_check_spin(queue, &lane->pendulum, &lane->state)) {
        if (rules->fail) {
            rules->fail(lane, queue);
        }
        return;
    }
    if (lasted && rules->finish) {
        lane->steps = lane->total_steps;
        rules->finish(lane, queue);
    }
    result_queue_note_drift(queue, &lane->pendulum, &lane->start, &lane->state,
                            (EnergyIntake){.scale = lane->energy_scale});
}

// Does what is due for a lane after stepping has stopped. False if its item has ended.
static bool handle_stop(const TaylorRules *rules, TaylorLanes *lanes, int at, Lane *lane,
                        ResultQueue *queue) {
    if (taylor_has_alert(lanes, at) && !pass_events(rules, lanes, at, lane, queue)) {
        end_item(rules, lanes, at, lane, queue, false);
        return false;
    }
    if (lanes->left[at] > lanes->due[at]) {
        return true;
    }
    if (rules->with_neighbours) {
        State gap = taylor_gap(lanes, at);
        lane->growth += real_log(neighbour_pull_back(lane, &gap));
        neighbour_record(lane, duration_of(lane) - lanes->left[at], &gap);
        taylor_set_gap(lanes, at, &gap);
        set_next_round(lanes, at, lane);
    }
    if (lanes->left[at] > 0) {
        return true;
    }
    end_item(rules, lanes, at, lane, queue, true);
    return false;
}

static void report_progress(TaylorScheduler *scheduler, int at, double share, ResultQueue *queue) {
    queue->progress += share - scheduler->reported[at];
    scheduler->reported[at] = share;
}

// Steps until some lane has something due, and does it. Returns the steps, or 0 if all are idle.
static int advance(const TaylorRules *rules, Simd simd, TaylorScheduler *scheduler,
                   ResultQueue *queue) {
    int count = LANE_COUNT;
    while (count > 0 && !scheduler->moving[count - lanes_in_item(rules)]) {
        count -= lanes_in_item(rules);
    }
    if (count == 0) {
        return 0;
    }
    TaylorLanes *lanes = &scheduler->lanes;
    const int taken = taylor_advance(lanes, simd, count, SLICE);
    for (int at = 0; at < count; at++) {
        if (scheduler->moving[at] && !handle_stop(rules, lanes, at, &scheduler->lane[at], queue)) {
            report_progress(scheduler, at, 1, queue);
            scheduler->moving[at] = false;
            for (int i = 0; i < lanes_in_item(rules); i++) {
                taylor_idle(lanes, at + i);
            }
        }
    }
    return taken;
}

bool taylor_scheduler_work(const TaylorRules *rules, const Plan *plan, TaylorScheduler *scheduler,
                           atomic_size_t *next, ResultQueue *queue) {
    int budget = SLICE;
    while (budget > 0) {
        budget -= refill(rules, plan, scheduler, next, queue, budget);
        const int taken = advance(rules, plan->simd, scheduler, queue);
        if (taken == 0 && scheduler->out_of_items) {
            return false;
        }
        budget -= taken;
    }
    for (int at = 0; at < LANE_COUNT; at++) {
        if (scheduler->moving[at]) {
            const double left = scheduler->lanes.left[at] / duration_of(&scheduler->lane[at]);
            report_progress(scheduler, at, 1 - left, queue);
        }
    }
    return true;
}
