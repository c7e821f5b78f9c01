#include "scene/lines.h"

#include "base/memory.h"
#include "base/text.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

// inih cuts a value at " ;" even inside quotes, so the ones that remain travel in disguise.
enum { DISGUISED_SEMICOLON = 0x1F };

static const char *const triple = "\"\"\"";

typedef struct {
    char *next; // the unread text, which is cut up in place
    int line;
    bool awaited; // inih has a line that it has not yet understood
    bool failed;
    LineHandler *handler;
    void *context;
    Error *error;
} Reader;

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

// The length of the quoted text that `value` starts with, if at most a comment follows it.
static size_t quoted_length(const char *value) {
    if (strlen(value) >= 6 && text_starts(value, triple) && text_ends(value, triple)) {
        return strlen(value);
    }
    const char *close = *value == '"' ? strchr(value + 1, '"') : NULL;
    if (!close || !strchr(";#", close[1 + strspn(close + 1, " \t")])) {
        return 0;
    }
    return (size_t)(close + 1 - value);
}

static void cut_comment(char *line) {
    char *value = line + strcspn(line, "=:");
    value += *value ? 1 + strspn(value + 1, " \t") : 0;
    const size_t quoted = quoted_length(value);
    if (quoted) {
        value[quoted] = '\0';
        return;
    }
    // In prose, as in "Lab #3", only a semicolon starts a comment.
    const bool prose =
        text_starts(line, "title") || text_starts(line, "caption") || text_starts(line, "question");
    for (char *c = line; *c; c++) {
        if ((*c == ';' || (*c == '#' && !prose)) && c > line && is_blank(c[-1])) {
            *c = '\0';
            return;
        }
    }
}

static void replace_all(char *text, char from, char to) {
    for (char *c = strchr(text, from); c; c = strchr(c + 1, from)) {
        *c = to;
    }
}

static char *take_line(Reader *reader) {
    char *line = reader->next;
    char *end = line + strcspn(line, "\r\n");
    reader->next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
    reader->line++;
    *end = '\0';
    while (text_starts(line, "\u00a0") || is_blank(*line)) {
        line += is_blank(*line) ? 1 : 2;
    }
    return text_trim(line);
}

// inih never reports a heading with no keys under it, so headings are read here.
static bool read_heading(Reader *reader, char *line) {
    char *close = strchr(line, ']');
    if (!close || !strchr(";#", close[1 + strspn(close + 1, " \t")])) {
        return error_input(reader->error, "a heading must be [name], alone on its line");
    }
    *close = '\0';
    return reader->handler(reader->context, reader->line, text_trim(line + 1), NULL, reader->error);
}

static char *feed_line(char *buffer, int size, void *stream) {
    Reader *reader = stream;
    if (reader->awaited) {
        reader->failed =
            !error_input(reader->error, "expected 'key = value', a [heading] or a ; comment");
    }
    while (!reader->failed && *reader->next) {
        char *line = take_line(reader);
        if (*line == '[') {
            reader->failed = !read_heading(reader, line);
        } else if (!strchr(";#", *line)) {
            cut_comment(line);
            line = text_trim(line);
            if (strlen(line) + 3 > (size_t)size || strchr(line, DISGUISED_SEMICOLON)) {
                reader->failed = !error_input(reader->error,
                                              "the line is too long or has a control character "
                                              "(allowed: %d bytes of text, not counting a comment)",
                                              size - 3);
                break;
            }
            replace_all(line, ';', DISGUISED_SEMICOLON);
            reader->awaited = true;
            return memcpy(buffer, line, strlen(line) + 1);
        }
    }
    return NULL;
}

static int take_pair(void *user, const char *section, const char *name, const char *value) {
    (void)section;
    Reader *reader = user;
    Text text = text_format("%s", value);
    replace_all(text.s, DISGUISED_SEMICOLON, ';');
    const size_t length = strlen(text.s);
    size_t quotes = 0;
    if (length > 0 && quoted_length(text.s) == length) {
        quotes = length >= 6 && text_starts(text.s, triple) ? 3 : 1;
    }
    text.s[length - quotes] = '\0';
    reader->awaited = false;
    reader->failed =
        !reader->handler(reader->context, reader->line, name, text.s + quotes, reader->error);
    return 1;
}

bool lines_read(const char *text, size_t size, const char *origin, LineHandler *handler,
                void *context, Error *error) {
    char *copy = memory_zeroed(size + 1, 1);
    memcpy(copy, text, size);
    Reader reader = {.next = copy, .handler = handler, .context = context, .error = error};
    reader.next += text_starts(copy, "\ufeff") ? 3 : 0;

    const size_t valid = text_valid_length(copy, strlen(copy));
    if (valid < size) {
        do {
            take_line(&reader);
        } while (*reader.next && reader.next <= copy + valid);
        reader.failed =
            !error_input(error, "this is not UTF-8 text; save the file with the encoding UTF-8");
    } else {
        ini_parse_stream(feed_line, &reader, take_pair, &reader);
    }
    free(copy);
    return !reader.failed || error_place(error, "%s:%d", origin, reader.line);
}

const char *lines_quotes(const char *value) {
    const size_t length = strlen(value);
    if (length == 0 ||
        !(strchr(value, ';') || *value == '"' || is_blank(*value) || is_blank(value[length - 1]))) {
        return "";
    }
    return strchr(value, '"') ? triple : "\"";
}
