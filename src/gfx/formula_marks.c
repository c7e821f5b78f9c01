#include "gfx/formula_marks.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// Ems, to match the font's own strokes.
static const double thin_stroke = 0.05;
static const double thick_stroke = 0.095;
static const double italic_slant = 0.22; // across, for each em up

enum { CURVE_STEPS = 32 };

void formula_marks_destroy(FormulaMarks *marks) {
    for (size_t i = 0; i < marks->count; i++) {
        text_line_destroy(&marks->items[i].line);
    }
    free(marks->items);
    *marks = (FormulaMarks){0};
}

FormulaBox formula_marks_open(const FormulaMarks *marks) {
    return (FormulaBox){.first = marks->count, .end = marks->count};
}

void formula_marks_place(FormulaMarks *marks, FormulaBox *whole, FormulaBox part, Point at) {
    for (size_t i = part.first; i < part.end; i++) {
        marks->items[i].at = point_moved(marks->items[i].at, at.x, at.y);
    }
    whole->end = marks->count;
    whole->width = fmax(whole->width, at.x + part.width);
    whole->ascent = fmax(whole->ascent, part.ascent - at.y);
    whole->descent = fmax(whole->descent, part.descent + at.y);
}

static void add_mark(FormulaMarks *marks, FormulaBox *box, FormulaMark mark) {
    marks->items = memory_reserve(marks->items, &marks->capacity, marks->count + 1, sizeof mark);
    marks->items[marks->count++] = mark;
    box->end = marks->count;
}

static Rect ink_of(const TextLine *line) {
    Rect ink = {0};
    for (size_t i = 0; i < line->run_count; i++) {
        const GlyphRun *run = &line->runs[i];
        const double em = run->font->em;
        for (size_t j = 0; j < run->glyph_count; j++) {
            const Glyph *glyph = &line->glyphs[run->first_glyph + j];
            hb_glyph_extents_t extents = {0};
            hb_font_get_glyph_extents(run->font->shaper, glyph->id, &extents);
            const Rect rect = {glyph->x + extents.x_bearing / em, glyph->y - extents.y_bearing / em,
                               extents.width / em, -extents.height / em};
            ink = ink.w > 0 ? rect_union(ink, rect) : rect;
        }
    }
    return ink;
}

FormulaBox formula_marks_glyphs(FormulaMarks *marks, Fonts *fonts, const char *text, bool italic,
                                double size) {
    Characters characters = characters_create_in(fonts, text, fonts_maths(fonts, italic));
    const TextLine line = text_line_shape(fonts, &characters, 0, characters.count);
    characters_destroy(&characters);
    const Rect ink = ink_of(&line);
    // The tail of an italic f or j would run into the symbol before it.
    const double indent = italic ? fmax(0, -ink.x) : 0;
    const double lean = italic ? italic_slant * fmin(0.4, ink.h / 2) : 0;
    FormulaBox box = formula_marks_open(marks);
    box.width = (indent + line.width) * size;
    box.ascent = -ink.y * size;
    box.descent = (ink.y + ink.h) * size;
    box.overhang = italic ? fmax(0, ink.x + ink.w + 0.03 - line.width) * size : 0;
    box.top_x = (indent + ink.x + ink.w / 2 + lean) * size;
    add_mark(marks, &box, (FormulaMark){MARK_GLYPHS, {indent * size, 0}, size, 0, line});
    return box;
}

FormulaBox formula_marks_rule(FormulaMarks *marks, double length, double size) {
    FormulaBox box = formula_marks_open(marks);
    box.width = length;
    add_mark(marks, &box,
             (FormulaMark){.kind = MARK_RULE, .size = thin_stroke * size, .length = length});
    return box;
}

static void add_point(FormulaMarks *marks, FormulaBox *box, Point at, double width) {
    add_mark(marks, box, (FormulaMark){.kind = MARK_STROKE, .at = at, .size = width});
}

static void end_stroke(FormulaMarks *marks) {
    marks->items[marks->count - 1].kind = MARK_STROKE_END;
}

// How far a curved bracket bulges and how thick it is, both from 0 to 1, at `y` from -1 to 1.
static Point curve_at(bool brace, double y) {
    if (!brace) {
        return (Point){1 - 0.6 * y * y - 0.4 * pow(y, 4), 1 - y * y};
    }
    const double half = 2 * fabs(y) - 1;
    return (Point){0.5 - 0.5 * pow(half, 7), 1 - pow(half, 4)};
}

FormulaBox formula_marks_bracket(FormulaMarks *marks, char bracket, double height, double size) {
    const double margin = 0.09 * size;
    const double depth = bracket == '|' ? 0 : fmin(0.4 * size, 0.14 * size + 0.07 * height);
    const bool opens = strchr("([{", bracket) != NULL;
    const double tips = opens ? margin + depth : margin;
    const double back = opens ? margin : margin + depth;
    const double thin = thin_stroke * size;
    FormulaBox box = formula_marks_open(marks);
    box.width = depth + 2 * margin;
    box.ascent = box.descent = height / 2;
    if (strchr("[]|", bracket)) {
        add_point(marks, &box, (Point){tips, -height / 2}, thin);
        add_point(marks, &box, (Point){back, -height / 2}, thin);
        add_point(marks, &box, (Point){back, height / 2}, thin);
        add_point(marks, &box, (Point){tips, height / 2}, thin);
    } else {
        for (int i = 0; i <= CURVE_STEPS; i++) {
            const double y = 2.0 * i / CURVE_STEPS - 1;
            const Point curve = curve_at(bracket == '{' || bracket == '}', y);
            add_point(marks, &box, (Point){lerp(tips, back, curve.x), y * height / 2},
                      lerp(0.7 * thin, thick_stroke * size, curve.y));
        }
    }
    end_stroke(marks);
    return box;
}

FormulaBox formula_marks_root(FormulaMarks *marks, FormulaBox covered, double size,
                              double *indent) {
    const double thin = thin_stroke * size;
    const double top = -fmax(covered.ascent, 0.5 * size) - 0.17 * size;
    const double bottom = fmax(covered.descent, 0.1 * size) + 0.03 * size;
    const double hook = bottom - fmin(0.5 * (bottom - top), 0.8 * size);
    const double corner = 0.6 * size + 0.06 * (bottom - top);
    const Point foot = {0.38 * size, bottom};
    FormulaBox box = formula_marks_open(marks);
    add_point(marks, &box, (Point){0.05 * size, hook + 0.08 * size}, 0.8 * thin);
    add_point(marks, &box, (Point){0.17 * size, hook}, 0.8 * thin);
    end_stroke(marks);
    add_point(marks, &box, (Point){0.17 * size, hook + thin / 2}, thick_stroke * size);
    add_point(marks, &box, point_moved(foot, -thin / 3, -thin), thick_stroke * size);
    end_stroke(marks);
    add_point(marks, &box, foot, thin);
    add_point(marks, &box, (Point){corner, top}, thin);
    end_stroke(marks);
    *indent = corner + 0.05 * size;
    const double length = covered.width + covered.overhang + 0.12 * size;
    formula_marks_place(marks, &box, formula_marks_rule(marks, length, size), (Point){corner, top});
    box.ascent = thin - top;
    box.descent = bottom + thin;
    box.width += 0.05 * size;
    return box;
}
