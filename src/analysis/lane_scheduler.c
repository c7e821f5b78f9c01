#include "analysis/lane_scheduler.h"

#include "physics/rk4.h"
#include "scene/setup.h"

// A slice is this many steps of the batch, or skipped items.
enum { SLICE = 4096 };

// The shadow is drawn back to its distance every so many steps (Benettin et al. 1976).
enum { SHADOW_STEPS = 256 };
#define SHADOW_DISTANCE 1e-7

void lane_scheduler_launch(Lane *probe, const Scene *scene, double duration) {
    const State start = setup_start(scene);
    const Pendulum pendulum = setup_pendulum(scene, start);
    *probe = (Lane){.item = probe->item,
                    .model = pendulum.model,
                    .dt = pendulum.dt,
                    .start = start,
                    .state = start,
                    .last = llround(fmax(1, duration / pendulum.dt)),
                    .bounds = batch_unbounded()};
}

// Newton's method on the length of a partial step, so the point is as accurate as the run.
State lane_scheduler_locate(const Lane *probe, Watched watched, double level, double *t) {
    const bool angle = watched == WATCH_THETA1;
    const double from = (angle ? probe->before.theta1 : probe->before.omega2) - level;
    const double to = (angle ? probe->state.theta1 : probe->state.omega2) - level;
    double span = probe->dt * clamp(from / (from - to), 0, 1);
    for (int round = 0;; round++) {
        State at = probe->before;
        rk4_advance(&probe->model, &at, span);
        if (round == 2) {
            *t = (double)(probe->steps - 1) * probe->dt + span;
            return at;
        }
        const double miss = (angle ? at.theta1 : at.omega2) - level;
        const double slope = angle ? at.omega1 : model_accelerations(&probe->model, at).lower;
        const double better = span - miss / slope;
        span = better >= 0 && better <= probe->dt ? better : span;
    }
}

static State toward(State from, State gap, double factor) {
    return (State){from.theta1 + factor * gap.theta1, from.theta2 + factor * gap.theta2,
                   from.omega1 + factor * gap.omega1, from.omega2 + factor * gap.omega2};
}

static void load(LaneScheduler *scheduler, int lane, bool shadowed) {
    const Lane *probe = &scheduler->probes[lane];
    batch_load(&scheduler->batch, lane, &probe->model, probe->state, probe->dt);
    batch_bound(&scheduler->batch, lane, probe->bounds);
    if (shadowed) {
        const State shadow = toward(probe->state, (State){0.5, -0.5, 0.5, 0.5}, SHADOW_DISTANCE);
        batch_load(&scheduler->batch, lane + 1, &probe->model, shadow, probe->dt);
    }
    scheduler->busy[lane] = true;
}

static void draw_shadow_back(Batch *batch, int lane, Lane *probe) {
    const State gap = toward(batch_get(&batch->now, lane + 1), probe->state, -1);
    const double distance = sqrt(gap.theta1 * gap.theta1 + gap.theta2 * gap.theta2 +
                                 gap.omega1 * gap.omega1 + gap.omega2 * gap.omega2);
    if (distance > 0) {
        probe->growth += log(distance / SHADOW_DISTANCE);
        batch_set(&batch->now, lane + 1, toward(probe->state, gap, SHADOW_DISTANCE / distance));
    }
}

// Deals with whatever stopped the batch at this lane. False if the probe has ended.
static bool attend(const LaneRules *rules, LaneScheduler *scheduler, int lane,
                   ResultQueue *findings) {
    Lane *probe = &scheduler->probes[lane];
    Batch *batch = &scheduler->batch;
    const bool escaped = batch_escaped(batch, lane);
    const bool due =
        probe->steps == probe->last || (rules->shadowed && probe->steps % SHADOW_STEPS == 0);
    if (!escaped && !due) {
        return true;
    }
    probe->before = batch_get(&batch->before, lane);
    probe->state = batch_get(&batch->now, lane);
    // As in a run: at many turns a step, nothing that is computed means anything.
    if (!((fabs(probe->state.omega1) + fabs(probe->state.omega2)) * probe->dt < 100)) {
        findings->blown_up = true;
        return false;
    }
    if (due && rules->shadowed) {
        draw_shadow_back(batch, lane, probe);
    }
    const bool goes_on = !escaped || rules->escape(probe, findings);
    if (goes_on && probe->steps < probe->last) {
        batch_bound(batch, lane, probe->bounds);
        return true;
    }
    if (goes_on && rules->finish) {
        rules->finish(probe, findings);
    }
    result_queue_audit(findings, &probe->model, probe->start, probe->state);
    return false;
}

// Returns how many items were skipped, at most `budget`.
static int refill(const LaneRules *rules, const Plan *plan, LaneScheduler *scheduler,
                  atomic_size_t *next, ResultQueue *findings, int budget) {
    int skipped = 0;
    for (int lane = 0; lane < BATCH_LANES; lane += 1 + rules->shadowed) {
        Lane *probe = &scheduler->probes[lane];
        while (!scheduler->busy[lane] && !scheduler->drained && skipped < budget) {
            probe->item = atomic_fetch_add(next, 1);
            if (probe->item >= plan->items) {
                scheduler->drained = true;
            } else if (rules->start(plan, probe, findings)) {
                load(scheduler, lane, rules->shadowed);
            } else {
                findings->progress += 1;
                skipped++;
            }
        }
    }
    return skipped;
}

// Steps until some lane needs attention, and gives it. Returns the steps, or 0 if all are idle.
static int advance(const LaneRules *rules, LaneScheduler *scheduler, ResultQueue *findings) {
    int lanes = 0;
    int64_t steps = SLICE;
    for (int lane = 0; lane < BATCH_LANES; lane++) {
        const Lane *probe = &scheduler->probes[lane];
        if (scheduler->busy[lane]) {
            const int64_t pause =
                rules->shadowed ? SHADOW_STEPS - probe->steps % SHADOW_STEPS : SLICE;
            steps = pause < steps ? pause : steps;
            steps = probe->last - probe->steps < steps ? probe->last - probe->steps : steps;
            lanes = lane + 1 + rules->shadowed;
        }
    }
    const int taken = lanes ? batch_advance(&scheduler->batch, lanes, (int)steps) : 0;
    for (int lane = 0; lane < lanes; lane++) {
        Lane *probe = &scheduler->probes[lane];
        if (!scheduler->busy[lane]) {
            continue;
        }
        probe->steps += taken;
        scheduler->busy[lane] = attend(rules, scheduler, lane, findings);
        const int64_t spared = scheduler->busy[lane] ? 0 : probe->last - probe->steps;
        findings->progress += (double)(taken + spared) / (double)probe->last;
        if (!scheduler->busy[lane]) {
            batch_idle(&scheduler->batch, lane);
            batch_idle(&scheduler->batch, lane + rules->shadowed);
        }
    }
    return taken;
}

bool lane_scheduler_work(const LaneRules *rules, const Plan *plan, LaneScheduler *scheduler,
                         atomic_size_t *next, ResultQueue *findings) {
    if (!scheduler->ready) {
        batch_init(&scheduler->batch, plan->simd);
        scheduler->ready = true;
    }
    for (int budget = SLICE; budget > 0;) {
        budget -= refill(rules, plan, scheduler, next, findings, budget);
        const int taken = advance(rules, scheduler, findings);
        if (taken == 0 && scheduler->drained) {
            return false;
        }
        budget -= taken;
    }
    return true;
}
