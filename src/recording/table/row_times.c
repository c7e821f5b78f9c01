#include "recording/table/row_times.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

// A clock that goes back by fewer steps has only delivered a row late.
static const double late_steps = 3;
// s; after a longer pause the motion is another take.
static const double longest_pause = 10;
// s; a clock that starts later tells the date.
static const double calendar_time = 1e6;

static bool repeats_row(const Grid *grid, size_t row) {
    for (int c = 0; c < TABLE_MAX_COLUMNS; c++) {
        const double *values = grid->columns[c];
        if (values && fabs(values[row] - values[row - 1]) > 0) {
            return false;
        }
    }
    return true;
}

// 0 if the clock is too coarse to tell rows apart. Else the mean of the steps near the median,
// since rounded times alternate: 0.033, 0.034, 0.033.
static double usual_step(const Grid *grid, int column) {
    const double *values = grid->columns[column];
    const size_t rows = grid->rows;
    double *steps = memory_unset(rows + 1, sizeof(double));
    size_t count = 0;
    double last = NAN;
    for (size_t row = 0; row < rows; row++) {
        if (!isnan(values[row] - last) && !(values[row] == last && repeats_row(grid, row))) {
            steps[count++] = values[row] - last;
        }
        last = isnan(values[row]) ? last : values[row];
    }
    const double median = grid_quantile(steps, count, 0.5);
    const bool has_repeats = median > 0 && grid_quantile(steps, count, 0.1) == 0;
    double sum = 0;
    double near = 0;
    for (size_t i = 0; i < count; i++) {
        if (fabs(steps[i] - median) <= 0.6 * fabs(median)) {
            sum += steps[i];
            near++;
        }
    }
    free(steps);
    return near > 0 && !has_repeats ? sum / near : 0;
}

// Between 2 and 2,000 rows a second, only one of s, ms, µs and ns fits a step.
static double likely_unit(double step) {
    double unit = 1;
    for (int i = 0; i < 3 && step * unit >= 0.5; i++) {
        unit /= 1000;
    }
    return unit;
}

static bool ask_rate(const char *cause, Error *error) {
    error_input(error, "%s. Give the frames a second with --fps", cause);
    return error_reword(error, "%s. How many frames a second were recorded?", cause);
}

static double first_value(const RowTimes *times, size_t rows) {
    for (size_t i = 0; i < rows; i++) {
        const double value = times->values[times->is_reversed ? rows - 1 - i : i];
        if (!isnan(value)) {
            return value;
        }
    }
    return 0;
}

static bool count_rows(const char *cause, double fps, RowTimes *times, Error *error) {
    *times = (RowTimes){.shown = 1 / fps, .real = 1 / fps, .step = 1};
    return !isnan(fps) || ask_rate(cause, error);
}

bool row_times_find(const Grid *grid, const Layout *layout, double fps, RowTimes *times,
                    Error *error) {
    const Column column = layout->time;
    if (column.index == NO_COLUMN) {
        return count_rows("the table has no times", fps, times, error);
    }
    const double step = usual_step(grid, column.index);
    if (step == 0) {
        return count_rows("the table's times do not tell its rows apart", fps, times, error);
    }
    *times = (RowTimes){
        .values = grid->columns[column.index], .step = fabs(step), .is_reversed = step < 0};
    const bool is_clock = grid->is_clock[column.index];
    const double scale = is_clock ? 1 : column.scale;
    if (layout->counts_frames || (scale == 0 && times->step == 1)) {
        times->shown = 1 / fps;
        times->real = 1 / fps;
        return !isnan(fps) || ask_rate("the table counts frames, and has no times", error);
    }
    if (scale == 0 && layout->may_count_frames && step > 1 && step < 5 && step == floor(step) &&
        isnan(fps)) {
        error_input(error,
                    "column %d may count frames or milliseconds. Give the rows a second with --fps",
                    column.index + 1);
        return error_reword(
            error,
            "column %d may count frames or milliseconds. How many rows are there in a second?",
            column.index + 1);
    }
    times->shown = scale > 0 ? scale : likely_unit(times->step);
    times->real = isnan(fps) ? times->shown : 1 / (fps * times->step);
    const double first = first_value(times, grid->rows);
    times->origin = is_clock || first * times->shown > calendar_time ? first : 0;
    return true;
}

// False if the row only repeats a time, or comes late.
static bool advance(const RowTimes *times, double value, RowWalk *walk) {
    const double steps = (value - walk->value) / times->step;
    const bool is_pause = steps * times->step * times->real > longest_pause && steps > late_steps;
    if (!walk->has_begun) {
        *walk = (RowWalk){.rows_passed = walk->rows_passed,
                          .has_begun = true,
                          .take_value = value,
                          .value = value};
        return true;
    }
    if (steps < -late_steps || is_pause) {
        walk->take++;
        walk->take_value = value;
        walk->take_t = walk->t + times->step * times->real;
    }
    const double t = walk->take_t + (value - walk->take_value) * times->real;
    if (!(t > walk->t && isfinite(t))) {
        return false;
    }
    walk->value = value;
    walk->t = t;
    return true;
}

bool row_times_next(const RowTimes *times, const Grid *grid, const RecordingOptions *options,
                    RowWalk *walk) {
    // So that --end 0.3 keeps the row at 3 × 0.1 s.
    const double slack = 1e-6 * times->step * times->shown;
    while (walk->rows_passed < grid->rows) {
        const size_t passed = walk->rows_passed++;
        const size_t row = times->is_reversed ? grid->rows - 1 - passed : passed;
        const double value = times->values ? times->values[row] : (double)row;
        const double shown = (value - times->origin) * times->shown;
        const bool is_outside = shown < options->start - slack || shown > options->end + slack;
        if (!isnan(value) && !is_outside && advance(times, value, walk)) {
            walk->row = row;
            return true;
        }
    }
    return false;
}
