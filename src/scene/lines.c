#include "scene/lines.h"

#include "base/memory.h"
#include "base/text.h"
#include "scene/plain_text.h"
#include "scene/quotes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LINE = 197, // characters of a `name = value` line, less its comment
    SHOWN_COMMENT = 24, // characters, in a warning
    LISTED_DOUBTS = 10  // lines that a warning names
};

typedef struct {
    char *next; // the unread text, which is cut up in place
    int line;   // the number of the last line taken
    LineHandler *handler;
    void *context;
    Error *error;

    // The comments that may have been meant as text.
    int doubt_count;
    int doubt_lines[LISTED_DOUBTS];
    Text first_doubt;
} Reader;

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

static size_t blank_length(const char *text) {
    return strspn(text, " \t");
}

static bool is_comment_or_nothing(const char *text) {
    const char first = text[blank_length(text)];
    return first == ';' || first == '#' || first == '\0';
}

// Whether the line gives some of a lesson's words, which have limits of their own.
static bool is_lesson_text(const char *line) {
    static const char *const names[] = {"summary", "caption", "question", "choice",
                                        "answer",  "formula", "notes"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (text_starts(line, names[i])) {
            return true;
        }
    }
    return false;
}

static bool is_prose(const char *line) {
    return text_starts(line, "title") || is_lesson_text(line);
}

// As in "Lab #3" or "Lab # 3", and not as in "# a comment".
static bool is_number_sign(const char *hash) {
    const char *after = hash + 1;
    return !is_blank(*after) || isdigit((unsigned char)after[blank_length(after)]);
}

// A comment after a value starts with a blank and then ; or #.
static bool starts_comment(const char *line, const char *c) {
    if (c == line || !is_blank(c[-1])) {
        return false;
    }
    if (*c == '#') {
        return !(is_prose(line) && is_number_sign(c));
    }
    return *c == ';';
}

// Whether a value is its first `length` bytes and at most a comment.
static bool ends_after(const char *value, size_t length) {
    return length > 0 && is_comment_or_nothing(value + length);
}

// The end of the line if it has no comment.
static char *find_comment(char *line, const char *value) {
    const size_t start = (size_t)(value - line);
    if (ends_after(value, quotes_straight_length(value))) {
        return line + start + quotes_straight_length(value);
    }
    size_t at = 0;
    while (line[at] && !starts_comment(line, line + at)) {
        const size_t quoted = at >= start && is_prose(line) ? quotes_length(value, at - start) : 0;
        at += quoted > 0 ? quoted : 1;
    }
    return line + at;
}

// Quotes around the text, a tab or a second space show that a comment is meant.
static bool may_be_text(const char *line, const char *value, const char *comment) {
    if (!*comment || !is_prose(line) || ends_after(value, quotes_straight_length(value)) ||
        ends_after(value, quotes_length(value, 0))) {
        return false;
    }
    return comment[-1] == ' ' && !is_blank(comment[-2]);
}

static void note_doubt(Reader *reader, const char *comment) {
    if (reader->doubt_count == 0) {
        const size_t shown = text_start_length(comment, SHOWN_COMMENT);
        reader->first_doubt = text_format("%.*s%s", (int)shown, comment, comment[shown] ? "…" : "");
    }
    if (reader->doubt_count < LISTED_DOUBTS) {
        reader->doubt_lines[reader->doubt_count] = reader->line;
    }
    reader->doubt_count++;
}

static void cut_comment(Reader *reader, char *line) {
    const char *value = line + strcspn(line, "=:");
    if (*value) {
        value += 1 + blank_length(value + 1);
    }
    char *comment = find_comment(line, value);
    if (may_be_text(line, value, comment)) {
        note_doubt(reader, comment);
    }
    *comment = '\0';
}

// Any line may start with a mark: each of several files that were joined brings its own.
static char *skip_indentation(char *line) {
    line = text_trim(line);
    while (plain_text_mark_length(line) > 0 || text_starts(line, "\u3000")) {
        line += text_start_length(line, 1);
        line += blank_length(line);
    }
    return text_trim(line);
}

// An East Asian keyboard gives the separator in its full-width form.
static void narrow_separator(char *line) {
    for (char *c = line; *c && *c != '=' && *c != ':'; c++) {
        if (text_starts(c, "＝") || text_starts(c, "：")) {
            memset(c, ' ', strlen("＝"));
            *c = '=';
            return;
        }
    }
}

// A line ends with LF, CR or CRLF.
static char *take_line(Reader *reader) {
    char *line = reader->next;
    char *end = line + strcspn(line, "\r\n");
    reader->next = end;
    if (*reader->next == '\r') {
        reader->next++;
    }
    if (*reader->next == '\n') {
        reader->next++;
    }
    reader->line++;
    *end = '\0';
    return skip_indentation(line);
}

static bool read_heading(const Reader *reader, char *line) {
    char *close = strchr(line, ']');
    if (!close || !is_comment_or_nothing(close + 1)) {
        return error_input(reader->error, "a heading must be [name], alone on its line");
    }
    *close = '\0';
    return reader->handler(reader->context, reader->line, text_trim(line + 1), NULL, reader->error);
}

static bool read_pair(Reader *reader, char *line) {
    narrow_separator(line);
    cut_comment(reader, line);
    line = text_trim(line);
    const bool has_own_limit = is_lesson_text(line) || text_starts(line, "recording");
    if (text_count(line) > LONGEST_LINE && !has_own_limit) {
        return error_input(reader->error,
                           "the line is too long (allowed: %d characters, not counting a comment)",
                           LONGEST_LINE);
    }
    char *separator = strpbrk(line, "=:");
    if (!separator) {
        return error_input(reader->error, "expected 'key = value', a [heading] or a ; comment");
    }
    *separator = '\0';
    Text plain_name = plain_text(line);
    const char *name = text_trim(plain_name.s);
    char *value = text_trim(separator + 1);
    value = is_prose(name) ? quotes_remove_straight(value) : quotes_remove_any(value);
    return reader->handler(reader->context, reader->line, name, value, reader->error);
}

static bool read_line(Reader *reader) {
    char *line = take_line(reader);
    if (is_comment_or_nothing(line)) {
        return true;
    }
    if (text_has_control(line)) {
        return error_input(reader->error, "the line has a control character; retype it");
    }
    return *line == '[' ? read_heading(reader, line) : read_pair(reader, line);
}

// Refuses bytes that are not UTF-8, and NULs, with the reader on the line of the first.
static bool check_encoding(Reader *reader, char *text, size_t size) {
    const size_t valid = text_valid_length(text, strlen(text));
    if (valid == size) {
        return true;
    }
    // End the text just after the fault, and count its lines.
    text[valid] = '?';
    text[valid + 1] = '\0';
    while (*reader->next) {
        take_line(reader);
    }
    return error_input(reader->error,
                       "this is not UTF-8 text; save the file with the encoding UTF-8");
}

static bool read_all(Reader *reader, const char *text, size_t size) {
    char *copy = memory_zeroed(size + 1, 1);
    memcpy(copy, text, size);
    reader->next = copy;
    bool ok = check_encoding(reader, copy, size);
    while (ok && *reader->next) {
        ok = read_line(reader);
    }
    reader->next = NULL;
    free(copy);
    return ok;
}

bool lines_read(const char *text, size_t size, const char *origin, LineHandler *handler,
                void *context, Error *error) {
    Reader reader = {.handler = handler, .context = context, .error = error};
    if (!read_all(&reader, text, size)) {
        return error_place(error, "%s:%d", origin, reader.line);
    }
    return true;
}

static bool ignore_line(void *context, int line, const char *name, const char *value,
                        Error *error) {
    (void)context;
    (void)line;
    (void)name;
    (void)value;
    (void)error;
    return true;
}

Warning lines_warning(const char *text, size_t size, const char *origin) {
    Error unused;
    Reader reader = {.handler = ignore_line, .error = &unused};
    Warning warning = {""};
    if (!read_all(&reader, text, size) || reader.doubt_count == 0) {
        return warning;
    }
    text_append(
        warning.s, sizeof warning.s,
        "%s:%d: '%s' is taken as a comment; to keep it, put the whole text in double quotes",
        origin, reader.doubt_lines[0], reader.first_doubt.s);
    for (int i = 1; i < reader.doubt_count && i < LISTED_DOUBTS; i++) {
        text_append(warning.s, sizeof warning.s, "%s line %d", i == 1 ? "; likewise" : ",",
                    reader.doubt_lines[i]);
    }
    if (reader.doubt_count > LISTED_DOUBTS) {
        text_append(warning.s, sizeof warning.s, " and %d more",
                    reader.doubt_count - LISTED_DOUBTS);
    }
    return warning;
}
