// Short UTF-8 strings, passed by value. What does not fit is cut between characters.
#pragma once

#include "base/util.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

// The most that one character takes. A character is a code point, so a combining mark is one too.
enum { TEXT_CHARACTER_BYTES = 4 };

// Holds a scene's title in any script, with a few words around it.
typedef struct {
    char s[512];
} Text;

Text text_format(const char *format, ...) PRINTF_LIKE(1, 2);
void text_print(char *buffer, size_t size, const char *format, va_list arguments) PRINTF_LIKE(3, 0);
void text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

// Equal but for the case of ASCII letters.
bool text_same(const char *a, const char *b);
bool text_starts(const char *text, const char *prefix);
bool text_ends(const char *text, const char *suffix);

// Cuts the trailing spaces in place, and returns the start after the leading ones.
char *text_trim(char *text);

// Whether text_trim would leave it as it is.
bool text_is_trimmed(const char *text);

// Whether there is a line break or another control character but a tab.
bool text_has_control(const char *text);

// The last character boundary at or before byte `offset`.
size_t text_boundary(const char *text, size_t offset);

// Characters, not bytes.
size_t text_count(const char *text);

// The bytes that the first `count` characters take, or all if there are fewer.
size_t text_start_length(const char *text, size_t count);

// How many of the bytes are well-formed UTF-8, up to the first that is not.
size_t text_valid_length(const char *bytes, size_t size);

// Letters to add, drop, change or swap to turn one name into the other, for "did you mean".
int text_distance(const char *a, const char *b);
