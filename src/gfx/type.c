#include "gfx/type.h"

#include <string.h>

static const double cap_height = 0.727; // of Inter, in ems
static const double leading = 1.4;

static Face face_of(const Canvas *canvas, Type type) {
    return (Face){(int)clamp(round(type.size * canvas->scale), 2, 400), type.weight};
}

double type_width(Canvas *canvas, Type type, const char *text) {
    double width = 0;
    while (*text) {
        width += fonts_take(canvas->fonts, face_of(canvas, type), &text, false).advance;
    }
    return width / canvas->scale;
}

double type_draw(Canvas *canvas, Point at, Type type, const char *text) {
    const Face face = face_of(canvas, type);
    const double width = type_width(canvas, type, text);
    Point pen = {round((at.x - width * (int)type.align / 2) * canvas->scale),
                 round(at.y * canvas->scale + face.pixels * cap_height / 2)};
    const bool seen = pen.y + face.pixels > canvas->clip.y &&
                      pen.y - face.pixels < canvas->clip.y + canvas->clip.h;
    while (seen && *text) {
        const Piece piece = fonts_take(canvas->fonts, face, &text, canvas->use != CANVAS_VECTOR);
        if (piece.text[0] != ' ') {
            canvas_piece(canvas, &piece, (Point){round(pen.x + piece.indent), pen.y}, type.color);
        }
        pen.x += piece.advance;
    }
    return width;
}

// The longest start of `text` that fits the width with `ending` after it; a character at least.
static Text shortened(Canvas *canvas, Type type, const char *text, double width,
                      const char *ending) {
    size_t fits = 1;
    size_t too_long = strnlen(text, sizeof(Text) - 8) + 1;
    while (too_long - fits > 1) {
        const size_t middle = (fits + too_long) / 2;
        const Text trial = text_format("%.*s%s", (int)text_boundary(text, middle), text, ending);
        *(type_width(canvas, type, trial.s) <= width ? &fits : &too_long) = middle;
    }
    while (text_boundary(text, fits) == 0) {
        fits++;
    }
    return text_format("%.*s%s", (int)text_boundary(text, fits), text, ending);
}

double type_fit(Canvas *canvas, Rect rect, Type type, const char *text) {
    const Point at = {rect.x + rect.w * (int)type.align / 2, rect.y + rect.h / 2};
    if (!*text || type_width(canvas, type, text) <= rect.w + 0.01) {
        return type_draw(canvas, at, type, text);
    }
    return rect.w < 2 * type.size
               ? 0
               : type_draw(canvas, at, type, shortened(canvas, type, text, rect.w, "…").s);
}

static Text first_line(Canvas *canvas, Type type, const char *text, double width) {
    Text line = {""};
    for (size_t end = 0; text[end];) {
        end += 1 + strcspn(text + end + 1, " ");
        const Text longer = text_format("%.*s", (int)end, text);
        if (end + 8 > sizeof line.s || type_width(canvas, type, longer.s) > width) {
            break;
        }
        line = longer;
    }
    return line.s[0] ? line : shortened(canvas, type, text, width, "");
}

static double set_lines(Canvas *canvas, Rect rect, Type type, const char *text, bool draw) {
    double height = 0;
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        const Text line = first_line(canvas, type, text, rect.w);
        if (draw) {
            type_draw(canvas,
                      (Point){rect.x + rect.w * (int)type.align / 2,
                              rect.y + height + type.size * leading / 2},
                      type, line.s);
        }
        height += type.size * leading;
        text += strlen(line.s);
    }
    return height;
}

double type_paragraph(Canvas *canvas, Rect rect, Type type, const char *text) {
    return set_lines(canvas, rect, type, text, true);
}

double type_height(Canvas *canvas, double width, Type type, const char *text) {
    return set_lines(canvas, (Rect){.w = width}, type, text, false);
}
