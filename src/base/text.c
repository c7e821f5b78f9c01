#include "base/text.h"

#include "base/os/utf8.h"

#include <SDL_stdinc.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

void text_print(char *buffer, size_t size, const char *format, va_list arguments) {
    if (vsnprintf(buffer, size, format, arguments) >= (int)size && size > 1) {
        buffer[text_boundary(buffer, size - 2)] = '\0';
    }
}

Text text_format(const char *format, ...) {
    Text text;
    va_list arguments;
    va_start(arguments, format);
    text_print(text.s, sizeof text.s, format, arguments);
    va_end(arguments);
    return text;
}

void text_append(char *buffer, size_t size, const char *format, ...) {
    const size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    text_print(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

bool text_same(const char *a, const char *b) {
    return SDL_strcasecmp(a, b) == 0;
}

bool text_starts(const char *text, const char *prefix) {
    return SDL_strncasecmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends(const char *text, const char *suffix) {
    const size_t length = strlen(text);
    return length >= strlen(suffix) && text_same(text + length - strlen(suffix), suffix);
}

// The bytes of the space at `text`, or 0. Word processors and web pages leave no-break spaces.
static size_t space_length(const char *text) {
    if (isspace((unsigned char)*text)) {
        return 1;
    }
    return strncmp(text, "\u00a0", 2) == 0 ? 2 : 0;
}

char *text_trim(char *text) {
    while (space_length(text)) {
        text += space_length(text);
    }
    size_t end = strlen(text);
    while (end > 0) {
        const size_t last = text_boundary(text, end - 1);
        if (last + space_length(text + last) != end) {
            break;
        }
        end = last;
        text[end] = '\0';
    }
    return text;
}

bool text_is_trimmed(const char *text) {
    if (!*text) {
        return true;
    }
    return !space_length(text) && !space_length(text + text_boundary(text, strlen(text) - 1));
}

bool text_has_control(const char *text) {
    for (const char *c = text; *c; c++) {
        if (*c != '\t' && iscntrl((unsigned char)*c)) {
            return true;
        }
    }
    return false;
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

size_t text_boundary(const char *text, size_t offset) {
    while (offset > 0 && continues_character(text[offset])) {
        offset--;
    }
    return offset;
}

size_t text_count(const char *text) {
    size_t count = 0;
    for (const char *c = text; *c; c++) {
        if (!continues_character(*c)) {
            count++;
        }
    }
    return count;
}

size_t text_start_length(const char *text, size_t count) {
    size_t length = 0;
    for (size_t i = 0; i < count && text[length]; i++) {
        length++;
        while (continues_character(text[length])) {
            length++;
        }
    }
    return length;
}

size_t text_valid_length(const char *bytes, size_t size) {
    return os_utf8_valid_length(bytes, size);
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

int text_distance(const char *a, const char *b) {
    enum { LONGEST = 32 };
    const int rows = smaller((int)strlen(a), LONGEST);
    const int columns = smaller((int)strlen(b), LONGEST);
    // cost[i][j] turns the first i letters of `a` into the first j of `b`.
    int cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const int add_or_drop = smaller(cost[i - 1][j], cost[i][j - 1]) + 1;
            const int change = cost[i - 1][j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0 : 1);
            int best = smaller(add_or_drop, change);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                const int swap = cost[i - 2][j - 2] + 1;
                best = smaller(best, swap);
            }
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}
