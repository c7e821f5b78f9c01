#include "recording/table/row.h"

#include <ctype.h>
#include <string.h>

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

size_t span_length(Span span) {
    return (size_t)(span.end - span.start);
}

Span span_trimmed(Span span) {
    while (span.start < span.end && is_blank(*span.start)) {
        span.start++;
    }
    while (span.start < span.end && is_blank(span.end[-1])) {
        span.end--;
    }
    return span;
}

Text span_text(Span span) {
    Text text;
    size_t length = span_length(span);
    if (length >= sizeof text.s) {
        length = text_boundary(span.start, sizeof text.s - 1);
    }
    memcpy(text.s, span.start, length);
    text.s[length] = '\0';
    for (char *at = strchr(text.s, '\n'); at; at = strchr(at, '\n')) {
        *at = ' ';
    }
    return text;
}

Text span_quoted(Span span) {
    enum { MOST_CHARACTERS = 40 };
    const Text whole = span_text(span);
    Text quoted = {""};
    const char *at = whole.s;
    for (int i = 0; *at && i < MOST_CHARACTERS; i++) {
        const size_t valid = text_valid_length(at, text_start_length(at, 1));
        const Text character = text_format("%.*s", (int)valid, at);
        text_append(quoted.s, sizeof quoted.s, "%s",
                    valid == 0 || text_has_control(character.s) ? "?" : character.s);
        at += valid > 0 ? valid : 1;
    }
    return quoted;
}

// Arduino's serial monitor can begin each line with the time of its arrival.
static Span without_arrival_time(Span line) {
    static const char stamp[] = "00:00:00.000 -> ";
    const size_t length = strlen(stamp);
    if (span_length(line) >= length && isdigit((unsigned char)line.start[0]) &&
        line.start[2] == ':' && text_starts(line.start + length - strlen(" -> "), " -> ")) {
        line.start += length;
    }
    return line;
}

static bool has_open_quote(const char *start, const char *end, bool is_open) {
    for (const char *at = start; at < end; at++) {
        is_open = *at == '"' ? !is_open : is_open;
    }
    return is_open;
}

// A spreadsheet quotes a cell that has several lines. A quote that is not closed soon is only a
// sign.
static const char *row_end(const char *start) {
    enum { MOST_LINES = 32 };
    const char *first_end = start + strcspn(start, "\n");
    const char *quote = memchr(start, '"', (size_t)(first_end - start));
    if (!quote || (quote > start && !strchr(",;\t", quote[-1]))) {
        return first_end;
    }
    const char *end = first_end;
    bool is_open = has_open_quote(quote, end, false);
    for (int lines = 1; is_open && *end && lines < MOST_LINES; lines++) {
        const char *next = end + 1;
        end = next + strcspn(next, "\n");
        is_open = has_open_quote(next, end, true);
    }
    return is_open ? first_end : end;
}

bool row_next_line(const char **cursor, Span *line) {
    if (!**cursor) {
        return false;
    }
    const char *end = row_end(*cursor);
    *line = without_arrival_time((Span){*cursor, end});
    *cursor = *end ? end + 1 : end;
    return true;
}

static bool separates(char c, char separator) {
    return separator == SEPARATOR_BLANKS ? is_blank(c) : c == separator;
}

// Spaces do not part a value from its name, as in "angle = 12.5".
static bool follows_name(const char *start, const char *at, const char *end) {
    const Span before = span_trimmed((Span){start, at});
    return span_length(before) > 0 && !isdigit((unsigned char)*start) &&
           (strchr(":=", before.end[-1]) || (at + 1 < end && at[1] == '='));
}

// The end of the cell that begins at `start`.
static const char *cell_end(const char *start, const char *end, char separator) {
    while (start < end && is_blank(*start) && !separates(*start, separator)) {
        start++;
    }
    const bool is_quoted = start < end && *start == '"';
    bool in_quotes = false;
    for (const char *at = start; at < end; at++) {
        if (is_quoted && *at == '"') {
            in_quotes = !in_quotes;
        } else if (!in_quotes && separates(*at, separator)) {
            if (separator != SEPARATOR_BLANKS || !follows_name(start, at, end)) {
                return at;
            }
            at += strspn(at, " \t") - 1;
        }
    }
    return end;
}

static Span unquoted(Span cell) {
    cell = span_trimmed(cell);
    if (span_length(cell) >= 2 && *cell.start == '"' && cell.end[-1] == '"') {
        return span_trimmed((Span){cell.start + 1, cell.end - 1});
    }
    return cell;
}

// A spreadsheet that did not know the separator takes each line for one cell, and quotes it.
static Span without_outer_quotes(Span line) {
    const size_t length = span_length(line);
    if (length >= 2 && *line.start == '"' &&
        memchr(line.start + 1, '"', length - 1) == line.end - 1) {
        return (Span){line.start + 1, line.end - 1};
    }
    return line;
}

void row_split(Span line, char separator, Row *row) {
    Span rest = without_outer_quotes(line);
    row->count = 0;
    while (row->count < COUNT_OF(row->cells)) {
        if (separator == SEPARATOR_BLANKS) {
            rest = span_trimmed(rest);
        }
        const char *end = cell_end(rest.start, rest.end, separator);
        row->cells[row->count++] = unquoted((Span){rest.start, end});
        if (end == rest.end) {
            return;
        }
        rest.start = end + 1;
    }
}

Span row_cell(const Row *row, int column) {
    return column < row->count ? row->cells[column] : (Span){row->cells[0].end, row->cells[0].end};
}
