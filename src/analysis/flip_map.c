#include "analysis/flip_map.h"

#include "analysis/lane_scheduler.h"
#include "scene/setup.h"

// The first pass takes at most this many cells a side; each further pass doubles them.
enum { COARSEST = 32 };
// The centre of cell `index` of `grid` between two angles, in their unit.

static double flip_centre(double from, double to, int grid, int index) {
    // From the middle, so that a symmetric range has exactly mirrored centres.
    return 0.5 * (from + to) + 0.5 * (to - from) * (2 * index + 1 - grid) / grid;
}

Scene flip_map_scene(const Scene *scene, int x, int y) {
    Scene cell = *scene;
    const Region r = scene->region;
    cell.theta1 = flip_centre(r.theta1_from, r.theta1_to, (int)scene->grid, x);
    cell.theta2 = flip_centre(r.theta2_from, r.theta2_to, (int)scene->grid, y);
    return cell;
}

double flip_map_spare_energy(const Model *model, State start) {
    // One rod upright, and the other wherever its potential is least.
    const double needed = fmin(2 * model->d, 2 * model->e + fmin(0, 2 * model->d));
    const Energy energy = model_energy(model, start);
    return energy.kinetic + energy.potential - needed;
}

// The rows that are computed. From rest, a mirrored start gives the mirrored motion to the last
// bit, so a symmetric region needs only its lower half.
static int rows_of(const Scene *s) {
    const bool mirrored = s->omega1 == 0 && s->omega2 == 0 &&
                          s->region.theta1_from == -s->region.theta1_to &&
                          s->region.theta2_from == -s->region.theta2_to;
    return mirrored ? ((int)s->grid + 1) / 2 : (int)s->grid;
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
static bool find_cell(const Scene *scene, size_t item, int *x, int *y) {
    const int grid = (int)scene->grid;
    const int first = first_stride(grid);
    for (int stride = first;; stride /= 2) {
        const size_t across = strides_in(grid, stride);
        const size_t size = across * strides_in(rows_of(scene), stride);
        if (item < size) {
            *x = (int)(item % across) * stride;
            *y = (int)(item / across) * stride;
            return stride == first || ((*x | *y) & stride);
        }
        item -= size;
    }
}

static void finish(const Lane *probe, ResultQueue *findings) {
    result_queue_add(findings, (Result){.item = probe->item, .mark.t = INFINITY});
}

static bool start(const Plan *plan, Lane *probe, ResultQueue *findings) {
    int x;
    int y;
    if (!find_cell(&plan->scene, probe->item, &x, &y)) {
        return false;
    }
    const Scene cell = flip_map_scene(&plan->scene, x, y);
    probe->item = (size_t)y * (size_t)cell.grid + (size_t)x;
    lane_scheduler_launch(probe, &cell, plan->duration);
    if (flip_map_spare_energy(&probe->model, probe->start) <= 0) {
        finish(probe, findings);
        return false;
    }
    // The tops on either side of the start, which may lie whole turns from zero.
    const double upper = 360 * nearbyint(cell.theta1 / 360);
    const double lower = 360 * nearbyint(cell.theta2 / 360);
    probe->bounds.low.theta1 = radians(upper - 180);
    probe->bounds.high.theta1 = radians(upper + 180);
    probe->bounds.low.theta2 = radians(lower - 180);
    probe->bounds.high.theta2 = radians(lower + 180);
    return true;
}

static bool escape(Lane *probe, ResultQueue *findings) {
    result_queue_add(findings,
                     (Result){.item = probe->item, .mark.t = (double)probe->steps * probe->dt});
    return false;
}

static bool work(const Plan *plan, void *desk, atomic_size_t *next, ResultQueue *findings) {
    static const LaneRules rules = {.start = start, .escape = escape, .finish = finish};
    return lane_scheduler_work(&rules, plan, desk, next, findings);
}

static bool prepare(Plan *plan, Error *error) {
    const Scene *scene = &plan->scene;
    const int grid = (int)scene->grid;
    for (int stride = first_stride(grid); stride > 0; stride /= 2) {
        plan->items += strides_in(grid, stride) * strides_in(rows_of(scene), stride);
    }
    plan->cells = (size_t)grid * (size_t)rows_of(scene);

    // The step varies slowly over the map, so a few cells tell the cost.
    enum { SAMPLES = 9 };
    Cost cost = {0};
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        const Scene cell = flip_map_scene(scene, i % SAMPLES * (grid - 1) / (SAMPLES - 1),
                                          i / SAMPLES * (grid - 1) / (SAMPLES - 1));
        if (!plan_add_cost(plan, &cell, scene->grid * scene->grid / (SAMPLES * SAMPLES), &cost,
                           error)) {
            return error_place(error, "at theta1 = %g, theta2 = %g", cell.theta1, cell.theta2);
        }
    }
    return plan_check_cost((Cost){cost.steps}, PLAN_MAX_STEPS, "grid or duration", error);
}

static KeySet keys(const Scene *scene, KeySet usual) {
    (void)scene;
    return usual | KEY_BIT(KEY_GRID) | KEY_BIT(KEY_REGION);
}

const Instrument flip_map_instrument = {.name = "a flip map",
                                        .view = VIEW_FLIPMAP,
                                        .duration = FLIP_MAP_DURATION,
                                        .keys = keys,
                                        .prepare = prepare,
                                        .work = work,
                                        .desk_size = sizeof(LaneScheduler)};

// The entry of the cell's corner in the pass of this stride, or of its mirror image's.
static double entry(const Results *results, int x, int y, int stride) {
    const int grid = (int)results->plan.scene.grid;
    if ((size_t)y * (size_t)grid >= results->plan.cells) {
        x = grid - 1 - x;
        y = grid - 1 - y;
    }
    return results->cells[(size_t)(y & -stride) * (size_t)grid + (size_t)(x & -stride)];
}

double flip_map_time(const Results *results, int x, int y) {
    for (int stride = 1;; stride *= 2) {
        const double t = entry(results, x, y, stride);
        if (t != 0 || stride * COARSEST >= results->plan.scene.grid) {
            return t;
        }
    }
}

bool flip_map_is_known(const Results *results, int x, int y) {
    return entry(results, x, y, 1) != 0;
}

size_t flip_map_count(const Results *results) {
    const int grid = (int)results->plan.scene.grid;
    size_t count = 0;
    for (int y = 0; y < grid; y++) {
        for (int x = 0; x < grid; x++) {
            const double t = flip_map_time(results, x, y);
            count += t > 0 && isfinite(t);
        }
    }
    return count;
}
