#include "recording/table/cell.h"

#include "scene/plain_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { LONGEST_CELL = 96 }; // bytes; anything longer is words

// Programs write this much or more for "no value", and no measurement comes near it.
static const double too_large = 1e30;

// Single bytes, here and among the units, are the same signs in Windows-1252.
static const char *const lost_words[] = {
    "",        "-",         "--",  "---",      "—",         ".",        "?",         "*",    "nan",
    "-nan",    "+nan",      "na",  "n/a",      "n.a.",      "<na>",     "nat",       "null", "none",
    "nil",     "lost",      "inf", "-inf",     "+inf",      "infinity", "-infinity", "∞",    "-∞",
    "missing", "undefined", "ovf", "nan(ind)", "-nan(ind)", "\uFFFD",   "\x96",      "\x97"};

static const char *const units[] = {"°",  "º",  "\xB0", "\xBA", "deg", "rad", "s",
                                    "ms", "us", "px",   "m",    "cm",  "mm"};

static bool is_among(const char *text, const char *const *words, int count) {
    for (int i = 0; i < count; i++) {
        if (text_same(text, words[i])) {
            return true;
        }
    }
    return false;
}

// A spreadsheet's errors, such as #N/A and #DIV/0!, are in capitals in every language.
static bool is_lost(const char *text) {
    const bool is_error = text[0] == '#' && isupper((unsigned char)text[1]) &&
                          !strpbrk(text, "abcdefghijklmnopqrstuvwxyz ");
    return is_error || is_among(text, lost_words, COUNT_OF(lost_words));
}

// Whether the first `length` bytes are like 1,234 or 12,345,678.
static bool is_grouped(const char *digits, size_t length, char mark) {
    size_t at = strspn(digits, DIGITS);
    if (at == 0 || at > 3 || at >= length || digits[0] == '0') {
        return false;
    }
    while (at < length && digits[at] == mark && strspn(digits + at + 1, DIGITS) == 3) {
        at += 4;
    }
    return at == length;
}

// Where the decimal mark is among these digits and marks, or else their length.
static size_t find_decimal(const char *digits, size_t length, char grouping, char *evident) {
    size_t last = length;
    for (size_t i = 0; i < length; i++) {
        last = digits[i] == '.' || digits[i] == ',' ? i : last;
    }
    if (last == length) {
        return length;
    }
    const char mark = digits[last];
    if (!is_grouped(digits, length, mark)) {
        *evident = mark;
        return last;
    }
    const bool is_repeated = memchr(digits, mark, last) != NULL;
    return is_repeated || mark == grouping ? length : last;
}

// Returns what follows the number, or NULL if there is none.
static const char *read_number(const char *text, char grouping, Cell *cell) {
    const char *digits = text + (*text == '-' || *text == '+' ? 1 : 0);
    const size_t length = strspn(digits, DIGITS ".,'");
    if (length == 0 || digits[length - 1] == ',') {
        return NULL;
    }
    const size_t decimal = find_decimal(digits, length, grouping, &cell->decimal);
    const size_t leading = strspn(digits, DIGITS);
    if (leading < decimal && !is_grouped(digits, decimal, digits[leading])) {
        return NULL;
    }
    char plain[LONGEST_CELL + 1];
    size_t used = 0;
    for (size_t i = 0; digits[i]; i++) {
        if (i == decimal && i < length) {
            plain[used++] = '.';
        } else if (i > decimal || i == length || isdigit((unsigned char)digits[i])) {
            plain[used++] = digits[i];
        }
    }
    plain[used] = '\0';
    char *end = NULL;
    cell->value = (*text == '-' ? -1 : 1) * strtod(plain, &end);
    const bool is_hexadecimal = strpbrk(plain, "xX") && strpbrk(plain, "xX") < end;
    return end == plain || is_hexadecimal ? NULL : digits + strlen(digits) - strlen(end);
}

static bool read_quantity(const char *text, char grouping, Cell *cell) {
    const char *unit = read_number(text, grouping, cell);
    if (!unit) {
        return false;
    }
    unit += strspn(unit, " ");
    if (*unit && !is_among(unit, units, COUNT_OF(units))) {
        return false;
    }
    memcpy(cell->unit, unit, strlen(unit) + 1);
    return true;
}

// "5:09.25", "14:05:09.25" or "2024-05-01T14:05:09.25Z". The date and the zone are passed over.
static bool read_clock(const char *text, Cell *cell) {
    const char *date_end = text + strspn(text, DIGITS "-/.");
    const char *time =
        date_end - text >= 6 && *date_end && strchr("T _", *date_end) ? date_end + 1 : text;
    double seconds = 0;
    int parts = 0;
    for (size_t n = strspn(time, DIGITS); n >= 1 && n <= 2 && time[n] == ':';
         n = strspn(time, DIGITS)) {
        seconds = 60 * (seconds + strtod(time, NULL));
        time += n + 1;
        parts++;
    }
    if (parts < 1 || parts > 2 || strspn(time, DIGITS) != 2) {
        return false;
    }
    const char *zone = read_number(time, 0, cell);
    cell->value += seconds;
    cell->decimal = 0;
    return zone && strspn(zone, DIGITS " Z+-:APMUTC") == strlen(zone);
}

// Arduino's serial plotter names each value: "angle:12.5". Returns what follows the name.
static const char *read_label(const char *text, Cell *cell) {
    const size_t length = strcspn(text, ":=");
    const bool is_name = isalpha((unsigned char)text[0]) || (unsigned char)text[0] >= 0x80;
    if (!is_name || !text[length] || length >= sizeof cell->label) {
        return text;
    }
    memcpy(cell->label, text, length);
    return text + length + 1 + strspn(text + length + 1, " ");
}

static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text < 0x80) {
        text++;
    }
    return !*text;
}

// That of Windows-1252. In UTF-8 this byte never follows ASCII.
static void replace_no_break_spaces(char *text) {
    for (char *at = strchr(text, '\xA0'); at; at = strchr(at + 1, '\xA0')) {
        if (at == text || (unsigned char)at[-1] < 0x80) {
            *at = ' ';
        }
    }
}

// French spreadsheets group thousands with a space that does not break.
static void mark_groups(char *text) {
    for (char *space = strchr(text, ' '); space; space = strchr(space + 1, ' ')) {
        if (space > text && isdigit((unsigned char)space[-1]) && strspn(space + 1, DIGITS) == 3) {
            *space = '\'';
        }
    }
}

Cell cell_read(Span span, char grouping) {
    const Cell words = {.kind = CELL_WORDS, .value = NAN};
    const Cell lost = {.kind = CELL_LOST, .value = NAN};
    if (span_length(span) > LONGEST_CELL) {
        return words;
    }
    Text copy = span_text(span);
    if (!is_ascii(copy.s)) {
        replace_no_break_spaces(copy.s);
        copy = plain_text(copy.s);
        mark_groups(copy.s);
    }
    Cell cell = {.kind = CELL_NUMBER};
    const char *whole = text_trim(copy.s);
    const char *text = read_label(whole, &cell);
    if (read_quantity(text, grouping, &cell)) {
        return fabs(cell.value) < too_large ? cell : lost;
    }
    cell.kind = CELL_CLOCK;
    if (read_clock(text, &cell)) {
        return cell.value < too_large ? cell : lost;
    }
    return is_lost(text) && (*text || text == whole) ? lost : words;
}
