#include "gfx/formula_layout.h"

#include "base/formula.h"
#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// TeX's four styles. All lengths below are in ems of the style's own size.
typedef enum { LEVEL_DISPLAY, LEVEL_TEXT, LEVEL_SCRIPT, LEVEL_SECOND_SCRIPT } Level;
static const double sizes[] = {1, 1, 0.7, 0.55};

static const double thin_space = 3.0 / 18;
static const double medium_space = 4.0 / 18;
static const double thick_space = 5.0 / 18;
static const double letter_space = 0.025; // the italic is made for words, and is tight for symbols
static const double dot_growth = 1.3;     // so that a class can tell one dot from two

typedef struct {
    Fonts *fonts;
    FormulaMarks *marks;
    FormulaLayout *layout;
    const FormulaNode *root;
} Setter;

static Level script_level(Level level) {
    return level < LEVEL_SCRIPT ? LEVEL_SCRIPT : LEVEL_SECOND_SCRIPT;
}

static bool is_symbol(const FormulaNode *node, const char *text) {
    return node && node->kind == FORMULA_SYMBOL && strcmp(node->text, text) == 0;
}

static bool is_digit(const FormulaNode *node) {
    return node && node->kind == FORMULA_SYMBOL && isdigit((unsigned char)node->text[0]);
}

static bool is_large(const FormulaNode *node) {
    return is_symbol(node, "∑") || is_symbol(node, "∫");
}

// `before` is NULL at the start of a row.
static FormulaRole role_of(const FormulaNode *node, const FormulaNode *before, FormulaRole last) {
    const bool has_operand = before && (last == FORMULA_ORDINARY || last == FORMULA_CLOSING);
    const bool sign = node->role == FORMULA_BINARY && !has_operand;
    const bool decimal_comma = is_symbol(node, ",") && is_digit(before) && is_digit(node->next);
    return sign || decimal_comma ? FORMULA_ORDINARY : node->role;
}

static double space_between(FormulaRole left, FormulaRole right, Level level) {
    const bool function_left =
        left == FORMULA_FUNCTION && (right == FORMULA_ORDINARY || right == FORMULA_FUNCTION);
    const bool function_right =
        right == FORMULA_FUNCTION && (left == FORMULA_ORDINARY || left == FORMULA_CLOSING);
    if (function_left || function_right) {
        return thin_space;
    }
    if (level >= LEVEL_SCRIPT || left == FORMULA_OPENING || right == FORMULA_CLOSING) {
        return 0;
    }
    if (left == FORMULA_RELATION || right == FORMULA_RELATION) {
        return left == right ? 0 : thick_space;
    }
    if (left == FORMULA_BINARY || right == FORMULA_BINARY) {
        return medium_space;
    }
    return left == FORMULA_PUNCTUATION ? thin_space : 0;
}

// Adds an item of the outermost row, which has been placed at `x`.
static void add_to_pieces(FormulaLayout *layout, FormulaBox item, double x, bool may_break) {
    if (may_break || layout->piece_count == 0) {
        layout->pieces = memory_reserve(layout->pieces, &layout->piece_capacity,
                                        layout->piece_count + 1, sizeof(FormulaPiece));
        layout->pieces[layout->piece_count++] = (FormulaPiece){{.first = item.first}, x};
    }
    FormulaPiece *piece = &layout->pieces[layout->piece_count - 1];
    piece->box.end = item.end;
    piece->box.width = fmax(piece->box.width, x + item.width + item.overhang - piece->x);
    piece->box.ascent = fmax(piece->box.ascent, item.ascent);
    piece->box.descent = fmax(piece->box.descent, item.descent);
}

static FormulaBox set_symbol(const Setter *setter, const FormulaNode *node, Level level) {
    const double size = sizes[level] * (is_large(node) && level == LEVEL_DISPLAY ? 1.3 : 1);
    FormulaBox glyphs =
        formula_marks_glyphs(setter->marks, setter->fonts, node->text, node->italic, size);
    if (!is_large(node)) {
        glyphs.width += node->italic ? letter_space * size : 0;
        return glyphs;
    }
    FormulaBox box = {.first = glyphs.first, .top_x = glyphs.top_x};
    const double drop = (glyphs.ascent - glyphs.descent) / 2 - FORMULA_AXIS * sizes[level];
    formula_marks_place(setter->marks, &box, glyphs, (Point){0, drop});
    box.overhang = is_symbol(node, "∫") ? 0.25 * size : 0;
    return box;
}

// The font's own bracket while that is tall enough, and a drawn one beyond.
static void add_bracket(const Setter *setter, FormulaBox *box, char bracket, FormulaBox body,
                        double size) {
    const double axis = FORMULA_AXIS * size;
    const double height = 2 * fmax(body.ascent - axis, body.descent + axis);
    const char text[] = {bracket, '\0'};
    if (bracket == '.') {
        return;
    }
    const bool tall = height > 1.02 * size;
    const FormulaBox mark =
        tall ? formula_marks_bracket(setter->marks, bracket, height, size)
             : formula_marks_glyphs(setter->marks, setter->fonts, text, false, size);
    formula_marks_place(setter->marks, box, mark, (Point){box->width, tall ? -axis : 0});
}

// NOLINTBEGIN(misc-no-recursion): the parser bounds the depth of the tree
static FormulaBox set_node(const Setter *setter, const FormulaNode *node, Level level);

static FormulaBox set_row(const Setter *setter, const FormulaNode *row, Level level) {
    FormulaBox box = formula_marks_open(setter->marks);
    const FormulaNode *before = NULL;
    FormulaRole last = FORMULA_ORDINARY;
    double x = 0;
    int open_brackets = 0;
    bool after_gap = false;
    for (const FormulaNode *node = row->body; node; node = node->next) {
        if (node->kind == FORMULA_SPACE) {
            x = fmax(0, x + node->width * sizes[level]);
            box.width = fmax(box.width, x);
            after_gap = node->width >= 1;
            continue;
        }
        const FormulaRole role = role_of(node, before, last);
        x += before ? space_between(last, role, level) * sizes[level] : 0;
        const FormulaBox item = set_node(setter, node, level);
        if (node == row->body && !node->next && row != setter->root) {
            return item;
        }
        formula_marks_place(setter->marks, &box, item, (Point){x, 0});
        if (row == setter->root) {
            const bool joins = role == FORMULA_BINARY || role == FORMULA_RELATION;
            add_to_pieces(setter->layout, item, x, after_gap || (joins && open_brackets <= 0));
        }
        x += item.width + item.overhang;
        box.width = fmax(box.width, x);
        open_brackets += (role == FORMULA_OPENING) - (role == FORMULA_CLOSING);
        before = node;
        last = role;
        after_gap = false;
    }
    box.top_x = box.width / 2;
    return box;
}

static FormulaBox set_optional(const Setter *setter, const FormulaNode *node, Level level) {
    FormulaBox box = node ? set_node(setter, node, level) : formula_marks_open(setter->marks);
    box.width += box.overhang;
    return box;
}

// Over and under a sum.
static FormulaBox set_limits(const Setter *setter, const FormulaNode *node) {
    const double gap = 0.14;
    FormulaBox box = formula_marks_open(setter->marks);
    const FormulaBox body = set_node(setter, node->body, LEVEL_DISPLAY);
    const FormulaBox lower = set_optional(setter, node->lower, LEVEL_SCRIPT);
    const FormulaBox upper = set_optional(setter, node->upper, LEVEL_SCRIPT);
    const double width = fmax(body.width, fmax(lower.width, upper.width));
    formula_marks_place(setter->marks, &box, body, (Point){(width - body.width) / 2, 0});
    formula_marks_place(setter->marks, &box, lower,
                        (Point){(width - lower.width) / 2, body.descent + gap + lower.ascent});
    formula_marks_place(setter->marks, &box, upper,
                        (Point){(width - upper.width) / 2, -body.ascent - gap - upper.descent});
    return box;
}

static FormulaBox set_scripts(const Setter *setter, const FormulaNode *node, Level level) {
    if (level == LEVEL_DISPLAY && (is_symbol(node->body, "∑") || is_symbol(node->body, "lim"))) {
        return set_limits(setter, node);
    }
    const double size = sizes[level];
    FormulaBox box = formula_marks_open(setter->marks);
    const FormulaBox body = set_node(setter, node->body, level);
    const FormulaBox lower = set_optional(setter, node->lower, script_level(level));
    formula_marks_place(setter->marks, &box, body, (Point){0, 0});
    if (is_symbol(node->upper, "∘")) { // TeX's way to write degrees
        const FormulaBox ring =
            formula_marks_glyphs(setter->marks, setter->fonts, "°", false, size);
        formula_marks_place(setter->marks, &box, ring, (Point){body.width + body.overhang, 0});
        formula_marks_place(setter->marks, &box, lower, (Point){body.width, 0.2 * size});
        return box;
    }
    const FormulaBox upper = set_optional(setter, node->upper, script_level(level));
    // A letter's scripts keep their height, with or without dots; those of a tall part follow it.
    const bool letter = node->body->kind == FORMULA_ACCENT ||
                        (node->body->kind == FORMULA_SYMBOL && !is_large(node->body));
    double rise = fmax(0.4 * size, upper.descent + 0.12 * size);
    double drop = fmax((node->upper ? 0.25 : 0.19) * size, lower.ascent - 0.36 * size);
    if (!letter) {
        rise = fmax(rise, body.ascent - 0.3 * size);
        drop = fmax(drop, body.descent + 0.03 * size);
    }
    if (node->lower && node->upper) {
        drop = fmax(drop, 0.16 * size + lower.ascent + upper.descent - rise);
    }
    if (node->lower) {
        formula_marks_place(setter->marks, &box, lower, (Point){body.width, drop});
    }
    if (node->upper) {
        formula_marks_place(setter->marks, &box, upper, (Point){body.width + body.overhang, -rise});
    }
    box.top_x = body.top_x;
    box.width += 0.05 * size;
    return box;
}

static FormulaBox set_accent(const Setter *setter, const FormulaNode *node, Level level) {
    const double size = sizes[level];
    FormulaBox box = set_node(setter, node->body, level);
    const bool dots = strcmp(node->text, "˙") == 0 || strcmp(node->text, "¨") == 0;
    FormulaBox mark = formula_marks_glyphs(setter->marks, setter->fonts, node->text, false,
                                           dots ? dot_growth * size : size);
    mark.width = 0;
    formula_marks_place(setter->marks, &box, mark,
                        (Point){box.top_x - mark.top_x, -box.ascent - 0.09 * size - mark.descent});
    return box;
}

static FormulaBox set_fraction(const Setter *setter, const FormulaNode *node, Level level) {
    const bool full = level == LEVEL_DISPLAY && !node->small;
    const Level inner = full ? LEVEL_TEXT : script_level(level);
    const double size = sizes[level];
    const double axis = FORMULA_AXIS * size;
    const double gap = (full ? 0.17 : 0.11) * size;
    const double margin = 0.1 * size;
    FormulaBox box = formula_marks_open(setter->marks);
    const FormulaBox upper = set_optional(setter, node->upper, inner);
    const FormulaBox lower = set_optional(setter, node->lower, inner);
    const double length = fmax(upper.width, lower.width) + margin;
    const double middle = margin + length / 2;
    const double rise = fmax((full ? 0.62 : 0.39) * size, axis + gap + upper.descent);
    const double drop = fmax((full ? 0.66 : 0.35) * size, lower.ascent + gap - axis);
    formula_marks_place(setter->marks, &box, upper, (Point){middle - upper.width / 2, -rise});
    formula_marks_place(setter->marks, &box, lower, (Point){middle - lower.width / 2, drop});
    formula_marks_place(setter->marks, &box, formula_marks_rule(setter->marks, length, size),
                        (Point){margin, -axis});
    box.width += margin;
    box.top_x = middle;
    return box;
}

static FormulaBox set_root(const Setter *setter, const FormulaNode *node, Level level) {
    FormulaBox box = formula_marks_open(setter->marks);
    const FormulaBox body = set_node(setter, node->body, level);
    double indent = 0;
    const FormulaBox sign = formula_marks_root(setter->marks, body, sizes[level], &indent);
    formula_marks_place(setter->marks, &box, sign, (Point){0, 0});
    formula_marks_place(setter->marks, &box, body, (Point){indent, 0});
    box.top_x = box.width / 2;
    return box;
}

static FormulaBox set_fenced(const Setter *setter, const FormulaNode *node, Level level) {
    FormulaBox box = formula_marks_open(setter->marks);
    const FormulaBox body = set_optional(setter, node->body, level);
    add_bracket(setter, &box, node->open, body, sizes[level]);
    formula_marks_place(setter->marks, &box, body, (Point){box.width, 0});
    add_bracket(setter, &box, node->close, body, sizes[level]);
    box.top_x = box.width / 2;
    return box;
}

static FormulaBox set_node(const Setter *setter, const FormulaNode *node, Level level) {
    switch (node->kind) {
    case FORMULA_ROW:
        return set_row(setter, node, level);
    case FORMULA_SYMBOL:
        return set_symbol(setter, node, level);
    case FORMULA_TEXT:
        return formula_marks_glyphs(setter->marks, setter->fonts, node->text, false, sizes[level]);
    case FORMULA_SCRIPTS:
        return set_scripts(setter, node, level);
    case FORMULA_ACCENT:
        return set_accent(setter, node, level);
    case FORMULA_FRACTION:
        return set_fraction(setter, node, level);
    case FORMULA_ROOT:
        return set_root(setter, node, level);
    case FORMULA_FENCED:
        return set_fenced(setter, node, level);
    case FORMULA_SPACE:
        break;
    }
    return formula_marks_open(setter->marks);
}
// NOLINTEND(misc-no-recursion)

FormulaLayout formula_layout_create(Fonts *fonts, const char *tex) {
    FormulaLayout layout = {0};
    Formula formula;
    Error error = {0};
    if (formula_parse(tex, &formula, &error)) {
        set_row(&(Setter){fonts, &layout.marks, &layout, formula.root}, formula.root,
                LEVEL_DISPLAY);
        formula_destroy(&formula);
    } else {
        add_to_pieces(&layout, formula_marks_glyphs(&layout.marks, fonts, tex, false, 1), 0, true);
    }
    return layout;
}

void formula_layout_destroy(FormulaLayout *layout) {
    formula_marks_destroy(&layout->marks);
    free(layout->pieces);
    *layout = (FormulaLayout){0};
}
