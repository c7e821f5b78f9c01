#include "scene/plain_text.h"

#include <string.h>

// Where the ten digits of a script start: Arabic, Persian, Devanagari, Bengali and Thai.
static const char *const zeros[] = {"\u0660", "\u06f0", "\u0966", "\u09e6", "\u0e50"};

// The ASCII digit for the character at `text`, or 0. A script's ten differ in the last byte alone.
static char digit_for(const char *text) {
    for (int i = 0; i < COUNT_OF(zeros); i++) {
        const size_t last = strlen(zeros[i]) - 1;
        if (strncmp(text, zeros[i], last) == 0) {
            const int digit = (unsigned char)text[last] - (unsigned char)zeros[i][last];
            if (digit >= 0 && digit <= 9) {
                return (char)('0' + digit);
            }
        }
    }
    return 0;
}

// The ASCII that the character at `text` stands for, or 0.
static char ascii_for(const char *text) {
    static const char *const swaps[][2] = {{"−", "-"},      {"–", "-"},      {"’", "'"},
                                           {"\u00a0", " "}, {"\u202f", " "}, {"\u2009", " "},
                                           {"\u3000", " "}, {"\u066b", "."}};
    for (int i = 0; i < COUNT_OF(swaps); i++) {
        if (text_starts(text, swaps[i][0])) {
            return swaps[i][1][0];
        }
    }
    // U+FF01 to U+FF5E repeat ! to ~. Each of the last two bytes holds six bits.
    if (strcmp(text, "\uff01") >= 0 && strcmp(text, "\uff5f") < 0) {
        const unsigned offset =
            ((unsigned char)text[1] & 0x01U) * 64 + ((unsigned char)text[2] & 0x3FU);
        return (char)(' ' + offset);
    }
    return digit_for(text);
}

size_t plain_text_mark_length(const char *text) {
    static const char *const marks[] = {"\ufeff", "\u200e", "\u200f", "\u061c"};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (text_starts(text, marks[i])) {
            return strlen(marks[i]);
        }
    }
    return 0;
}

Text plain_text(const char *text) {
    Text plain = {""};
    size_t used = 0;
    while (*text && used + 1 < sizeof plain.s) {
        const char ascii = ascii_for(text);
        if (plain_text_mark_length(text) > 0) {
            text += plain_text_mark_length(text);
        } else if (ascii) {
            plain.s[used++] = ascii;
            text += text_start_length(text, 1);
        } else {
            plain.s[used++] = *text;
            text++;
        }
    }
    return plain;
}
