#include "gfx/canvas_text.h"

#include <string.h>

static const double cap_height = 0.727; // of Inter, in ems
static const double line_height = 1.4;  // ems

// The most that is copied into a Text, which leaves room for an ellipsis.
enum { LONGEST_LINE = sizeof(Text) - 8 };

// How far across a width the anchor lies.
static const double anchor_share[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};

static Face face_of(const Canvas *canvas, TextStyle style) {
    return (Face){.pixels = (int)clamp(round(style.size * canvas->scale), 2, 400),
                  .weight = style.weight};
}

double canvas_text_width(Canvas *canvas, TextStyle style, const char *text) {
    double width = 0;
    while (*text) {
        width += fonts_take(canvas->fonts, face_of(canvas, style), &text, false).advance;
    }
    return width / canvas->scale;
}

double canvas_text_draw(Canvas *canvas, Point at, TextStyle style, const char *text) {
    const Face face = face_of(canvas, style);
    const double width = canvas_text_width(canvas, style, text);
    Point pen = {round((at.x - width * anchor_share[style.align]) * canvas->scale),
                 round(at.y * canvas->scale + face.pixels * cap_height / 2)};
    const bool visible = pen.y + face.pixels > canvas->clip.y &&
                         pen.y - face.pixels < canvas->clip.y + canvas->clip.h;
    if (!visible) {
        return width;
    }
    while (*text) {
        const Piece piece = fonts_take(canvas->fonts, face, &text, canvas->use != CANVAS_VECTOR);
        if (piece.text[0] != ' ') {
            canvas_piece(canvas, &piece, (Point){round(pen.x + piece.indent), pen.y}, style.color);
        }
        pen.x += piece.advance;
    }
    return width;
}

// The longest start of `text` that fits the width with `ending` after it; a character at least.
static Text shortened(Canvas *canvas, TextStyle style, const char *text, double width,
                      const char *ending) {
    // Bisect on the number of bytes.
    const size_t length = strlen(text);
    size_t fits = 1;
    size_t too_long = (length < LONGEST_LINE ? length : LONGEST_LINE) + 1;
    while (too_long - fits > 1) {
        const size_t middle = (fits + too_long) / 2;
        const Text trial = text_format("%.*s%s", (int)text_boundary(text, middle), text, ending);
        if (canvas_text_width(canvas, style, trial.s) <= width) {
            fits = middle;
        } else {
            too_long = middle;
        }
    }
    while (text_boundary(text, fits) == 0) {
        fits++;
    }
    return text_format("%.*s%s", (int)text_boundary(text, fits), text, ending);
}

double canvas_text_fit(Canvas *canvas, Rect rect, TextStyle style, const char *text) {
    const Point at = {rect.x + rect.w * anchor_share[style.align], rect.y + rect.h / 2};
    if (!*text || canvas_text_width(canvas, style, text) <= rect.w + 0.01) {
        return canvas_text_draw(canvas, at, style, text);
    }
    if (rect.w < 2 * style.size) {
        return 0;
    }
    return canvas_text_draw(canvas, at, style, shortened(canvas, style, text, rect.w, "…").s);
}

// The whole words that fit the width, or else as much of the first word as does.
static Text first_line(Canvas *canvas, TextStyle style, const char *text, double width) {
    Text line = {""};
    size_t end = 0;
    while (text[end]) {
        end += 1 + strcspn(text + end + 1, " ");
        const Text longer = text_format("%.*s", (int)end, text);
        if (end > LONGEST_LINE || canvas_text_width(canvas, style, longer.s) > width) {
            break;
        }
        line = longer;
    }
    return line.s[0] ? line : shortened(canvas, style, text, width, "");
}

// Returns the height.
static double wrap_lines(Canvas *canvas, Rect rect, TextStyle style, const char *text, bool draw) {
    double height = 0;
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        const Text line = first_line(canvas, style, text, rect.w);
        if (draw) {
            canvas_text_draw(canvas,
                             (Point){rect.x + rect.w * anchor_share[style.align],
                                     rect.y + height + style.size * line_height / 2},
                             style, line.s);
        }
        height += style.size * line_height;
        text += strlen(line.s);
    }
    return height;
}

double canvas_text_paragraph(Canvas *canvas, Rect rect, TextStyle style, const char *text) {
    return wrap_lines(canvas, rect, style, text, true);
}

double canvas_text_height(Canvas *canvas, double width, TextStyle style, const char *text) {
    return wrap_lines(canvas, (Rect){.w = width}, style, text, false);
}
