#include "scene/prose.h"

#include <string.h>

enum { SAVED_COLUMNS = 85 }; // of a text editor, where an ideograph takes two

// From a character up to, but not including, another. UTF-8 sorts as its characters do.
typedef struct {
    const char *from, *below;
} Range;

// Thai and Korean are not here: a space means something in both.
static const Range unspaced[] = {
    {"\u2e80", "\u3130"},         // radicals, punctuation, kana and bopomofo
    {"\u3400", "\ua000"},         // ideographs
    {"\uf900", "\ufb00"},         // their variants
    {"\uff00", "\uffa0"},         // full-width and half-width forms
    {"\U00020000", "\U00040000"}, // rare ideographs
};

// Dashes, quotation marks and the ellipsis, which every script uses.
static const Range shared_punctuation = {"\u2014", "\u2027"};

static bool is_in(Range range, const char *character) {
    return strcmp(character, range.from) >= 0 && strcmp(character, range.below) < 0;
}

static bool is_unspaced(const char *character) {
    for (int i = 0; i < COUNT_OF(unspaced); i++) {
        if (is_in(unspaced[i], character)) {
            return true;
        }
    }
    return false;
}

// Whether a line that ends at the character `last` runs into one that starts at `first`.
static bool joins_directly(const char *last, const char *first) {
    if (is_unspaced(last)) {
        return is_unspaced(first) || is_in(shared_punctuation, first);
    }
    return is_in(shared_punctuation, last) && is_unspaced(first);
}

static const char *gap_between(const char *prose, const char *line) {
    if (!*prose || !*line) {
        return "";
    }
    const char *last = prose + text_boundary(prose, strlen(prose) - 1);
    return joins_directly(last, line) ? "" : " ";
}

bool prose_append(char prose[LESSON_PROSE_BYTES + 1], const char *line, Error *error) {
    const char *gap = gap_between(prose, line);
    const size_t count = text_count(prose) + text_count(gap) + text_count(line);
    if (count > LESSON_PROSE_CHARACTERS) {
        return error_input(error, "the text is too long, at %zu (allowed: %d characters in all)",
                           count, LESSON_PROSE_CHARACTERS);
    }
    text_append(prose, LESSON_PROSE_BYTES + 1, "%s%s", gap, line);
    return true;
}

// Where the next line would start if one ended between `last` and `next`; NULL if none may.
static const char *after_break(const char *last, const char *next) {
    if (!*next || joins_directly(last, next)) {
        return next;
    }
    if (*next == ' ' && next[1] && !joins_directly(last, next + 1)) {
        return next + 1;
    }
    return NULL;
}

ProseLine prose_first_line(const char *prose) {
    ProseLine line = {0};
    int columns = 0;
    const char *last = prose;
    while (*last) {
        columns += is_unspaced(last) ? 2 : 1;
        if (columns > SAVED_COLUMNS && line.length > 0) {
            break;
        }
        const char *end = last + text_start_length(last, 1);
        const char *next = after_break(last, end);
        if (next) {
            line = (ProseLine){.length = (size_t)(end - prose), .next = (size_t)(next - prose)};
        }
        last = end;
    }
    return line;
}
