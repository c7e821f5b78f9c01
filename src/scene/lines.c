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

static bool is_comment_or_nothing(const char *text) {
    return strchr(";#", text[strspn(text, " \t")]);
}

// The length of the quoted text that `value` starts with, if at most a comment follows it.
static size_t quoted_length(const char *value) {
    const char *close = *value == '"' ? strchr(value + 1, '"') : NULL;
    // Triple quotes end at the last three, so they can hold anything.
    for (const char *c = text_starts(value, triple) ? value + 3 : ""; *c; c++) {
        close = text_starts(c, triple) ? c + 2 : close;
    }
    return close && is_comment_or_nothing(close + 1) ? (size_t)(close + 1 - value) : 0;
}

static bool is_prose(const char *line) {
    return text_starts(line, "title") || text_starts(line, "caption") ||
           text_starts(line, "question");
}

// As in "Lab #3" or "Lab # 3", and not as in "# a comment".
static bool is_number_sign(const char *hash) {
    const char next = hash[1 + strspn(hash + 1, " \t")];
    return !is_blank(hash[1]) || (next >= '0' && next <= '9');
}

static void cut_comment(char *line) {
    char *value = line + strcspn(line, "=:");
    value += *value ? 1 + strspn(value + 1, " \t") : 0;
    const size_t quoted = quoted_length(value);
    if (quoted) {
        value[quoted] = '\0';
        return;
    }
    const bool prose = is_prose(line);
    for (char *c = line; *c; c++) {
        if ((*c == ';' || (*c == '#' && !(prose && is_number_sign(c)))) && c > line &&
            is_blank(c[-1])) {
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
    return text_trim(line);
}

// inih never reports a heading with no keys under it, so headings are read here.
static bool read_heading(Reader *reader, char *line) {
    char *close = strchr(line, ']');
    if (!close || !is_comment_or_nothing(close + 1)) {
        return error_input(reader->error, "a heading must be [name], alone on its line");
    }
    *close = '\0';
    return reader->handler(reader->context, reader->line, text_trim(line + 1), NULL, reader->error);
}

// Copies a line to inih's buffer, which would split a longer one without a word.
static bool pass_pair(Reader *reader, char *line, char *buffer, int size) {
    cut_comment(line);
    line = text_trim(line);
    if (strlen(line) + 3 > (size_t)size) {
        return error_input(reader->error,
                           "the line is too long (allowed: %d bytes, not counting a comment)%s",
                           size - 3,
                           is_prose(line) && !text_starts(line, "title")
                               ? "; repeat the key to go on in the next line"
                               : "");
    }
    replace_all(line, ';', DISGUISED_SEMICOLON);
    memcpy(buffer, line, strlen(line) + 1);
    reader->awaited = true;
    return true;
}

static bool read_line(Reader *reader, char *buffer, int size) {
    char *line = take_line(reader);
    if (is_comment_or_nothing(line)) {
        return true;
    }
    if (text_has_control(line)) {
        return error_input(reader->error, "the line has a control character; retype it");
    }
    return *line == '[' ? read_heading(reader, line) : pass_pair(reader, line, buffer, size);
}

static char *feed_line(char *buffer, int size, void *stream) {
    Reader *reader = stream;
    if (reader->awaited) {
        reader->failed =
            !error_input(reader->error, "expected 'key = value', a [heading] or a ; comment");
    }
    while (!reader->failed && !reader->awaited && *reader->next) {
        reader->failed = !read_line(reader, buffer, size);
    }
    return reader->awaited && !reader->failed ? buffer : NULL;
}

// Without the spaces around it and the disguises in it.
static Text restored(const char *part) {
    Text text = text_format("%s", part);
    replace_all(text.s, DISGUISED_SEMICOLON, ';');
    return text_format("%s", text_trim(text.s));
}

static int take_pair(void *user, const char *section, const char *name, const char *value) {
    (void)section;
    Reader *reader = user;
    Text text = restored(value);
    const size_t length = strlen(text.s);
    size_t quotes = 0;
    if (length > 0 && quoted_length(text.s) == length) {
        quotes = length >= 6 && text_starts(text.s, triple) ? 3 : 1;
    }
    text.s[length - quotes] = '\0';
    reader->awaited = false;
    reader->failed = !reader->handler(reader->context, reader->line, restored(name).s,
                                      text.s + quotes, reader->error);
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
        // End the text at the fault, and count its lines.
        copy[valid] = '?';
        copy[valid + 1] = '\0';
        while (*reader.next) {
            take_line(&reader);
        }
        reader.failed =
            !error_input(error, "this is not UTF-8 text; save the file with the encoding UTF-8");
    } else {
        ini_parse_stream(feed_line, &reader, take_pair, &reader);
    }
    free(copy);
    return !reader.failed || error_place(error, "%s:%d", origin, reader.line);
}

const char *lines_quotes(const char *value) {
    Text copy = text_format("%s", value);
    if (!strpbrk(value, ";#") && *value != '"' && strcmp(text_trim(copy.s), value) == 0) {
        return "";
    }
    return strchr(value, '"') ? triple : "\"";
}
