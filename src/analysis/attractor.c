#include "analysis/attractor.h"

#include "analysis/cycle_period.h"
#include "analysis/cycle_samples.h"
#include "analysis/cycle_step.h"
#include "analysis/driven_section.h"
#include "base/util.h"
#include "scene/scene_build.h"

// An item is one group of lanes. The points are those of each group.
enum { GROUPS = 8, POINTS_ANYWHERE = 8000, POINTS_IN_ZOOM = 12000 };

// The latest cycles of the settling, in which a period is looked for.
enum { WATCHED_CYCLES = 256, FEWEST_CYCLES = 60 };

enum { SLICE = 4096 };    // steps of the lanes, at the cost of two bodies
#define GROUP_STEPS 4e6   // likewise: after these a group ends, however few points it has found
#define START_SPREAD 1e-8 // rad between neighbouring starts

typedef struct {
    bool busy;
    size_t item;
    Pendulum pendulum;
    int steps_in_cycle, steps_left;
    int64_t cycle, settling, last_cycle;
    int points_anywhere, points_in_zoom;
    double progress; // as reported so far
    bool repeats[LANE_COUNT];
    DataPoint watched[LANE_COUNT][WATCHED_CYCLES];
    Lanes lanes;
} Group;

static void start_group(Group *group, const Plan *plan, size_t item) {
    const Scene *scene = &plan->scene;
    const State start = scene_build_start(scene);
    *group = (Group){.busy = true,
                     .item = item,
                     .pendulum = scene_build_pendulum(scene, &start),
                     .steps_in_cycle = (int)cycle_step_count(scene)};
    Pendulum *pendulum = &group->pendulum;
    pendulum->dt = drive_period(&pendulum->drive) / group->steps_in_cycle;
    group->steps_left = group->steps_in_cycle;
    const double cycles =
        fmax(FEWEST_CYCLES, GROUP_STEPS / group->steps_in_cycle / plan->step_cost);
    group->last_cycle = (int64_t)cycles;
    group->settling = (int64_t)fmin((double)driven_section_settling_cycles(scene), cycles / 2);
    lanes_init(&group->lanes, plan->simd, pendulum, &start);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        State nudged = start;
        nudged.q[0] += START_SPREAD * (double)(item * LANE_COUNT + (size_t)lane + 1);
        lanes_load(&group->lanes, lane, pendulum, &nudged);
    }
}

static bool is_in_zoom(Zoom zoom, const DataPoint *point) {
    const double angle = degrees(point->values[CYCLE_ANGLE]);
    const double spin = degrees(point->values[CYCLE_SPIN]);
    const double turns = ceil((zoom.angle_from - angle) / 360);
    return spin > zoom.spin_from && spin < zoom.spin_to && angle + 360 * turns < zoom.angle_to;
}

static void watch(Group *group, int lane, DataPoint point) {
    const int64_t watched = group->settling < WATCHED_CYCLES ? group->settling : WATCHED_CYCLES;
    const int64_t index = group->cycle - 1 - (group->settling - watched);
    if (index >= 0) {
        group->watched[lane][index] = point;
    }
    if (group->cycle == group->settling) {
        group->repeats[lane] = cycle_period_find(&group->pendulum, group->watched[lane],
                                                 (size_t)watched) != CYCLE_PERIOD_NONE;
    }
}

static void record(Group *group, Zoom zoom, DataPoint point, ResultQueue *queue) {
    const bool in_zoom = is_in_zoom(zoom, &point);
    if (in_zoom || group->points_anywhere < POINTS_ANYWHERE) {
        result_queue_add(queue, (Result){.index = group->item, .point = point});
        group->points_anywhere++;
        group->points_in_zoom += in_zoom ? 1 : 0;
    }
}

// Samples each lane, and starts its next cycle from t = 0 again. False if none is worth going on.
static bool end_cycle(Group *group, Zoom zoom, ResultQueue *queue) {
    const Pendulum *pendulum = &group->pendulum;
    const double t = (double)++group->cycle * drive_period(&pendulum->drive);
    bool goes_on = false;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        State state = {0};
        lanes_read(&group->lanes, &group->lanes.now, lane, &state);
        if (!result_queue_check_spin(queue, pendulum, &state)) {
            return false;
        }
        const DataPoint point = cycle_samples_point(pendulum, &state, t);
        if (group->cycle <= group->settling) {
            watch(group, lane, point);
        } else if (!group->repeats[lane]) {
            record(group, zoom, point, queue);
        }
        goes_on = goes_on || !group->repeats[lane];
        state.q[0] = point.values[CYCLE_ANGLE];
        lanes_load(&group->lanes, lane, pendulum, &state);
    }
    group->steps_left = group->steps_in_cycle;
    return goes_on;
}

// 0 to 1.
static double progress_of(const Group *group, Zoom zoom) {
    const double found = zoom.angle_from < zoom.angle_to
                             ? (double)group->points_in_zoom / POINTS_IN_ZOOM
                             : (double)group->points_anywhere / POINTS_ANYWHERE;
    return fmin(1, fmax(found, (double)group->cycle / (double)group->last_cycle));
}

static bool work(const Plan *plan, void *scratch, atomic_size_t *next, ResultQueue *queue) {
    Group *group = scratch;
    if (!group->busy) {
        const size_t item = atomic_fetch_add(next, 1);
        if (item >= plan->items) {
            return false;
        }
        start_group(group, plan, item);
    }
    const Zoom zoom = plan->scene.zoom;
    int budget = (int)ceil(SLICE / plan->step_cost);
    while (budget > 0 && group->busy) {
        const int steps = budget < group->steps_left ? budget : group->steps_left;
        const int taken = lanes_advance(&group->lanes, LANE_COUNT, steps);
        budget -= taken;
        group->steps_left -= taken;
        if (group->steps_left == 0) {
            group->busy = end_cycle(group, zoom, queue) && progress_of(group, zoom) < 1;
        }
    }
    const double progress = group->busy ? progress_of(group, zoom) : 1;
    queue->progress += progress - group->progress;
    group->progress = progress;
    return true;
}

static bool applies(const Scene *scene) {
    return driven_section_applies(scene) && driven_section_settling_cycles(scene) > 0;
}

static bool prepare(Plan *plan, Error *error) {
    plan->items = GROUPS;
    plan->series = GROUPS;
    const Cost cost = {.steps = GROUPS * FEWEST_CYCLES * cycle_step_count(&plan->scene)};
    return plan_check_cost(cost, 1e10, "period of the drive", error);
}

static bool sets_key(const Scene *scene, Key key) {
    (void)scene;
    return key == KEY_ORBITS;
}

const Instrument attractor_instrument = {
    .name = "a Poincaré section",
    .view = VIEW_POINCARE,
    .affects = AFFECTS_MOTION | AFFECTS_SECTION,
    .applies = applies,
    .sets_key = sets_key,
    .prepare = prepare,
    .work = work,
    .scratch_size = sizeof(Group),
};
