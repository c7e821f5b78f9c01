#include "scene/plain_text.h"

#include <string.h>

// The ASCII that the character at `text` stands for, or 0.
static char ascii_for(const char *text) {
    static const char *const swaps[][2] = {{"−", "-"},      {"–", "-"},      {"’", "'"},
                                           {"\u00a0", " "}, {"\u202f", " "}, {"\u2009", " "},
                                           {"\u3000", " "}};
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
    return 0;
}

Text plain_text(const char *text) {
    Text plain = {""};
    for (size_t used = 0; *text && used + 1 < sizeof plain.s; used++) {
        const char ascii = ascii_for(text);
        if (ascii) {
            plain.s[used] = ascii;
            text += text_start_length(text, 1);
        } else {
            plain.s[used] = *text;
            text++;
        }
    }
    return plain;
}
