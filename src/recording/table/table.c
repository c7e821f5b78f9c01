#include "recording/table/table.h"

#include "base/os/file_size.h"
#include "base/os/os.h"
#include "recording/table/cell.h"
#include "recording/table/encoding.h"
#include "recording/table/joints.h"
#include "recording/table/named_layout.h"
#include "recording/table/row_times.h"
#include "recording/table/text_table.h"
#include "recording/table/tracker_project.h"

#include <stdlib.h>
#include <string.h>

static bool refuse_size(const char *name, Error *error) {
    return error_input(
        error, "%s is larger than %d MB. Keep a part of its rows: a minute of motion is plenty",
        name, TABLE_MAX_MEGABYTES);
}

static bool is_xml(const char *text) {
    return text_starts(text, "<?xml") || text_starts(text, "<object") ||
           text_starts(text, "<!DOCTYPE");
}

// A project's columns are its time, and then x and y of each point mass.
static bool read_project(const char *xml, const char *list, Grid *grid, Layout *layout,
                         TableFault *fault, Error *error) {
    if (!tracker_project_read(xml, grid, layout, &fault->line, error)) {
        return false;
    }
    const Layout whole = *layout;
    const Header none = {0};
    if (*list && !named_layout_of_list(list, &none, 1 + 2 * whole.point_count, layout, error)) {
        fault->has_wrong_list = true;
        return false;
    }
    layout->time = whole.time;
    layout->counts_frames = whole.counts_frames;
    return true;
}

// Else the point would drop out, and two rods pass for one.
static bool check_points(const Grid *grid, const Layout *layout, Error *error) {
    for (int i = 0; i < layout->point_count; i++) {
        const int x = layout->points[i].x.index;
        const int y = layout->points[i].y.index;
        const bool has_x = grid_has_values(grid, x);
        if (has_x != grid_has_values(grid, y)) {
            return error_input(error, "column %d holds no numbers, and a point needs both x and y",
                               (has_x ? y : x) + 1);
        }
    }
    return true;
}

// Positions are kept if they show as many rods as the angles do, since they also give l2.
static bool choose_measures(Grid *grid, Layout *layout, TableFault *fault, Error *error) {
    if (!check_points(grid, layout, error)) {
        fault->needs_columns = true;
        return false;
    }
    joints_drop_placeholders(grid, layout);
    if (layout->angle_count == MAX_RODS && !grid_has_values(grid, layout->angles[1].index)) {
        layout->angle_count = 1;
    }
    if (!layout->are_joints && !joints_find(grid, layout, error)) {
        fault->needs_columns = true;
        return false;
    }
    const int rods = layout->point_count - (layout->has_pivot ? 1 : 0);
    // A table of `run` for one rod has a second angle that is always 0.
    if (rods > 0 && (rods >= layout->angle_count || layout->down != DOWN_UNKNOWN)) {
        layout->angle_count = 0;
        return true;
    }
    layout->point_count = 0;
    if (layout->angle_count == 0 || !grid_has_values(grid, layout->angles[0].index)) {
        return error_input(error, "the columns of angles or positions hold no numbers");
    }
    return true;
}

// Degrees stay degrees, and all other known units become radians. One unit may stand for both.
static AngleUnit find_angle_factors(const Layout *layout, double *factors) {
    const double upper = layout->angles[0].scale;
    const double lower = layout->angles[layout->angle_count - 1].scale;
    factors[0] = upper > 0 ? upper : lower;
    factors[1] = lower > 0 ? lower : upper;
    if (factors[0] != factors[1] || (factors[0] != 0 && factors[0] != PI / 180)) {
        return ANGLES_RADIANS;
    }
    const AngleUnit unit = factors[0] == 0 ? ANGLES_UNKNOWN : ANGLES_DEGREES;
    factors[0] = 1;
    factors[1] = 1;
    return unit;
}

static void fill(const Grid *grid, const Layout *layout, const RowTimes *times,
                 const RecordingOptions *options, Recording *recording) {
    const int first_joint = layout->has_pivot ? 0 : 1;
    double factors[MAX_RODS] = {1, 1};
    recording->has_joints = layout->point_count > 0;
    if (recording->has_joints) {
        recording->rods = first_joint + layout->point_count - 1;
        recording->down = layout->down;
    } else {
        recording->rods = layout->angle_count;
        recording->lower = layout->lower;
        recording->angle_unit = find_angle_factors(layout, factors);
    }
    RowWalk walk = {0};
    while (row_times_next(times, grid, options, &walk)) {
        RecordedFrame *frame = recording_add(recording, walk.t, walk.take);
        for (int i = 0; i < layout->point_count; i++) {
            frame->joints[first_joint + i] = grid_point(grid, layout->points[i], walk.row);
        }
        for (int i = 0; i < layout->angle_count && i < MAX_RODS; i++) {
            frame->angles[i] = factors[i] * grid->columns[layout->angles[i].index][walk.row];
        }
    }
}

static bool refuse_empty(const Grid *grid, const RowTimes *times, Error *error) {
    const RecordingOptions whole = recording_options_none();
    double first = INFINITY;
    double last = -INFINITY;
    for (RowWalk walk = {0}; row_times_next(times, grid, &whole, &walk);) {
        first = fmin(first, (walk.value - times->origin) * times->shown);
        last = fmax(last, (walk.value - times->origin) * times->shown);
    }
    if (first > last) {
        return error_input(error, "there are no rows with a time");
    }
    error_input(error, "no row lies between --start and --end: the table runs from %g to %g s",
                first, last);
    return error_reword(error, "no row lies in that part: the table runs from %g to %g s", first,
                        last);
}

static RecordingQuestion ask_columns(const TableFault *fault, Error *error) {
    const Error cause = *error;
    if (fault->has_wrong_list) {
        error_place(error, "--columns");
        error_reword(error, "%s", cause.message);
    } else if (fault->needs_columns) {
        error_input(error,
                    "%s. Name the columns with --columns, as in --columns=-,t,theta1,theta2 or "
                    "--columns=t,x1,y1,x2,y2",
                    cause.message);
        error_reword(error, "%s. Which column is what?", cause.message);
    }
    return fault->has_wrong_list || fault->needs_columns ? QUESTION_COLUMNS : QUESTION_NONE;
}

static bool read_text(const char *text, const RecordingOptions *options, Grid *grid,
                      Recording *recording, size_t *line, RecordingQuestion *question,
                      Error *error) {
    Layout layout;
    TableFault fault = {0};
    const char *xml = text + strspn(text, " \t\n");
    const bool is_read =
        is_xml(xml) ? read_project(xml, options->columns, grid, &layout, &fault, error)
                    : text_table_read(text, options->columns, grid, &layout, &fault, error);
    if (!is_read || !choose_measures(grid, &layout, &fault, error)) {
        *line = fault.line;
        *question = ask_columns(&fault, error);
        return false;
    }
    RowTimes times;
    if (!row_times_find(grid, &layout, options->fps, &times, error)) {
        *question = QUESTION_FPS;
        return false;
    }
    fill(grid, &layout, &times, options, recording);
    return recording->count > 0 || refuse_empty(grid, &times, error);
}

bool table_read(const char *name, const char *bytes, size_t size, const RecordingOptions *options,
                Recording *recording, RecordingQuestion *question, Error *error) {
    *question = QUESTION_NONE;
    if (size > TABLE_MAX_BYTES) {
        return refuse_size(name, error);
    }
    char *text = encoding_plain_text(bytes, size, error);
    Grid grid = {0};
    size_t line = 0;
    const bool ok = text && read_text(text, options, &grid, recording, &line, question, error);
    grid_destroy(&grid);
    free(text);
    if (ok) {
        return true;
    }
    recording_destroy(recording);
    return line > 0 ? error_place(error, "%s:%zu", name, line) : error_place(error, "%s", name);
}

bool table_read_file(const char *path, const RecordingOptions *options, Recording *recording,
                     RecordingQuestion *question, Error *error) {
    *question = QUESTION_NONE;
    if (os_file_size(path) > TABLE_MAX_BYTES) {
        return refuse_size(path, error);
    }
    size_t size = 0;
    char *bytes = os_read(path, TABLE_MAX_BYTES, &size, error);
    const bool ok = bytes && table_read(path, bytes, size, options, recording, question, error);
    free(bytes);
    return ok;
}

static void preview_text(const char *text, TablePreview *preview) {
    Dialect dialect;
    Error ignored;
    if (!dialect_find(text, 0, &dialect, &ignored)) {
        return;
    }
    Header header;
    header_read(&dialect, &header);
    preview->columns = header.count > dialect.width ? header.count : dialect.width;
    for (int c = 0; c < PREVIEW_COLUMNS; c++) {
        const char *name = header.texts[c];
        text_append(preview->names[c], PREVIEW_CELL_SIZE, "%s",
                    span_quoted((Span){name, name + strlen(name)}).s);
    }
    Span line;
    for (const char *cursor = dialect.body;
         preview->rows < PREVIEW_ROWS && row_next_line(&cursor, &line); preview->rows++) {
        Row row;
        dialect_split(&dialect, line, &row);
        for (int c = 0; c < PREVIEW_COLUMNS; c++) {
            preview->values[preview->rows][c] =
                cell_read(row_cell(&row, c), dialect.grouping).value;
        }
    }
}

static void preview_project(const char *xml, TablePreview *preview) {
    Grid grid = {0};
    Layout layout;
    size_t line = 0;
    Error ignored;
    if (tracker_project_read(xml, &grid, &layout, &line, &ignored)) {
        preview->columns = 1 + 2 * layout.point_count;
        preview->rows = grid.rows < PREVIEW_ROWS ? (int)grid.rows : PREVIEW_ROWS;
    }
    for (int c = 0; c < preview->columns && c < PREVIEW_COLUMNS; c++) {
        const Text name = c == 0 ? text_format("t (ms)")
                                 : text_format("%c of mass %d", c % 2 ? 'x' : 'y', (c + 1) / 2);
        text_append(preview->names[c], PREVIEW_CELL_SIZE, "%s", name.s);
        for (int row = 0; row < preview->rows; row++) {
            preview->values[row][c] = grid.columns[c][row];
        }
    }
    grid_destroy(&grid);
}

TablePreview table_preview(const char *bytes, size_t size) {
    TablePreview preview = {0};
    Error ignored;
    char *text = size <= TABLE_MAX_BYTES ? encoding_plain_text(bytes, size, &ignored) : NULL;
    if (text) {
        const char *xml = text + strspn(text, " \t\n");
        if (is_xml(xml)) {
            preview_project(xml, &preview);
        } else {
            preview_text(text, &preview);
        }
    }
    free(text);
    return preview;
}
