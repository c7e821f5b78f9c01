#include "scene/quotes.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

// Bytes into a value. No text is that long, and the search stays quick on a line that is.
enum { FARTHEST = 4096 };

static const char *const triple_quote = "\"\"\"";

typedef struct {
    const char *open;
    const char *closes[2];
    bool after_blank; // opens only there, since it also stands for an apostrophe or for inches
} Marks;

static const Marks marks[] = {
    {"“", {"”", "“"}},
    {"„", {"“", "”"}},
    {"‘", {"’"}},
    {"‚", {"‘", "’"}},
    {"«", {"»"}},
    {"‹", {"›"}},
    {"「", {"」"}},
    {"『", {"』"}},
    {"｢", {"｣"}},
    {"《", {"》"}},
    {"〈", {"〉"}},
    {"〝", {"〞", "〟"}},
    {"＂", {"＂"}},
    {"”", {"”", "“"}, .after_blank = true},
    {"’", {"’"}, .after_blank = true},
    {"»", {"«", "»"}, .after_blank = true},
    {"›", {"‹", "›"}, .after_blank = true},
    {"\"", {"\""}, .after_blank = true},
    {"'", {"'"}, .after_blank = true},
};

size_t quotes_straight_length(const char *value) {
    if (*value != '"') {
        return 0;
    }
    const char *close = strchr(value + 1, '"');
    if (text_starts(value, triple_quote)) {
        // Triple quotes end at the last three, so they can hold anything.
        for (const char *c = strstr(value + 3, triple_quote); c; c = strstr(c + 1, triple_quote)) {
            close = c + 2;
        }
    }
    return close ? (size_t)(close + 1 - value) : 0;
}

static bool is_apostrophe(const char *mark, const char *after) {
    return (text_same(mark, "’") || text_same(mark, "'")) && isalnum((unsigned char)*after);
}

// The end of the first mark in `text` that closes `pair`, or NULL.
static const char *after_close(const Marks *pair, const char *text) {
    for (const char *c = text; *c && c - text < FARTHEST; c++) {
        for (int i = 0; i < COUNT_OF(pair->closes) && pair->closes[i]; i++) {
            const char *close = pair->closes[i];
            if (text_starts(c, close) && !is_apostrophe(close, c + strlen(close))) {
                return c + strlen(close);
            }
        }
    }
    return NULL;
}

size_t quotes_length(const char *value, size_t offset) {
    if (offset >= FARTHEST) {
        return 0;
    }
    const char *start = value + offset;
    const bool after_blank = offset == 0 || isblank((unsigned char)start[-1]);
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (text_starts(start, marks[i].open) && (after_blank || !marks[i].after_blank)) {
            const char *end = after_close(&marks[i], start + strlen(marks[i].open));
            return end ? (size_t)(end - start) : 0;
        }
    }
    return 0;
}

char *quotes_remove_straight(char *value) {
    const size_t length = strlen(value);
    if (length == 0 || quotes_straight_length(value) != length) {
        return value;
    }
    const size_t quotes = length >= 6 && text_starts(value, triple_quote) ? 3 : 1;
    value[length - quotes] = '\0';
    return value + quotes;
}

char *quotes_remove_any(char *value) {
    const size_t length = strlen(value);
    if (length == 0 || *value == '"' || quotes_length(value, 0) != length) {
        return quotes_remove_straight(value);
    }
    value[text_boundary(value, length - 1)] = '\0';
    return value + text_start_length(value, 1);
}

const char *quotes_needed(const char *value) {
    if (!strpbrk(value, ";#") && *value != '"' && text_is_trimmed(value)) {
        return "";
    }
    return strchr(value, '"') ? triple_quote : "\"";
}
