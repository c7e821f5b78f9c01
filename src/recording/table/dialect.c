#include "recording/table/dialect.h"

#include "base/memory.h"
#include "recording/table/cell.h"

#include <stdlib.h>
#include <string.h>

// The lines with text that are looked at, and how many rows in a run mark the body.
enum { SAMPLE_LINES = 1000, RUN = 6 };

// In the order in which they win a tie.
static const char separators[] = {'\t', ';', '|', ',', SEPARATOR_BLANKS};

typedef struct {
    Span text;
    const char *start; // of the whole line
    size_t number;
    // With the separator that was last tried:
    int values, words, width, number_width;
    bool starts_with_words;
} Line;

typedef struct {
    Line lines[SAMPLE_LINES];
    int count;
    bool has_point, has_comma; // as a decimal mark
} Sample;

static void take_sample(const char *text, Sample *sample) {
    Span line;
    const char *start = text;
    for (size_t number = 1; sample->count < SAMPLE_LINES && row_next_line(&text, &line); number++) {
        if (span_length(span_trimmed(line)) > 0) {
            sample->lines[sample->count++] = (Line){.text = line, .start = start, .number = number};
        }
        start = text;
    }
}

static bool is_comment(const Line *line) {
    const char first = *span_trimmed(line->text).start;
    return (first == '#' && line->starts_with_words) || first == '%';
}

static void measure(Sample *sample, char separator) {
    sample->has_point = false;
    sample->has_comma = false;
    for (int i = 0; i < sample->count; i++) {
        Line *line = &sample->lines[i];
        *line = (Line){.text = line->text, .start = line->start, .number = line->number};
        Row row;
        row_split(line->text, separator, &row);
        for (int c = 0; c < row.count; c++) {
            const Cell cell = cell_read(row.cells[c], 0);
            line->values += cell_has_value(&cell) ? 1 : 0;
            line->words += cell.kind == CELL_WORDS ? 1 : 0;
            line->width = span_length(row.cells[c]) > 0 ? c + 1 : line->width;
            line->number_width = cell_has_value(&cell) ? c + 1 : line->number_width;
            line->starts_with_words |= c == 0 && cell.kind == CELL_WORDS;
            sample->has_point |= cell.decimal == '.';
            sample->has_comma |= cell.decimal == ',';
        }
        line->values = is_comment(line) ? 0 : line->values;
    }
}

// The bytes of a line that are not in cells of words: a wrong separator leaves numbers stuck
// together. Of two that read everything, the one that parts anything at all is right.
static double score(Span line, char separator) {
    Row row;
    row_split(line, separator, &row);
    bool has_value = false;
    size_t understood = span_length(line);
    for (int c = 0; c < row.count; c++) {
        const Cell cell = cell_read(row.cells[c], 0);
        has_value |= cell_has_value(&cell);
        understood -= cell.kind == CELL_WORDS ? span_length(row.cells[c]) : 0;
    }
    return has_value ? (double)understood + (row.count > 1 ? 0.5 : 0) : 0;
}

static int place_of_largest(const double *values, int count) {
    int best = 0;
    for (int i = 1; i < count; i++) {
        best = values[i] > values[best] ? i : best;
    }
    return best;
}

// Each line with a number has a vote, so that a long title counts no more than a row.
static char best_separator(const Sample *sample) {
    enum { COUNT = COUNT_OF(separators) };
    double votes[COUNT] = {0};
    for (int line = 0; line < sample->count; line++) {
        double scores[COUNT];
        for (int i = 0; i < COUNT; i++) {
            scores[i] = score(sample->lines[line].text, separators[i]);
        }
        const int best = place_of_largest(scores, COUNT);
        votes[best] += scores[best] > 0 ? 1 : 0;
    }
    return separators[place_of_largest(votes, COUNT)];
}

// Of the lines with numbers, the median count of cells with words: a table may have a column of
// them.
static int usual_words(const Sample *sample) {
    int counts[TABLE_MAX_COLUMNS + 2] = {0};
    int rows = 0;
    for (int i = 0; i < sample->count; i++) {
        if (sample->lines[i].values > 0) {
            counts[sample->lines[i].words]++;
            rows++;
        }
    }
    int words = 0;
    for (int seen = counts[0]; 2 * seen < rows; seen += counts[words]) {
        words++;
    }
    return words;
}

// The first of a run of rows, or else of the longest run; −1 if there are none.
static int find_run(const Sample *sample) {
    const int words = usual_words(sample);
    int best = -1;
    int longest = 0;
    int length = 0;
    for (int i = 0; i < sample->count && longest < RUN; i++) {
        const Line *line = &sample->lines[i];
        const bool is_lost = line->values == 0 && line->words == 0 && length > 0;
        length = is_lost || (line->values > 0 && line->words <= words) ? length + 1 : 0;
        if (length > longest) {
            longest = length;
            best = i + 1 - length;
        }
    }
    return best;
}

// A row with a remark or a mistake in it may come before the run, and so may rows that are all
// lost.
static int find_body(const Sample *sample) {
    const int run = find_run(sample);
    int first = run;
    while (first > 0 && !sample->lines[first - 1].starts_with_words &&
           sample->lines[first - 1].values >= sample->lines[first - 1].words) {
        first--;
    }
    // A spreadsheet saves an empty line as a row of separators.
    while (first < run && sample->lines[first].width == 0) {
        first++;
    }
    return first;
}

// Where no number shows its decimal mark, a column that has both 977 and 1,201 groups thousands.
static char find_grouping(const Sample *sample, int first, char separator) {
    if (sample->has_point && sample->has_comma) {
        return '\0';
    }
    if (sample->has_point || sample->has_comma) {
        return sample->has_point ? ',' : '.';
    }
    char marks[TABLE_MAX_COLUMNS + 1] = {0};
    bool has_hundreds[TABLE_MAX_COLUMNS + 1] = {false};
    for (int i = first; i < sample->count; i++) {
        Row row;
        row_split(sample->lines[i].text, separator, &row);
        for (int c = 0; c < row.count; c++) {
            const Cell cell = cell_read(row.cells[c], 0);
            const Text text = span_text(row.cells[c]);
            const char *mark = strpbrk(text.s, ".,");
            if (cell.kind == CELL_NUMBER && mark && fabs(cell.value) < 10) {
                marks[c] = *mark;
            }
            has_hundreds[c] |= cell.kind == CELL_NUMBER && !mark && fabs(cell.value) >= 100;
            if (marks[c] && has_hundreds[c]) {
                return marks[c];
            }
        }
    }
    return '\0';
}

static void describe(const Sample *sample, int first, Dialect *dialect) {
    dialect->body = sample->lines[first].start;
    dialect->body_line = sample->lines[first].number;
    dialect->grouping = find_grouping(sample, first, dialect->separator);
    int widths[TABLE_MAX_COLUMNS + 2] = {0};
    int most = 0;
    for (int i = first; i < sample->count; i++) {
        const Line *line = &sample->lines[i];
        widths[line->width] += line->values > 0 ? 1 : 0;
        if (line->values > most) {
            most = line->values;
            dialect->sample = line->text;
            dialect->number_width = line->number_width;
        }
    }
    // A stray cell beside a few rows does not make a column.
    for (int width = 1; width < COUNT_OF(widths); width++) {
        dialect->width = 20 * widths[width] >= sample->count - first ? width : dialect->width;
    }
    for (int i = first - 1; i >= 0 && dialect->above_count < LINES_ABOVE; i--) {
        if (sample->lines[i].width > 0) {
            dialect->above[dialect->above_count++] = sample->lines[i].text;
        }
    }
}

// "0,25" may be two cells or one number. Only a header, or the user, can say that it is one.
static bool is_one_column(const Sample *sample, int first, int named_columns,
                          const Dialect *dialect) {
    if (dialect->separator != ',' || dialect->width != 2 || sample->has_point) {
        return false;
    }
    return named_columns > 0 ? named_columns == 1
                             : first > 0 && sample->lines[first - 1].width == 1;
}

static bool find_in_sample(Sample *sample, int named_columns, Dialect *dialect, Error *error) {
    *dialect = (Dialect){.separator = best_separator(sample), .width = 1};
    measure(sample, dialect->separator);
    const int first = find_body(sample);
    if (first < 0) {
        return error_input(error,
                           sample->count == 0
                               ? "the file is empty"
                               : "there are no rows of numbers. A table has a row for each moment, "
                                 "with its cells parted by commas, semicolons, tabs or spaces");
    }
    describe(sample, first, dialect);
    if (is_one_column(sample, first, named_columns, dialect)) {
        dialect->separator = ';';
        dialect->width = 1;
        dialect->number_width = 1;
    }
    if (dialect->width > TABLE_MAX_COLUMNS) {
        return error_input(error,
                           "there are more than %d columns. A table has a row for each moment, and "
                           "a column for each thing measured",
                           TABLE_MAX_COLUMNS);
    }
    return true;
}

bool dialect_find(const char *text, int named_columns, Dialect *dialect, Error *error) {
    Sample *sample = memory_zeroed(1, sizeof *sample);
    take_sample(text, sample);
    const bool ok = find_in_sample(sample, named_columns, dialect, error);
    free(sample);
    return ok;
}

bool dialect_split(const Dialect *dialect, Span line, Row *row) {
    row_split(line, dialect->separator, row);
    if (dialect->separator != SEPARATOR_BLANKS || row->count >= dialect->number_width) {
        return true;
    }
    // With single spaces between cells, as Tracker writes them, an empty one still shows.
    row_split(line, ' ', row);
    if (row->count >= dialect->number_width && row->count <= dialect->width + 1 &&
        *line.start != ' ') {
        return true;
    }
    row_split(line, SEPARATOR_BLANKS, row);
    return false;
}
