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

// Between the baseline and the top of the small letters. A formula's dots have no ink there.
static Rect body_of(const Shape *text) {
    const char *line = text->text.line->text;
    const double em = text_same(line, "˙") || text_same(line, "¨") ? 0 : text->text.pixels;
    return (Rect){text->rect.x + 0.1 * em, text->rect.y - 0.55 * em,
                  (text->text.line->width - 0.3) * em, 0.55 * em};
}

// A solid box drawn over text, as under a bubble, hides it on purpose.
static bool is_covered(const Canvas *canvas, size_t text, size_t until, Rect where) {
    for (size_t i = text + 1; i < until; i++) {
        const Shape *box = &canvas->shapes[i];
        if (box->kind == SHAPE_BOX && box->stroke == 0 && box->color.a > 200 &&
            rect_contains(box->rect, rect_centre(where))) {
            return true;
        }
    }
    return false;
}

const char *drawn_fault(const Canvas *canvas, size_t index, bool allows_overlap) {
    const Shape *text = &canvas->shapes[index];
    if (text->kind != SHAPE_TEXT) {
        return NULL;
    }
    const Rect body = body_of(text);
    const Rect seen = rect_overlap(body, text->clip);
    if (strstr(text->text.line->text, "…") &&
        seen.y > 50 * canvas->scale) { // a long title may be cut
        return "is cut short";
    }
    if (seen.w < body.w - 1 || body.y < 0) {
        return "is clipped";
    }
    if (drawn_is_not_a_number(text)) {
        return "is not a number";
    }
    for (size_t i = 0; i < index && !allows_overlap; i++) {
        const Shape *other = &canvas->shapes[i];
        if (other->kind != SHAPE_TEXT) {
            continue;
        }
        const Rect shared = rect_overlap(rect_overlap(body_of(other), other->clip), seen);
        if (shared.w > 1 && shared.h > 1 && !is_covered(canvas, i, index, shared)) {
            return "lies on other text";
        }
    }
    return NULL;
}

bool drawn_find(const Canvas *canvas, const char *text, Point *middle) {
    for (size_t i = canvas->shape_count; i-- > 0;) {
        const Shape *shape = &canvas->shapes[i];
        if (shape->kind == SHAPE_TEXT && text_same(shape->text.line->text, text) &&
            rect_contains(shape->clip, rect_centre(body_of(shape)))) {
            *middle = rect_centre(body_of(shape));
            return true;
        }
    }
    return false;
}
