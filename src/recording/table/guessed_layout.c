#include "recording/table/guessed_layout.h"

#include "recording/table/joints.h"
#include "recording/table/path_shape.h"

#include <math.h>

enum { MOST_STEPS = 1024 };

// A time or a count: it rises nearly always, and mostly by much the same step.
static bool rises_evenly(const Grid *grid, int column, double *step) {
    const double *values = grid->columns[column];
    double steps[MOST_STEPS];
    size_t count = 0;
    for (size_t row = 1; values && row < grid->rows; row += grid->rows / MOST_STEPS + 1) {
        if (!isnan(values[row] - values[row - 1])) {
            steps[count++] = values[row] - values[row - 1];
        }
    }
    *step = grid_quantile(steps, count, 0.5);
    return grid_quantile(steps, count, 0.05) > 0 && grid_quantile(steps, count, 0.75) < 4 * *step;
}

static bool is_time(const Grid *grid, int column, double *step) {
    return rises_evenly(grid, column, step) || grid->is_clock[column];
}

void guessed_layout_time(const Grid *grid, Layout *layout) {
    int tried = 0;
    for (int c = 0; c < TABLE_MAX_COLUMNS && tried < 2; c++) {
        if (!grid_has_values(grid, c)) {
            continue;
        }
        double step = 0;
        if (!is_time(grid, c, &step)) {
            return;
        }
        layout->time = (Column){c, 0};
        layout->counts_frames = step == 1 && !grid->is_clock[c];
        layout->may_count_frames = true;
        tried += layout->counts_frames ? 1 : 2;
    }
}

// Whether one column follows the other's change from row to row, as a spin follows its angle.
static bool is_rate_of(const Grid *grid, int rate, int angle) {
    const double *rates = grid->columns[rate];
    const double *angles = grid->columns[angle];
    size_t agreeing = 0;
    size_t count = 0;
    for (size_t row = 1; row + 1 < grid->rows; row++) {
        const double product = rates[row] * (angles[row + 1] - angles[row - 1]);
        agreeing += product > 0 ? 1 : 0;
        count += fabs(product) > 0 ? 1 : 0;
    }
    return count > 0 && (double)agreeing > 0.9 * (double)count;
}

static bool take_angles(Layout *layout, int upper, int lower) {
    layout->point_count = 0;
    layout->angles[0] = (Column){upper, 0};
    layout->angles[1] = (Column){lower, 0};
    layout->angle_count = lower == NO_COLUMN ? 1 : 2;
    return true;
}

// An arc is a point. A straight line may be a point's small swing, or two angles in step.
static bool guess_pair(const Grid *grid, const int *columns, Layout *layout) {
    const PathMisfit misfit = path_misfit(grid, layout->points[0]);
    const double spread = path_spread(grid, layout->points[0]);
    if (misfit.circle < 0.03 * spread && misfit.line > fmax(3 * misfit.circle, 1e-3 * spread)) {
        return true;
    }
    if (is_rate_of(grid, columns[1], columns[0])) {
        return take_angles(layout, columns[0], NO_COLUMN);
    }
    return misfit.circle > 0.06 * spread && isfinite(misfit.circle) &&
           take_angles(layout, columns[0], columns[1]);
}

// The last two joints keep their distance, as the ends of a rod do.
static bool are_joints(Grid *grid, Layout *layout) {
    Error ignored;
    if (!joints_find(grid, layout, &ignored) || layout->point_count < 2) {
        return false;
    }
    const PointColumns tip = layout->points[layout->point_count - 1];
    const PathGap gap = path_gap(grid, tip, layout->points[layout->point_count - 2]);
    return gap.variation < 0.06 * fmin(gap.length, 2 * path_spread(grid, tip));
}

bool guessed_layout_motion(Grid *grid, Layout *layout) {
    int columns[TABLE_MAX_COLUMNS];
    int count = 0;
    for (int c = layout->time.index + 1; c < TABLE_MAX_COLUMNS; c++) {
        if (grid_has_values(grid, c)) {
            columns[count++] = c;
        }
    }
    if (count == 1) {
        return take_angles(layout, columns[0], NO_COLUMN);
    }
    if (count == 0 || count % 2 != 0 || count > 2 * MAX_JOINTS) {
        return false;
    }
    layout->point_count = 0;
    for (int i = 0; i < count; i += 2) {
        layout->points[layout->point_count++] =
            (PointColumns){{columns[i], 0}, {columns[i + 1], 0}};
    }
    if (count == 2) {
        return guess_pair(grid, columns, layout);
    }
    if (count == 4 && is_rate_of(grid, columns[2], columns[0]) &&
        is_rate_of(grid, columns[3], columns[1])) {
        return take_angles(layout, columns[0], columns[1]);
    }
    joints_drop_placeholders(grid, layout);
    if (are_joints(grid, layout)) {
        return true;
    }
    return count == 4 && is_rate_of(grid, columns[1], columns[0]) &&
           is_rate_of(grid, columns[3], columns[2]) && take_angles(layout, columns[0], columns[2]);
}
