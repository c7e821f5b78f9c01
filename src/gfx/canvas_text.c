#include "gfx/canvas_text.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

static const double cap_height = 0.727; // of Inter, in ems
static const double line_height = 1.4;  // ems
static const char ellipsis[] = "…";

// How far across a width the anchor lies.
static const double anchor_share[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};

static int em_pixels(const Canvas *canvas, TextStyle style) {
    return (int)clamp(round(style.size * canvas->scale), 2, 400);
}

// In layout units.
static double em_of(const Canvas *canvas, TextStyle style) {
    return em_pixels(canvas, style) / canvas->scale;
}

static const TextLine *line_of(Canvas *canvas, TextStyle style, const char *text) {
    return text_cache_layout(canvas->layouts, text, style.weight, INFINITY)->lines;
}

static const TextLayout *paragraph_of(Canvas *canvas, TextStyle style, const char *text,
                                      double width) {
    return text_cache_layout(canvas->layouts, text, style.weight, width / em_of(canvas, style));
}

double canvas_text_width(Canvas *canvas, TextStyle style, const char *text) {
    return line_of(canvas, style, text)->width * em_of(canvas, style);
}

double canvas_text_caret(Canvas *canvas, TextStyle style, const char *text, size_t offset) {
    return text_line_caret(line_of(canvas, style, text), offset) * em_of(canvas, style);
}

static double draw_line(Canvas *canvas, Point at, TextStyle style, const TextLine *line) {
    const int pixels = em_pixels(canvas, style);
    const double width = line->width * em_of(canvas, style);
    const Point origin = {round((at.x - width * anchor_share[style.align]) * canvas->scale),
                          round(at.y * canvas->scale + pixels * cap_height / 2)};
    const bool visible = isfinite(origin.x) && origin.y + pixels > canvas->clip.y &&
                         origin.y - pixels < canvas->clip.y + canvas->clip.h;
    if (visible && line->glyph_count > 0) {
        canvas_text_line(canvas, line, pixels, origin, style.color);
    }
    return width;
}

double canvas_text_draw(Canvas *canvas, Point at, TextStyle style, const char *text) {
    return draw_line(canvas, at, style, line_of(canvas, style, text));
}

// The longest start of the line that fits the width with an ellipsis after it.
static const TextLine *shortened(Canvas *canvas, TextStyle style, const TextLine *line,
                                 double width) {
    const double room = width / em_of(canvas, style) - line_of(canvas, style, ellipsis)->width;
    const size_t kept = text_line_fitting(line, room);
    char *text = memory_zeroed(kept + sizeof ellipsis, 1);
    snprintf(text, kept + sizeof ellipsis, "%.*s%s", (int)kept, line->text, ellipsis);
    const TextLine *shorter = line_of(canvas, style, text);
    free(text);
    return shorter;
}

double canvas_text_fit(Canvas *canvas, Rect rect, TextStyle style, const char *text) {
    const Point at = {rect.x + rect.w * anchor_share[style.align], rect.y + rect.h / 2};
    const TextLine *line = line_of(canvas, style, text);
    if (line->width * em_of(canvas, style) <= rect.w + 0.01) {
        return draw_line(canvas, at, style, line);
    }
    if (rect.w < 2 * style.size) {
        return 0;
    }
    return draw_line(canvas, at, style, shortened(canvas, style, line, rect.w));
}

double canvas_text_paragraph(Canvas *canvas, Rect rect, TextStyle style, const char *text) {
    const TextLayout *layout = paragraph_of(canvas, style, text, rect.w);
    if (layout->right_to_left && style.align == ALIGN_LEFT) {
        style.align = ALIGN_RIGHT;
    }
    const double pitch = style.size * line_height;
    for (size_t i = 0; i < layout->line_count; i++) {
        const Point at = {rect.x + rect.w * anchor_share[style.align],
                          rect.y + ((double)i + 0.5) * pitch};
        draw_line(canvas, at, style, &layout->lines[i]);
    }
    return (double)layout->line_count * pitch;
}

double canvas_text_height(Canvas *canvas, double width, TextStyle style, const char *text) {
    return (double)paragraph_of(canvas, style, text, width)->line_count * style.size * line_height;
}
