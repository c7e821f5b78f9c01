#include "recording/table/joints.h"

#include "recording/table/path_shape.h"

#include <math.h>

// A point stands still if it strays by less than this share of the one that moves most. Where that
// leaves three that swing, a shaky pivot may stray by the second share.
static const double still_share = 0.05;
static const double shaky_share = 0.12;

static bool is_placeholder(double value) {
    return value == -999 || value == -9999 || value == 9999 || value == -99999;
}

// A pivot may truly lie at 0, 0, but then it does so throughout.
static void drop_pairs(Grid *grid, PointColumns point, double value) {
    double *xs = grid->columns[point.x.index];
    const double *ys = grid->columns[point.y.index];
    size_t others = 0;
    for (size_t row = 0; row < grid->rows; row++) {
        others += !isnan(xs[row]) && (xs[row] != value || ys[row] != value) ? 1 : 0;
    }
    for (size_t row = 0; others > 0 && row < grid->rows; row++) {
        xs[row] = xs[row] == value && ys[row] == value ? NAN : xs[row];
    }
}

static void drop_values(Grid *grid, Column column) {
    double *values = grid->columns[column.index];
    for (size_t row = 0; row < grid->rows; row++) {
        values[row] = is_placeholder(values[row]) ? NAN : values[row];
    }
}

void joints_drop_placeholders(Grid *grid, const Layout *layout) {
    for (int i = 0; i < layout->angle_count; i++) {
        drop_values(grid, layout->angles[i]);
    }
    for (int i = 0; i < layout->point_count; i++) {
        drop_values(grid, layout->points[i].x);
        drop_pairs(grid, layout->points[i], 0);
        drop_pairs(grid, layout->points[i], -1);
    }
}

typedef struct {
    PointColumns columns;
    double spread;
} Point;

// Those that were seen, without repeats, from the one that moves least.
static int list_points(const Grid *grid, const Layout *layout, Point *points) {
    int count = 0;
    for (int i = 0; i < layout->point_count; i++) {
        const Point point = {layout->points[i], path_spread(grid, layout->points[i])};
        bool is_new = !isnan(point.spread);
        for (int j = 0; is_new && j < count; j++) {
            is_new = path_gap(grid, point.columns, points[j].columns).length != 0;
        }
        if (is_new) {
            int at = count++;
            for (; at > 0 && points[at - 1].spread > point.spread; at--) {
                points[at] = points[at - 1];
            }
            points[at] = point;
        }
    }
    return count;
}

static int count_still(const Point *points, int count) {
    const double most = points[count - 1].spread;
    int still = 0;
    while (still < count - 1 && points[still].spread < still_share * most) {
        still++;
    }
    const bool is_shaky = count - still > MAX_RODS && points[still].spread < shaky_share * most;
    return is_shaky ? still + 1 : still;
}

// The elbow keeps to a circle. In a gentle swing the tip nearly does too, but it moves further.
static void order_rods(const Grid *grid, Point *moving) {
    if (path_misfit(grid, moving[0].columns).circle >
        3 * path_misfit(grid, moving[1].columns).circle) {
        const Point tip = moving[0];
        moving[0] = moving[1];
        moving[1] = tip;
    }
}

// A point that stands still may also be a mark on the wall. The pivot keeps its distance from the
// elbow. Returns −1 if none does.
static int find_pivot(const Grid *grid, const Point *points, int still, const Point *elbow) {
    int pivot = -1;
    double least = 0.1 * elbow->spread;
    for (int i = 0; i < still; i++) {
        const PathGap gap = path_gap(grid, points[i].columns, elbow->columns);
        if (gap.variation < least) {
            least = gap.variation;
            pivot = i;
        }
    }
    return pivot;
}

// A point that stands still is often marked only once.
static void hold_still(Grid *grid, PointColumns point) {
    double *xs = grid->columns[point.x.index];
    double *ys = grid->columns[point.y.index];
    size_t seen = 0;
    while (isnan(grid_point(grid, point, seen).x)) {
        seen++;
    }
    for (size_t row = 0; row < grid->rows; row++) {
        seen = isnan(grid_point(grid, point, row).x) ? seen : row;
        xs[row] = xs[seen];
        ys[row] = ys[seen];
    }
}

bool joints_find(Grid *grid, Layout *layout, Error *error) {
    Point points[TABLE_MAX_POINTS];
    const int count = list_points(grid, layout, points);
    layout->point_count = 0;
    layout->are_joints = true;
    if (count == 0) {
        return true;
    }
    const int still = count_still(points, count);
    if (count - still > MAX_RODS) {
        return error_input(error, "%d points swing, and only one rod or two can be fitted",
                           count - still);
    }
    if (count - still == MAX_RODS) {
        order_rods(grid, &points[still]);
    }
    for (int i = 0; i < still; i++) {
        hold_still(grid, points[i].columns);
    }
    const int pivot = find_pivot(grid, points, still, &points[still]);
    layout->has_pivot = pivot >= 0;
    for (int i = 0; i < count; i++) {
        if (i == pivot || i >= still) {
            layout->points[layout->point_count++] = points[i].columns;
        }
    }
    return true;
}
