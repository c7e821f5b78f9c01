#include "scene/lines.h"

#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 197 }; // bytes of a `name = value` line, less its comment

static const char *const triple_quote = "\"\"\"";
static const char *const byte_order_mark = "\ufeff";

typedef struct {
    char *next; // the unread text, which is cut up in place
    int line;   // the number of the last line taken
    bool has_read_pair;
    LineHandler *handler;
    void *context;
    Error *error;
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

// The last character of the quotes that close those at the start of `value`, or NULL.
static const char *closing_quote(const char *value) {
    if (*value != '"') {
        return NULL;
    }
    const char *close = strchr(value + 1, '"');
    if (text_starts(value, triple_quote)) {
        // Triple quotes end at the last three, so they can hold anything.
        for (const char *c = strstr(value + 3, triple_quote); c; c = strstr(c + 1, triple_quote)) {
            close = c + 2;
        }
    }
    return close;
}

// The length of the quoted text that `value` starts with, if at most a comment follows it; else 0.
static size_t quoted_length(const char *value) {
    const char *close = closing_quote(value);
    return close && is_comment_or_nothing(close + 1) ? (size_t)(close + 1 - value) : 0;
}

// Cuts off the quotes of a value that is quoted as a whole.
static char *unquote(char *value) {
    const size_t length = strlen(value);
    if (length == 0 || quoted_length(value) != length) {
        return value;
    }
    const size_t quotes = length >= 6 && text_starts(value, triple_quote) ? 3 : 1;
    value[length - quotes] = '\0';
    return value + quotes;
}

// Whether the line's key may be repeated to continue its text.
static bool can_continue(const char *line) {
    return text_starts(line, "caption") || text_starts(line, "question");
}

static bool is_prose(const char *line) {
    return text_starts(line, "title") || can_continue(line);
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

static void cut_comment(char *line) {
    char *separator = strpbrk(line, "=:");
    if (separator) {
        char *value = separator + 1 + blank_length(separator + 1);
        const size_t quoted = quoted_length(value);
        if (quoted > 0) {
            value[quoted] = '\0';
            return;
        }
    }
    for (char *c = line; *c; c++) {
        if (starts_comment(line, c)) {
            *c = '\0';
            return;
        }
    }
}

static char *skip_byte_order_mark(char *text) {
    return text_starts(text, byte_order_mark) ? text + strlen(byte_order_mark) : text;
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
    return text_trim(line);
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
    cut_comment(line);
    line = text_trim(line);
    if (strlen(line) > LONGEST_LINE) {
        return error_input(
            reader->error, "the line is too long (allowed: %d bytes, not counting a comment)%s",
            LONGEST_LINE, can_continue(line) ? "; repeat the key to go on in the next line" : "");
    }
    if (!reader->has_read_pair) {
        // A file that was joined on below some comments or a heading brings its own mark.
        line = skip_byte_order_mark(line);
        line += blank_length(line);
        reader->has_read_pair = true;
    }
    char *separator = strpbrk(line, "=:");
    if (!separator || *line == '#' || *line == '[') {
        return error_input(reader->error, "expected 'key = value', a [heading] or a ; comment");
    }
    *separator = '\0';
    const char *name = text_trim(line);
    const char *value = unquote(text_trim(separator + 1));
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

bool lines_read(const char *text, size_t size, const char *origin, LineHandler *handler,
                void *context, Error *error) {
    char *copy = memory_zeroed(size + 1, 1);
    memcpy(copy, text, size);
    Reader reader = {
        .next = skip_byte_order_mark(copy), .handler = handler, .context = context, .error = error};
    bool ok = check_encoding(&reader, copy, size);
    while (ok && *reader.next) {
        ok = read_line(&reader);
    }
    free(copy);
    if (!ok) {
        return error_place(error, "%s:%d", origin, reader.line);
    }
    return true;
}

const char *lines_quotes(const char *value) {
    Text copy = text_format("%s", value);
    if (!strpbrk(value, ";#") && *value != '"' && strcmp(text_trim(copy.s), value) == 0) {
        return "";
    }
    return strchr(value, '"') ? triple_quote : "\"";
}
