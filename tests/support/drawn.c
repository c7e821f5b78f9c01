#include "support/drawn.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool drawn_contains(const Canvas *canvas, const char *part) {
    enum { ROOM = 1 << 16 };
    char *all = memory_zeroed(ROOM, 1);
    for (size_t i = 0; i < canvas->shape_count; i++) {
        if (canvas->shapes[i].kind == SHAPE_TEXT) {
            text_append(all, ROOM, "%s ", canvas->shapes[i].text.line->text);
        }
    }
    const bool found = strstr(all, part) != NULL;
    free(all);
    return found;
}

bool drawn_is_not_a_number(const Shape *shape) {
    if (shape->kind != SHAPE_TEXT) {
        return false;
    }
    const char *text = shape->text.line->text;
    for (const char *word = text; *word; word++) {
        const bool starts = word == text || !isalpha((unsigned char)word[-1]);
        if (starts && (text_starts(word, "nan") || text_starts(word, "inf")) &&
            !isalpha((unsigned char)word[3])) {
            return true;
        }
    }
    return false;
}
