#include "recording/table/body.h"

#include "base/memory.h"
#include "recording/table/cell.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const Dialect *dialect;
    int columns[TABLE_MAX_COLUMNS]; // those wanted
    int count;
    size_t capacity, rows_to_last_value;
    bool starts_with_words; // each row does
    Grid *grid;
} Reader;

static bool is_skipped(const Dialect *dialect, Span line) {
    line = span_trimmed(line);
    if (span_length(line) == 0) {
        // In a table of one column, that is how a lost value looks.
        return dialect->width > 1;
    }
    return *line.start == '%' || (*line.start == '#' && !isupper((unsigned char)line.start[1]));
}

// Before any memory is taken.
static bool count_rows(const Dialect *dialect, size_t *rows, Error *error) {
    Span line;
    for (const char *cursor = dialect->body; row_next_line(&cursor, &line);) {
        *rows += is_skipped(dialect, line) ? 0 : 1;
        if (*rows > TABLE_MAX_ROWS) {
            return error_input(error, "there are more than a million rows. Keep a part of them: a "
                                      "minute of motion is plenty");
        }
    }
    return true;
}

static bool starts_as_number(Span cell) {
    const char *start = cell.start + strspn(cell.start, "+-.");
    return start < cell.end && isdigit((unsigned char)*start);
}

// Such as a repeated header, "Take 2" or "Mean, 0.3, 0.2".
static bool is_remark(const Reader *reader, const Row *row) {
    if (reader->starts_with_words || starts_as_number(row->cells[0]) ||
        cell_read(row->cells[0], 0).kind != CELL_WORDS) {
        return false;
    }
    // "about 0.5" before a full row of numbers is a mistake in that row.
    const Cell last = cell_read(row_cell(row, reader->dialect->number_width - 1), 0);
    return !cell_has_value(&last) || !strpbrk(span_text(row->cells[0]).s, "0123456789");
}

// A time of day in a column of plain numbers is a mistake.
static Cell read_cell(const Reader *reader, const Row *row, int column) {
    const Cell cell = cell_read(row_cell(row, column), reader->dialect->grouping);
    const bool is_stray = cell.kind == CELL_CLOCK && !reader->grid->is_clock[column];
    return is_stray ? (Cell){.kind = CELL_WORDS, .value = NAN} : cell;
}

static void pass_midnight(double *times, size_t rows) {
    static const double day = 86400; // s
    double days = 0;
    double last = 0;
    for (size_t row = 0; row < rows; row++) {
        days += times[row] < last - 0.9 * day ? 1 : 0;
        last = isnan(times[row]) ? last : times[row];
        times[row] += days * day;
    }
}

static bool read_row(Reader *reader, Span line, bool is_unfinished, Error *error) {
    Grid *grid = reader->grid;
    Row row;
    const bool is_aligned = dialect_split(reader->dialect, line, &row);
    if (is_remark(reader, &row)) {
        return true;
    }
    // A logger that is switched off stops in the middle of a number.
    const bool is_cut = is_unfinished && row.count < reader->dialect->number_width;
    int values = 0;
    int words = NO_COLUMN;
    for (int i = 0; i < reader->count; i++) {
        const int c = reader->columns[i];
        const Cell cell = read_cell(reader, &row, c);
        const bool is_sure = is_cut ? c + 1 < row.count : is_aligned || c == 0;
        grid->columns[c][grid->rows] = is_sure ? cell.value : NAN;

        values += cell_has_value(&cell) ? 1 : 0;
        words = cell.kind == CELL_WORDS && is_sure && words == NO_COLUMN ? c : words;
    }
    if (words != NO_COLUMN) {

        return (values == 0 && !starts_as_number(row.cells[words])) ||
               error_input(error,
                           "'%s' in column %d is not a number. Leave the cell empty if the value "
                           "was lost",
                           span_quoted(row.cells[words]).s, words + 1);
    }
    grid->rows++;
    reader->rows_to_last_value = values > 0 ? grid->rows : reader->rows_to_last_value;
    return true;
}

bool body_read(const Dialect *dialect, const bool *wanted, Grid *grid, size_t *line, Error *error) {
    Reader reader = {.dialect = dialect, .grid = grid};
    if (!count_rows(dialect, &reader.capacity, error)) {
        return false;
    }
    Row sample;
    dialect_split(dialect, dialect->sample, &sample);
    reader.starts_with_words = cell_read(sample.cells[0], 0).kind == CELL_WORDS;
    for (int c = 0; c < TABLE_MAX_COLUMNS; c++) {
        if (wanted[c]) {
            grid->is_clock[c] = cell_read(row_cell(&sample, c), 0).kind == CELL_CLOCK;
            reader.columns[reader.count++] = c;
            grid->columns[c] = memory_unset(reader.capacity + 1, sizeof(double));
        }
    }
    Span text;
    size_t number = dialect->body_line;
    for (const char *cursor = dialect->body; row_next_line(&cursor, &text); number++) {
        if (!is_skipped(dialect, text) && !read_row(&reader, text, !*text.end, error)) {
            *line = number;
            return false;
        }
    }
    grid->rows = reader.rows_to_last_value;
    for (int c = 0; c < TABLE_MAX_COLUMNS; c++) {
        if (grid->is_clock[c]) {
            pass_midnight(grid->columns[c], grid->rows);
        }
    }
    return true;
}
