#include "recording/table/text_table.h"

#include "recording/table/body.h"
#include "recording/table/cell.h"
#include "recording/table/guessed_layout.h"
#include "recording/table/named_layout.h"

#include <string.h>

static void want_layout(const Layout *layout, bool *wanted) {
    if (layout->time.index != NO_COLUMN) {
        wanted[layout->time.index] = true;
    }
    for (int i = 0; i < layout->angle_count; i++) {
        wanted[layout->angles[i].index] = true;
    }
    for (int i = 0; i < layout->point_count; i++) {
        wanted[layout->points[i].x.index] = true;
        wanted[layout->points[i].y.index] = true;
    }
}

// Those of the first `count` columns that hold numbers, and whose names say nothing.
static void want_unnamed(const Dialect *dialect, const Header *header, int count, bool *wanted) {
    Row sample;
    dialect_split(dialect, dialect->sample, &sample);
    for (int c = 0; c < count && c < dialect->width; c++) {
        wanted[c] |= header->names[c].meaning == MEANING_UNKNOWN &&
                     cell_read(row_cell(&sample, c), 0).kind != CELL_WORDS;
    }
}

// Only a column that is not known to be something else may be taken for the time.
static void guess_time(const Grid *grid, const Header *header, Layout *layout) {
    Grid unnamed = *grid;
    for (int c = 0; c < header->count; c++) {
        unnamed.columns[c] = header->names[c].meaning == MEANING_UNKNOWN ? grid->columns[c] : NULL;
    }
    guessed_layout_time(&unnamed, layout);
    if (layout->time.index != NO_COLUMN && !layout->counts_frames) {
        layout->time.scale =
            column_name_read(text_format("t %s", header->texts[layout->time.index]).s).scale;
    }
}

// A time between two measured columns begins another table, which was pasted beside the first.
static int find_second_time(const Header *header, const Layout *layout) {
    bool used[TABLE_MAX_COLUMNS] = {false};
    want_layout(layout, used);
    bool follows_motion = false;
    int second = NO_COLUMN;
    for (int c = 0; c < header->count; c++) {
        const bool is_motion = used[c] && c != layout->time.index;
        if (is_motion && second != NO_COLUMN) {
            return second;
        }
        follows_motion |= is_motion;
        second =
            follows_motion && !used[c] && header->names[c].meaning == MEANING_TIME ? c : second;
    }
    return NO_COLUMN;
}

// Under another name it is another run, and with other times its rows do not belong to these.
static bool check_second_time(const Grid *grid, const Header *header, int first, int second,
                              Error *error) {
    bool agrees = strcmp(header->texts[first], header->texts[second]) == 0;
    for (size_t row = 0; agrees && row < grid->rows; row++) {
        agrees = !(fabs(grid->columns[first][row] - grid->columns[second][row]) > 0);
    }
    return agrees || error_input(error,
                                 "columns %d and %d are the times of two tables side by side, and "
                                 "one time must serve a whole row",
                                 first + 1, second + 1);
}

static bool read_by_header(const Dialect *dialect, const Header *header, Grid *grid, Layout *layout,
                           TableFault *fault, Error *error) {
    if (!named_layout_of_header(header, layout, error)) {
        fault->needs_columns = true;
        return false;
    }
    const bool has_motion = layout->angle_count > 0 || layout->point_count > 0;
    const bool has_time = layout->time.index != NO_COLUMN;
    bool wanted[TABLE_MAX_COLUMNS] = {false};
    want_layout(layout, wanted);
    const int second_time = find_second_time(header, layout);
    if (second_time != NO_COLUMN) {
        wanted[second_time] = true;
    }
    if (!has_motion || !has_time) {
        want_unnamed(dialect, header, has_motion ? 2 : GUESSED_COLUMNS, wanted);
    }
    if (!body_read(dialect, wanted, grid, &fault->line, error)) {
        return false;
    }
    if (second_time != NO_COLUMN &&
        !check_second_time(grid, header, layout->time.index, second_time, error)) {
        fault->needs_columns = true;
        return false;
    }
    if (!has_time) {
        guess_time(grid, header, layout);
    }
    if (!has_motion && dialect->width == 1 && layout->time.index != NO_COLUMN) {
        fault->needs_columns = true;
        return error_input(error, "the only column is a time, and there is no angle or position");
    }
    if (!has_motion && (dialect->width > GUESSED_COLUMNS || !guessed_layout_motion(grid, layout))) {
        fault->needs_columns = true;
        return error_input(error, "%s which of the %d columns are angles or positions",
                           header->count > 0 ? "the header does not tell"
                                             : "there is no header to tell",
                           dialect->width);
    }
    return true;
}

// Unquoted, "0,25,1,5" has twice the cells that its header names.
static bool check_decimal_commas(const Dialect *dialect, const Header *header, Error *error) {
    if (dialect->separator != ',' || dialect->grouping || header->count < 2 ||
        dialect->width <= header->count) {
        return true;
    }
    return error_input(error,
                       "the header names %d columns, but the rows have %d cells. If commas are "
                       "also their decimal marks, save the table with semicolons or tabs",
                       header->count, dialect->width);
}

bool text_table_read(const char *text, const char *list, Grid *grid, Layout *layout,
                     TableFault *fault, Error *error) {
    Dialect dialect;
    if (!dialect_find(text, named_layout_count(list), &dialect, error)) {
        return false;
    }
    Header header;
    header_read(&dialect, &header);
    if (!*list) {
        return check_decimal_commas(&dialect, &header, error) &&
               read_by_header(&dialect, &header, grid, layout, fault, error);
    }
    if (!named_layout_of_list(list, &header, dialect.width, layout, error)) {
        fault->has_wrong_list = true;
        return false;
    }
    bool wanted[TABLE_MAX_COLUMNS] = {false};
    want_layout(layout, wanted);
    return body_read(&dialect, wanted, grid, &fault->line, error);
}
