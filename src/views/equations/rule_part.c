#include "views/equations/parts.h"

enum { MARGIN = 6 }; // layout units
enum { MOST_ITEMS = 3 + EQUATION_DEFINITIONS + 2 * EQUATION_ROWS };

// Ems.
static const double item_gap = 1.6;
static const double line_gap = 0.35;

typedef struct {
    const char *tex;
    bool quiet;       // a definition
    bool starts_line; // else it follows the one before, if there is room
} Item;

typedef struct {
    Item items[MOST_ITEMS];
    int count;
} Items;

// The derivatives are worked out for the first `worked` rows.
static Items items_of(const Chart *chart, int worked) {
    const Equations *equations = chart->equations;
    Items list = {{{.tex = EQUATIONS_LAGRANGIAN}, {.tex = equations->rule.s}}, 2};
    if (equations->abbreviation && !chart->alone) {
        list.items[list.count++] = (Item){.tex = equations->abbreviation, .quiet = true};
    }
    for (int i = 0; i < equations->definition_count; i++) {
        list.items[list.count++] = (Item){.tex = equations->definitions[i].s,
                                          .quiet = true,
                                          .starts_line = i == 0 && equations->definition_count > 1};
    }
    for (int i = 0; i < worked; i++) {
        const EquationRow *row = &equations->rows[i];
        list.items[list.count++] = (Item){.tex = row->by_rate.s, .starts_line = true};
        list.items[list.count++] = (Item){.tex = row->by_coordinate.s, .starts_line = true};
    }
    return list;
}

static TextStyle style_of(const Chart *chart, Item item, double size) {
    TextStyle style = terms_type(chart, item.quiet ? fmax(TYPE_LEAST, 0.88 * size) : size);
    style.color = item.quiet ? chart->frame->theme->quiet : style.color;
    return style;
}

// Some items that share a line. Their widths are summed without the gaps.
typedef struct {
    int first, end;
    FormulaSize size;
} Line;

static Line line_from(const Chart *chart, const Items *list, int first, double width, double size) {
    Line line = {.first = first, .end = first};
    for (; line.end < list->count; line.end++) {
        const Item item = list->items[line.end];
        const FormulaSize own =
            formula_size(chart->frame->canvas, style_of(chart, item, size), item.tex);
        const double gaps = (line.end - first) * item_gap * size;
        if (line.end > first && (item.starts_line || line.size.width + gaps + own.width > width)) {
            break;
        }
        line.size = (FormulaSize){line.size.width + own.width, fmax(line.size.above, own.above),
                                  fmax(line.size.below, own.below)};
    }
    return line;
}

static void draw_line(const Chart *chart, const Items *list, Line line, Rect rect, double size) {
    const double gap =
        fmin(2 * item_gap * size, (rect.w - line.size.width) / fmax(1, line.end - line.first - 1));
    Point at = {rect.x, rect_centre(rect).y + (line.size.above - line.size.below) / 2};
    for (int i = line.first; i < line.end; i++) {
        const Item item = list->items[i];
        at.x += formula_draw(chart->frame->canvas, at, style_of(chart, item, size), item.tex) + gap;
    }
}

// Returns the height. Nothing is drawn in a rectangle without one.
static double set_items(const Chart *chart, const Items *list, Rect rect, double size,
                        double spacing) {
    Canvas *canvas = chart->frame->canvas;
    const bool drawn = rect.h > 0;
    Rect next = {rect.x + MARGIN, rect.y, rect.w - 2 * MARGIN, 0};
    for (int first = 0; first < list->count; next.y += next.h) {
        const Line line = line_from(chart, list, first, next.w, size);
        const Item item = list->items[first];
        const TextStyle style = style_of(chart, item, size);
        if (line.size.width > next.w) {
            next.h = formula_height(canvas, next.w, style, item.tex);
            if (drawn) {
                formula_paragraph(canvas, next, style, item.tex);
            }
        } else {
            next.h = line.size.above + line.size.below + spacing * size;
            if (drawn) {
                draw_line(chart, list, line, next, size);
            }
        }
        first = line.end;
    }
    return next.y - rect.y;
}

double rule_part_set_constants(const Chart *chart, Rect rect, double size) {
    Items list = {.count = 0};
    for (int i = 0; i < EQUATION_CONSTANTS && chart->equations->constants[i]; i++) {
        list.items[list.count++] = (Item){.tex = chart->equations->constants[i], .quiet = true};
    }
    return set_items(chart, &list, rect, size, line_gap);
}

static double height_with(const Chart *chart, int worked, double width, double size) {
    const Items list = items_of(chart, worked);
    return set_items(chart, &list, (Rect){.w = width}, size, line_gap);
}

// Alone, it works out the derivatives too: for the first row, and for more if there is room.
double rule_part_height(const Chart *chart, double width, double size) {
    return height_with(chart, chart->alone ? 1 : 0, width, size);
}

void rule_part_draw(const Chart *chart, Rect rect, double size) {
    int worked = chart->alone ? chart->equations->row_count : 0;
    while (worked > 1 && height_with(chart, worked, rect.w, size) > rect.h) {
        worked--;
    }
    const Items list = items_of(chart, worked);
    const double least = height_with(chart, worked, rect.w, size);
    const double spare = rect.h - least;
    // Each line grows by an em when the spacing does.
    const double lines =
        (set_items(chart, &list, (Rect){.w = rect.w}, size, line_gap + 1) - least) / size;
    set_items(chart, &list, rect, size, line_gap + clamp(spare / size / lines, 0, 0.9));
}
