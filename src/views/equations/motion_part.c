#include "views/equations/parts.h"

#include "gfx/hatch.h"
#include "ui/target.h"

// Layout units.
enum {
    CELL_PAD = 3,
    LABEL_LINE = 15,
    LEAST_BAR = 8,    // the room for a bar, both ways
    UPRIGHT_BAR = 40, // with less room, a bar lies on its side
    MOST_BAR = 230,
    BAR_WIDTH = 46,
    ROW_GAP = 5
};

static const char ending[] = "= 0";
static const double least_above = 0.85, least_below = 0.65; // ems; a sum takes more

// The terms of a row fill the columns, on as many lines as it takes.
typedef struct {
    int columns;
    double size;         // of the type
    double above, below; // the formulas' axis
    double widths[ROW_TERMS];
    double ending_width, width;
} Grid;

const char *motion_part_unit(const Equations *equations) {
    for (int i = 1; i < equations->row_count; i++) {
        if (!text_same(equations->rows[i].unit, equations->rows[0].unit)) {
            return NULL;
        }
    }
    return equations->rows[0].unit;
}

static Text label_of(const Chart *chart, const EquationRow *row, const Term *term, double value) {
    const Text unit = text_format(" %s", row->unit);
    const Text number =
        terms_value(chart, value, row->size, motion_part_unit(chart->equations) ? "" : unit.s);
    return text_format("%s%s%s", terms_name(term), number.s[0] ? " " : "", number.s);
}

// After an empty group, a leading sign is spaced as one between two terms. Small type needs the
// room.
static Text spaced_tex(const Term *term, double size) {
    return text_format("%s%s", size > TYPE_SMALL ? "{}" : "", term->tex.s);
}

static Grid grid_of(const Chart *chart, int columns, double size) {
    Canvas *canvas = chart->frame->canvas;
    const TextStyle type = terms_type(chart, size);
    Grid grid = {
        .columns = columns, .size = size, .above = least_above * size, .below = least_below * size};
    for (int i = 0; i < chart->equations->row_count; i++) {
        const EquationRow *row = &chart->equations->rows[i];
        for (int j = 0; j < row->count; j++) {
            // With a typical value, so that the columns stand still.
            const Text label = label_of(chart, row, &row->terms[j], -row->size);
            const FormulaSize formula =
                formula_size(canvas, type, spaced_tex(&row->terms[j], size).s);
            const double width =
                fmax(formula.width, canvas_text_width(canvas, (TextStyle){UI_SMALL}, label.s));
            grid.above = fmax(grid.above, formula.above);
            grid.below = fmax(grid.below, formula.below);
            grid.widths[j % columns] = fmax(grid.widths[j % columns], width + 2 * CELL_PAD);
        }
    }
    grid.ending_width = formula_size(canvas, type, ending).width + 2 * CELL_PAD;
    grid.width = grid.ending_width;
    for (int i = 0; i < columns; i++) {
        grid.width += grid.widths[i];
    }
    return grid;
}

// As few lines as fit the width, in type of `size` or somewhat smaller.
static Grid grid_within(const Chart *chart, double width, double size) {
    const int least = (int)fmax(TYPE_LEAST, 0.72 * size);
    int terms = 1;
    for (int i = 0; i < chart->equations->row_count; i++) {
        terms = (int)fmax(terms, chart->equations->rows[i].count);
    }
    for (int lines = 1; lines <= terms; lines++) {
        const int columns = (terms + lines - 1) / lines;
        if (grid_of(chart, columns, least).width > width) {
            continue;
        }
        Grid grid = grid_of(chart, columns, size);
        while (grid.width > width) {
            grid = grid_of(chart, columns, fmax(least, grid.size - 1));
        }
        return grid;
    }
    return grid_of(chart, 1, TYPE_LEAST);
}

static int lines_of(const EquationRow *row, const Grid *grid) {
    return (row->count + grid->columns - 1) / grid->columns;
}

static int count_lines(const Equations *equations, const Grid *grid) {
    int lines = 0;
    for (int i = 0; i < equations->row_count; i++) {
        lines += lines_of(&equations->rows[i], grid);
    }
    return lines;
}

static double least_line_height(const Chart *chart, const Grid *grid) {
    const double height =
        grid->above + grid->below + LABEL_LINE + CELL_PAD + (chart->shows_values ? LEAST_BAR : 0);
    return target_size(chart->frame->ui, height);
}

double motion_part_height(const Chart *chart, double width, double size) {
    const Grid grid = grid_within(chart, width, size);
    return count_lines(chart->equations, &grid) * least_line_height(chart, &grid) +
           (chart->equations->row_count - 1) * ROW_GAP;
}

double motion_part_width(const Chart *chart) {
    return grid_of(chart, ROW_TERMS, TYPE_LEAST).width;
}

// What a full bar stands for. Rows of one unit share it, and no bar outgrows it.
static double full_scale(const Equations *equations, const EquationRow *own) {
    double scale = own->size;
    for (int i = 0; i < equations->row_count; i++) {
        const EquationRow *row = &equations->rows[i];
        for (int j = 0; j < row->count && text_same(row->unit, own->unit); j++) {
            scale = fmax(scale, fabs(row->terms[j].value));
        }
    }
    return scale;
}

// `share` is from −1 to 1; above zero is up, or to the right.
static void draw_bar(const Frame *frame, Rect rect, double share, double reach, Color color) {
    const Point zero = rect_centre(rect);
    const bool upright = rect.h >= UPRIGHT_BAR;
    const double length = fabs(share) * (upright ? rect.h / 2 - 3 : reach);
    const double breadth = upright ? fmin(BAR_WIDTH, reach) : clamp(rect.h - 6, 5, 14);
    const Rect bar =
        upright
            ? (Rect){zero.x - breadth / 2, share > 0 ? zero.y - length : zero.y, breadth, length}
            : (Rect){share > 0 ? zero.x : zero.x - length, zero.y - breadth / 2, length, breadth};
    if (!upright) {
        canvas_rule(frame->canvas, point_moved(zero, -reach, 0), point_moved(zero, reach, 0),
                    frame->theme->line);
    }
    if (length * frame->canvas->scale >= 0.5 && frame->theme->patterned) {
        hatch_box(frame->canvas, bar, share > 0 ? HATCH_RISING : HATCH_FALLING, color);
    } else if (length * frame->canvas->scale >= 0.5) {
        canvas_box(frame->canvas, bar, 0, color);
    }
    const Point half = upright ? (Point){reach, 0} : (Point){0, breadth / 2 + 1};
    canvas_rule(frame->canvas, point_moved(zero, -half.x, -half.y),
                point_moved(zero, half.x, half.y), frame->theme->quiet);
}

// A tall cell has wider margins.
static Rect inside_of(const Chart *chart, const Grid *grid, Rect cell) {
    const double spare = cell.h - least_line_height(chart, grid);
    return rect_inset(cell, 0, CELL_PAD / 2.0 + clamp(0.08 * spare, 0, 6));
}

static void draw_term(const Chart *chart, const Grid *grid, int row_index, const Term *term,
                      Rect cell, double reach) {
    const Frame *frame = chart->frame;
    const EquationRow *row = &chart->equations->rows[row_index];
    const Color color = terms_color(frame->theme, term->kind);
    terms_interact(chart, (TermId){term->kind, row_index}, cell);
    Rect inside = inside_of(chart, grid, cell);
    TextStyle type = terms_type(chart, grid->size);
    type.align = ALIGN_CENTRE;
    const Rect line = rect_cut_top(&inside, grid->above + grid->below);
    formula_draw(frame->canvas, (Point){rect_centre(line).x, line.y + grid->above}, type,
                 spaced_tex(term, grid->size).s);

    const Rect under = chart->shows_values ? rect_cut_bottom(&inside, LABEL_LINE)
                                           : rect_cut_top(&inside, LABEL_LINE);
    const Text label = label_of(chart, row, term, term->value);
    const Text widest = label_of(chart, row, term, -fmax(row->size, fabs(term->value)));
    TextStyle style = {UI_TEXT - 1, color};
    if (canvas_text_width(frame->canvas, style, label_of(chart, row, term, -row->size).s) >
        cell.w - 2 * UI_GAP) {
        style.size = UI_SMALL;
    }
    // The name stands still as its value changes sign.
    const double width = canvas_text_width(frame->canvas, style, widest.s);
    canvas_text_draw(frame->canvas, point_moved(rect_centre(under), -width / 2, 0), style,
                     width <= cell.w ? label.s : terms_name(term));
    if (chart->shows_values) {
        const double share = term->value / full_scale(chart->equations, row);
        draw_bar(frame, inside, isfinite(share) ? share : 0, reach, color);
    }
}

// `spare` is the width that each column gains.
static void draw_row(const Chart *chart, const Grid *grid, int index, Rect rect, double spare) {
    const EquationRow *row = &chart->equations->rows[index];
    const double line_height = rect.h / lines_of(row, grid);
    double reach = BAR_WIDTH * 1.3;
    for (int i = 0; i < grid->columns; i++) {
        reach = fmin(reach, (grid->widths[i] + spare) / 2 - CELL_PAD);
    }
    Rect cell = {0};
    for (int i = 0; i < row->count; i++) {
        const int line = i / grid->columns;
        const int column = i % grid->columns;
        cell = (Rect){column == 0 ? rect.x : cell.x + cell.w, rect.y + line * line_height,
                      grid->widths[column] + spare, line_height};
        if (!row->terms[i].idle) {
            draw_term(chart, grid, index, &row->terms[i], cell, reach);
        }
    }
    const Point end = {cell.x + cell.w + CELL_PAD, inside_of(chart, grid, cell).y + grid->above};
    formula_draw(chart->frame->canvas, end, terms_type(chart, grid->size), ending);
}

void motion_part_draw(const Chart *chart, Rect rect, double size) {
    const Equations *equations = chart->equations;
    const Grid grid = grid_within(chart, rect.w, size);
    const double spare = clamp((rect.w - grid.width) / grid.columns, 0, 4 * grid.size);
    const double room = rect.h - (equations->row_count - 1) * ROW_GAP;
    const double most = least_line_height(chart, &grid) + (chart->shows_values ? MOST_BAR : UI_PAD);
    const double line_height = fmin(room / count_lines(equations, &grid), most);
    for (int i = 0; i < equations->row_count; i++) {
        const int lines = lines_of(&equations->rows[i], &grid);
        if (i > 0) {
            const Rect gap = rect_cut_top(&rect, ROW_GAP);
            canvas_rule(chart->frame->canvas, rect_left(gap), rect_right(gap),
                        chart->frame->theme->line);
        }
        draw_row(chart, &grid, i, rect_cut_top(&rect, lines * line_height), spare);
    }
}
