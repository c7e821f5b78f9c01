#include "gfx/formula_draw.h"

#include "gfx/formula_layout.h"

// Ems.
static const double line_margin = 0.2;  // above and below each line of a paragraph
static const double least_ascent = 0.7; // so that plain lines are evenly spaced
static const double least_descent = 0.25;
static const double hanging_indent = 1; // of the lines after the first

static const double anchor_share[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};

// Glyphs come in whole pixels to the em. In layout units.
static double em_of(const Canvas *canvas, double size) {
    return clamp(round(size * canvas->scale), 2, 400) / canvas->scale;
}

// The largest em, up to that of `size`, that does not exceed `most`.
static double em_within(const Canvas *canvas, double size, double most) {
    return em_of(canvas, fmin(size, floor(most * canvas->scale + 1e-6) / canvas->scale));
}

// Joins pieces from `*next` on while they fit the width, in ems. Takes at least one.
static FormulaPiece take_line(const FormulaLayout *layout, size_t *next, double width) {
    FormulaPiece line = {0};
    for (const size_t first = *next; *next < layout->piece_count; (*next)++) {
        const FormulaPiece *piece = &layout->pieces[*next];
        if (*next == first) {
            line = *piece;
            continue;
        }
        const double reach = piece->x + piece->box.width - line.x;
        if (reach > width + 1e-6) {
            break;
        }
        line.box.end = piece->box.end;
        line.box.width = fmax(line.box.width, reach);
        line.box.ascent = fmax(line.box.ascent, piece->box.ascent);
        line.box.descent = fmax(line.box.descent, piece->box.descent);
    }
    return line;
}

static FormulaPiece whole_line(const FormulaLayout *layout) {
    size_t next = 0;
    return take_line(layout, &next, INFINITY);
}

// `at` and `em` are in pixels.
static void draw_mark(Canvas *canvas, const FormulaMark *mark, Point at, double em, Color color) {
    const bool exact = canvas->use == CANVAS_VECTOR;
    const double scale = canvas->scale;
    const double size = mark->size * em;
    if (mark->kind == MARK_GLYPHS) {
        if (mark->line.glyph_count > 0) {
            canvas_text_line(canvas, &mark->line, (int)fmax(2, round(size)),
                             (Point){at.x, exact ? at.y : round(at.y)}, color);
        }
        return;
    }
    Pen pen = {.width = (exact ? size : fmax(1, size)) / scale, .color = color};
    if (mark->kind == MARK_RULE && !exact) { // on whole pixels, to be as sharp as the glyphs
        const double thickness = fmax(1, round(size));
        pen.width = thickness / scale;
        at.y = round(at.y - thickness / 2) + thickness / 2;
    }
    canvas_to(canvas, (Point){at.x / scale, at.y / scale}, pen);
    if (mark->kind == MARK_RULE) {
        canvas_to(canvas, (Point){(at.x + mark->length * em) / scale, at.y / scale}, pen);
    }
    if (mark->kind != MARK_STROKE) {
        canvas_lift(canvas);
    }
}

// `at` is the anchor on the baseline.
static double draw_line(Canvas *canvas, const FormulaLayout *layout, FormulaPiece line, Point at,
                        double em, TextStyle style) {
    const double width = line.box.width * em;
    const double pixels = em * canvas->scale;
    const Point origin = {round((at.x - width * anchor_share[style.align]) * canvas->scale),
                          round(at.y * canvas->scale)};
    const bool visible = isfinite(origin.x) &&
                         origin.y + line.box.descent * pixels > canvas->clip.y &&
                         origin.y - line.box.ascent * pixels < canvas->clip.y + canvas->clip.h;
    canvas_lift(canvas);
    for (size_t i = line.box.first; visible && i < line.box.end; i++) {
        const FormulaMark *mark = &layout->marks.items[i];
        draw_mark(canvas, mark,
                  point_moved(origin, (mark->at.x - line.x) * pixels, mark->at.y * pixels), pixels,
                  style.color);
    }
    return width;
}

FormulaSize formula_size(Canvas *canvas, TextStyle style, const char *tex) {
    const FormulaBox box = whole_line(text_cache_formula(canvas->layouts, tex)).box;
    const double em = em_of(canvas, style.size);
    return (FormulaSize){.width = box.width * em,
                         .above = (box.ascent - FORMULA_AXIS) * em,
                         .below = (box.descent + FORMULA_AXIS) * em};
}

double formula_draw(Canvas *canvas, Point at, TextStyle style, const char *tex) {
    const FormulaLayout *layout = text_cache_formula(canvas->layouts, tex);
    const double em = em_of(canvas, style.size);
    return draw_line(canvas, layout, whole_line(layout), point_moved(at, 0, FORMULA_AXIS * em), em,
                     style);
}

double formula_fit(Canvas *canvas, Rect rect, TextStyle style, const char *tex) {
    const FormulaLayout *layout = text_cache_formula(canvas->layouts, tex);
    const FormulaPiece line = whole_line(layout);
    const FormulaBox box = line.box;
    const double em = em_within(canvas, style.size,
                                fmin(rect.w / box.width, rect.h / (box.ascent + box.descent)));
    const Point at = {rect.x + rect.w * anchor_share[style.align],
                      rect_centre(rect).y + (box.ascent - box.descent) / 2 * em};
    return draw_line(canvas, layout, line, at, em, style);
}

static double set_paragraph(Canvas *canvas, Rect rect, TextStyle style, const char *tex,
                            bool drawn) {
    const FormulaLayout *layout = text_cache_formula(canvas->layouts, tex);
    double widest = 0;
    for (size_t i = 0; i < layout->piece_count; i++) {
        widest = fmax(widest, layout->pieces[i].box.width);
    }
    const double em = em_within(canvas, style.size, rect.w / widest);
    const double hang =
        style.align == ALIGN_LEFT ? clamp(rect.w / em - widest, 0, hanging_indent) : 0;
    double y = rect.y;
    for (size_t next = 0; next < layout->piece_count;) {
        const double indent = next > 0 ? hang : 0;
        const FormulaPiece line = take_line(layout, &next, rect.w / em - indent);
        y += (line_margin + fmax(line.box.ascent, least_ascent)) * em;
        if (drawn) {
            const Point at = {rect.x + indent * em + rect.w * anchor_share[style.align], y};
            draw_line(canvas, layout, line, at, em, style);
        }
        y += (line_margin + fmax(line.box.descent, least_descent)) * em;
    }
    return y - rect.y;
}

double formula_paragraph(Canvas *canvas, Rect rect, TextStyle style, const char *tex) {
    return set_paragraph(canvas, rect, style, tex, true);
}

double formula_height(Canvas *canvas, double width, TextStyle style, const char *tex) {
    return set_paragraph(canvas, (Rect){.w = width}, style, tex, false);
}
