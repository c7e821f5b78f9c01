#include "analysis/flip_map.h"

#include "analysis/lane_scheduler.h"
#include "analysis/taylor_scheduler.h"
#include "base/util.h"
#include "scene/auto_sizes.h"
#include "scene/scene_build.h"

// The first pass takes at most this many cells a side; each further pass doubles them.
enum { COARSEST = 32 };

// The step varies slowly over the map, so this many cells a side tell the cost.
enum { COST_SAMPLES = 9 };

// The centre of cell `index` of `grid` between two angles, in their unit.
static double cell_centre(double from, double to, int grid, int index) {
    // From the middle, so that a symmetric range has exactly mirrored centres.
    return 0.5 * (from + to) + 0.5 * (to - from) * (2 * index + 1 - grid) / grid;
}

Scene flip_map_scene(const Scene *scene, int x, int y) {
    const Region *region = &scene->region;
    const int grid = (int)auto_sizes_grid(scene);
    Scene cell = *scene;
    cell.theta[0] = cell_centre(region->theta1_from, region->theta1_to, grid, x);
    cell.theta[1] = cell_centre(region->theta2_from, region->theta2_to, grid, y);
    return cell;
}

static bool sets_key(const Scene *scene, Key key) {
    (void)scene;
    return key == KEY_THETA1 || key == KEY_THETA2;
}

double flip_map_spare_energy(const Pendulum *pendulum, const State *start) {
    if (drive_acts(&pendulum->drive)) {
        return INFINITY;
    }
    const Energy energy = pendulum_start_energy(pendulum, start);
    return energy.kinetic + energy.potential - pendulum->scales.flip_energy;
}

double flip_map_fall_time(const Pendulum *pendulum) {
    return 1.5 * sqrt(pendulum->scales.inertia / pendulum->scales.potential);
}

// Whether each cell moves as the mirror image of the opposite one, so that half of them will do.
static bool is_symmetric(const Scene *scene) {
    const Region *region = &scene->region;
    const Pendulum pendulum = scene_build_model(scene);
    if (!pendulum_has(&pendulum, TRAIT_MIRROR) || region->theta1_from != -region->theta1_to ||
        region->theta2_from != -region->theta2_to) {
        return false;
    }
    // The part of the start that all cells share must be its own mirror image.
    State shared = scene_build_start(scene);
    shared.q[0] = 0;
    shared.q[1] = 0;
    for (int i = 0; i < pendulum.coordinates.count; i++) {
        if (shared.q[i] != 0 || shared.v[i] != 0) {
            return false;
        }
    }
    return true;
}

static int first_stride(int grid) {
    int stride = 1;
    while (stride * COARSEST < grid) {
        stride *= 2;
    }
    return stride;
}

static size_t strides_in(int length, int stride) {
    return (size_t)((length + stride - 1) / stride);
}

// Items count through every pass's whole lattice. False for a cell that an earlier pass had.
static bool find_cell(const Plan *plan, size_t item, int *x, int *y) {
    const int grid = (int)plan->scene.grid;
    const int rows = (int)(plan->cells / (size_t)grid);
    const int first = first_stride(grid);
    for (int stride = first;; stride /= 2) {
        const size_t across = strides_in(grid, stride);
        const size_t size = across * strides_in(rows, stride);
        if (item < size) {
            const size_t column = item % across;
            const size_t row = item / across;
            *x = (int)column * stride;
            *y = (int)row * stride;
            return stride == first || column % 2 == 1 || row % 2 == 1;
        }
        item -= size;
    }
}

static void add_no_flip(const Lane *lane, ResultQueue *queue) {
    result_queue_add(queue, (Result){.index = lane->index, .point.t = INFINITY});
}

static void add_failure(const Lane *lane, ResultQueue *queue) {
    result_queue_add(queue, (Result){.index = lane->index, .point.t = NAN});
}

static bool add_flip(Lane *lane, ResultQueue *queue) {
    result_queue_add(queue, (Result){.index = lane->index, .point.t = lane_scheduler_time(lane)});
    return false;
}

// The end of the step in which a run of the cell would see it.
static bool add_flip_at(Lane *lane, double t, const State *at, ResultQueue *queue) {
    (void)at;
    lane->steps = (int64_t)clamp(ceil(t / lane->pendulum.dt), 1, (double)lane->total_steps);
    return add_flip(lane, queue);
}

static bool start_cell(const Plan *plan, size_t item, Lane *lane, ResultQueue *queue) {
    int x;
    int y;
    if (!find_cell(plan, item, &x, &y)) {
        return false;
    }
    const Scene cell = flip_map_scene(&plan->scene, x, y);
    lane_scheduler_launch(lane, plan, &cell, (size_t)y * (size_t)cell.grid + (size_t)x);
    if (flip_map_spare_energy(&lane->pendulum, &lane->start) <= 0) {
        add_no_flip(lane, queue);
        return false;
    }
    // The tops on either side of the start, which may lie whole turns from zero.
    for (int i = 0; i < lane->pendulum.bodies.count; i++) {
        const double bottom = 360 * nearbyint(cell.theta[i] / 360);
        lane->bounds.low.q[i] = radians(bottom - 180);
        lane->bounds.high.q[i] = radians(bottom + 180);
    }
    return true;
}

typedef union {
    LaneScheduler rk4;
    TaylorScheduler taylor;
} Scratch;

static bool work(const Plan *plan, void *scratch, atomic_size_t *next, ResultQueue *queue) {
    static const LaneRules rules = {
        .start = start_cell, .out_of_bounds = add_flip, .finish = add_no_flip, .fail = add_failure};
    static const TaylorRules taylor_rules = {.watch = {TAYLOR_WATCH_TOP, TAYLOR_WATCH_TOP},
                                             .start = start_cell,
                                             .at_event = add_flip_at,
                                             .finish = add_no_flip,
                                             .fail = add_failure};
    if (taylor_scheduler_serves(&plan->scene)) {
        return taylor_scheduler_work(&taylor_rules, plan, scratch, next, queue);
    }
    return lane_scheduler_work(&rules, plan, scratch, next, queue);
}

static bool check_cost(const Plan *plan, Error *error) {
    const Scene *scene = &plan->scene;
    const int last = (int)scene->grid - 1;
    const double cells_in_sample = scene->grid * scene->grid / (COST_SAMPLES * COST_SAMPLES);
    Cost cost = {0};
    for (int y = 0; y < COST_SAMPLES; y++) {
        for (int x = 0; x < COST_SAMPLES; x++) {
            const Scene cell =
                flip_map_scene(scene, x * last / (COST_SAMPLES - 1), y * last / (COST_SAMPLES - 1));
            if (!plan_add_cost(plan, &cell, cells_in_sample, &cost, error)) {
                return error_place(error, "from the start angles %g° and %g°", cell.theta[0],
                                   cell.theta[1]);
            }
        }
    }
    cost.points = 0;
    return plan_check_cost(cost, PLAN_MAX_STEPS, "grid or duration", error);
}

static bool prepare(Plan *plan, Error *error) {
    const int grid = (int)plan->scene.grid;
    const int rows = is_symmetric(&plan->scene) ? (grid + 1) / 2 : grid;
    for (int stride = first_stride(grid); stride > 0; stride /= 2) {
        plan->items += strides_in(grid, stride) * strides_in(rows, stride);
    }
    plan->cells = (size_t)grid * (size_t)rows;
    return check_cost(plan, error);
}

const Instrument flip_map_instrument = {
    .name = "a flip map",
    .view = VIEW_FLIPMAP,
    .duration = FLIP_MAP_DURATION,
    .ten_link_duration = 5,
    .affects = AFFECTS_MOTION | AFFECTS_DURATION | AFFECTS_FLIP_MAP,
    .sets_key = sets_key,
    .prepare = prepare,
    .work = work,
    .scratch_size = sizeof(Scratch),
};

// The time of the cell that stands for this one in the pass of `stride`, a power of two.
static double time_in_pass(const Results *results, int x, int y, int stride) {
    const int grid = (int)results->plan.scene.grid;
    const bool is_mirrored = (size_t)y * (size_t)grid >= results->plan.cells;
    if (is_mirrored) {
        x = grid - 1 - x;
        y = grid - 1 - y;
    }
    const size_t rounded_down = ~((size_t)stride - 1);
    return results->cells[((size_t)y & rounded_down) * (size_t)grid + ((size_t)x & rounded_down)];
}

double flip_map_time(const Results *results, int x, int y) {
    for (int stride = 1;; stride *= 2) {
        const double t = time_in_pass(results, x, y, stride);
        if (t != 0 || stride * COARSEST >= results->plan.scene.grid) {
            return t;
        }
    }
}

bool flip_map_is_known(const Results *results, int x, int y) {
    return time_in_pass(results, x, y, 1) != 0;
}

size_t flip_map_count(const Results *results) {
    const int grid = (int)results->plan.scene.grid;
    size_t count = 0;
    for (int y = 0; y < grid; y++) {
        for (int x = 0; x < grid; x++) {
            const double t = flip_map_time(results, x, y);
            if (t > 0 && isfinite(t)) {
                count++;
            }
        }
    }
    return count;
}
