#include "recording/table/header.h"

#include "recording/table/cell.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static Span without_comment_mark(Span line) {
    const char *start = span_trimmed(line).start;
    if (start == line.end || !strchr("#%", *start) ||
        (start + 1 < line.end && strchr(",;", start[1]))) {
        return line;
    }
    while (start < line.end && strchr("#% ", *start)) {
        start++;
    }
    return (Span){start, line.end};
}

// Where spaces part the cells, "angle 1 (deg)" is still one name.
static void join_words(Row *row, int width) {
    int count = 1;
    for (int i = 1; i < row->count; i++) {
        const Span cell = row->cells[i];
        const bool is_part = strchr("([/", *cell.start) || isdigit((unsigned char)*cell.start) ||
                             row->cells[count - 1].end[-1] == '/' ||
                             column_name_read(span_text(cell).s).is_in_units;
        if (is_part && count + row->count - i > width) {
            row->cells[count - 1].end = cell.end;
        } else {
            row->cells[count++] = cell;
        }
    }
    row->count = count;
}

static int named_count(const Row *row) {
    int count = row->count;
    while (count > 0 && span_length(row->cells[count - 1]) == 0) {
        count--;
    }
    return count > TABLE_MAX_COLUMNS ? TABLE_MAX_COLUMNS : count;
}

// A header that a script wrote by hand need not have the separator of the numbers.
static void split_names(const Dialect *dialect, Span line, Row *row) {
    line = without_comment_mark(line);
    const char tried[] = {'\t', ',', ';', SEPARATOR_BLANKS};
    row_split(line, dialect->separator, row);
    if (dialect->separator != SEPARATOR_BLANKS && (row->count > 1 || dialect->width == 1)) {
        return;
    }
    for (int i = 0; i < COUNT_OF(tried); i++) {
        row_split(line, tried[i], row);
        if (tried[i] == SEPARATOR_BLANKS && span_length(row->cells[0]) > 0) {
            join_words(row, dialect->width);
        }
        if (named_count(row) == dialect->width) {
            return;
        }
    }
    // Else it is a title, whose words must not pass for names.
    row->count = 1;
    row->cells[0].end = row->cells[0].start;
}

typedef struct {
    int known, units, words;
} Tally;

static Tally tally_names(const Row *row) {
    Tally tally = {0};
    for (int i = 0; i < named_count(row); i++) {
        const ColumnName name = column_name_read(span_text(row->cells[i]).s);
        const Cell cell = cell_read(row->cells[i], 0);
        tally.known += name.meaning > MEANING_OTHER && cell.kind == CELL_WORDS ? 1 : 0;
        tally.units += name.is_in_units ? 1 : 0;
        tally.words += cell.kind == CELL_WORDS ? 1 : 0;
    }
    return tally;
}

// Which of the lines above has the names, or −1. One that has units alone serves if no other does.
static int find_names(const Dialect *dialect) {
    int best = -1;
    int best_score = 0;
    for (int i = 0; i < dialect->above_count; i++) {
        Row row;
        split_names(dialect, dialect->above[i], &row);
        const Tally tally = tally_names(&row);
        const int score = tally.units == tally.words ? 1 : 2 + tally.known;
        const bool spans = tally.words > 0 && 2 * tally.words + 1 >= dialect->width;
        if ((tally.known >= 2 || (spans && tally.words >= (dialect->width > 1 ? 2 : 1))) &&
            score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

static void add_text(Header *header, int column, const char *text) {
    char *name = header->texts[column];
    if (*text) {
        text_append(name, HEADER_NAME_SIZE, "%s%s", *name ? " " : "", text);
        header->count = column >= header->count ? column + 1 : header->count;
    }
}

static void add_lines(const Dialect *dialect, Header *header) {
    const int names = find_names(dialect);
    for (int i = names; i >= 0; i--) {
        Row row;
        split_names(dialect, dialect->above[i], &row);
        // R numbers its rows in quotes, and has no name above them.
        const int shift = named_count(&row) + 1 == dialect->width && row.count < dialect->width &&
                                  *dialect->sample.start == '"'
                              ? 1
                              : 0;
        for (int c = 0; c < named_count(&row); c++) {
            const Text text = span_text(row.cells[c]);
            if (i == names || column_name_read(text.s).is_in_units) {
                add_text(header, c + shift, text.s);
            }
        }
    }
}

void header_read(const Dialect *dialect, Header *header) {
    memset(header, 0, sizeof *header);
    add_lines(dialect, header);
    Row row;
    dialect_split(dialect, dialect->sample, &row);
    for (int c = 0; c < dialect->width; c++) {
        const Cell cell = cell_read(row_cell(&row, c), 0);
        add_text(header, c, cell.label);
        add_text(header, c, cell.unit);
    }
    for (int c = 0; c < header->count; c++) {
        header->names[c] = column_name_read(header->texts[c]);
    }
}

int header_find(const Header *header, const char *text) {
    for (int c = 0; c < header->count; c++) {
        if (text_same(header->texts[c], text)) {
            return c;
        }
    }
    return -1;
}
