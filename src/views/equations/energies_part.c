#include "views/equations/parts.h"

#include "ui/target.h"

// Layout units.
enum { VALUE_WIDTH = 72, NAME_LINE = 20, MARGIN = 6, NARROW = 420 };

// A part that is alone or narrow names each energy in a line above it, which takes the value too.
static bool has_names(const Chart *chart, double width) {
    return chart->alone || width < NARROW;
}

static double formula_width(const Chart *chart, double width) {
    const bool beside = chart->shows_values && !has_names(chart, width);
    return width - 2 * MARGIN - (beside ? VALUE_WIDTH : 0);
}

// Somewhat smaller type reads better than a broken line.
static TextStyle type_for(const Chart *chart, double width, double size) {
    const Equations *equations = chart->equations;
    const double room = formula_width(chart, width);
    for (int smaller = (int)size; smaller >= fmax(TYPE_LEAST, 0.78 * size); smaller--) {
        const TextStyle style = terms_type(chart, smaller);
        if (formula_size(chart->frame->canvas, style, equations->kinetic.tex.s).width <= room &&
            formula_size(chart->frame->canvas, style, equations->potential.tex.s).width <= room) {
            return style;
        }
    }
    return terms_type(chart, fmax(TYPE_LEAST, 0.85 * size));
}

static double content_height(const Chart *chart, const Term *term, double width, TextStyle style) {
    return formula_height(chart->frame->canvas, formula_width(chart, width), style, term->tex.s) +
           MARGIN + (has_names(chart, width) ? NAME_LINE : 0);
}

static double line_height(const Chart *chart, const Term *term, double width, TextStyle style) {
    return target_size(chart->frame->ui, content_height(chart, term, width, style));
}

double energies_part_height(const Chart *chart, double width, double size) {
    const TextStyle style = type_for(chart, width, size);
    return line_height(chart, &chart->equations->kinetic, width, style) +
           line_height(chart, &chart->equations->potential, width, style) +
           rule_part_set_constants(chart, (Rect){.w = width}, style.size);
}

static void draw_line(const Chart *chart, const Term *term, Rect rect, TextStyle style) {
    Frame *frame = chart->frame;
    const Color color = terms_color(frame->theme, term->kind);
    const double width = formula_width(chart, rect.w);
    const double height = content_height(chart, term, rect.w, style);
    terms_interact(chart, (TermId){term->kind, 0}, rect);

    Rect inside = rect_around(rect_centre(rect), rect.w - 2 * MARGIN, height - MARGIN);
    Point value_end = rect_right(inside);
    if (has_names(chart, rect.w)) {
        const Rect names = rect_cut_top(&inside, NAME_LINE);
        value_end = rect_right(names);
        canvas_text_draw(frame->canvas, rect_left(names), (TextStyle){UI_TEXT - 1, color},
                         term->kind == TERM_KINETIC ? "Kinetic energy" : "Potential energy");
    }
    formula_paragraph(frame->canvas, rect_cut_left(&inside, width), style, term->tex.s);
    const Text value = terms_value(chart, term->value,
                                   frame->experiment->shown.moment.energy_scales[ROLE_A], " J");
    canvas_text_draw(frame->canvas, value_end,
                     (TextStyle){UI_TEXT, color, ALIGN_RIGHT, WEIGHT_BOLD}, value.s);
}

void energies_part_draw(const Chart *chart, Rect rect, double size) {
    const Term *const terms[] = {&chart->equations->kinetic, &chart->equations->potential};
    const TextStyle style = type_for(chart, rect.w, size);
    const double spare = fmin((rect.h - energies_part_height(chart, rect.w, size)) / 2, 2 * size);
    for (int i = 0; i < COUNT_OF(terms); i++) {
        const double height = line_height(chart, terms[i], rect.w, style) + spare;
        draw_line(chart, terms[i], rect_cut_top(&rect, height), style);
    }
    rule_part_set_constants(chart, rect, style.size);
}
