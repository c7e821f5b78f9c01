#include "views/formula_value.h"

#include "support/check.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Energies are quadratic in the rates, so a wide difference in a rate is exact.
static const double rate_step = 1e-2;
static const double small_step = 1e-5;

typedef struct {
    Text text;
    int dots;
} Name;

// Reads along a row.
typedef const FormulaNode *Cursor;

static bool is(const FormulaNode *node, const char *text) {
    return node && node->kind == FORMULA_SYMBOL && text_same(node->text, text);
}

// A bracket may carry a power.
static bool is_closing(const FormulaNode *node) {
    return is(node, ")") || (node && node->kind == FORMULA_SCRIPTS && is(node->body, ")"));
}

static Formula parsed(const char *tex) {
    Formula formula;
    Error error = {0};
    if (!formula_parse(tex, &formula, &error)) {
        fail_msg("%s: %s", tex, error.message);
    }
    return formula;
}

static int symbol_index(const World *world, const char *name) {
    int i = 0;
    while (i < world->symbol_count && strcmp(world->symbols[i].name, name) != 0) {
        i++;
    }
    return i;
}

Symbol *world_symbol(World *world, const char *name) {
    const int i = symbol_index(world, name);
    if (i == world->symbol_count) {
        assert_true(++world->symbol_count <= WORLD_SYMBOLS);
        text_append(world->symbols[i].name, sizeof world->symbols[i].name, "%s", name);
    }
    return &world->symbols[i];
}

void world_define(World *world, const char *tex) {
    assert_true(world->line_count < WORLD_LINES);
    world->lines[world->line_count++] = parsed(tex);
}

void world_destroy(World *world) {
    for (int i = 0; i < world->line_count; i++) {
        formula_destroy(&world->lines[i]);
    }
}

// Reads "j", "3" or "10".
static int read_index(const World *world, Cursor *at) {
    const Cursor node = *at;
    *at = node->next;
    if (is(node, "1") && is(*at, "0")) {
        *at = (*at)->next;
        return 10;
    }
    if (isdigit((unsigned char)node->text[0])) {
        return (int)strtol(node->text, NULL, 10);
    }
    assert_true(is(node, "i") || is(node, "j") || is(node, "k"));
    return is(node, "i") ? world->i : (is(node, "j") ? world->j : world->k);
}

static Cursor first_of(const FormulaNode *node) {
    return node->kind == FORMULA_ROW ? node->body : node;
}

static bool is_index(const FormulaNode *node) {
    return isdigit((unsigned char)node->text[0]) || is(node, "i") || is(node, "j") || is(node, "k");
}

// "3", or "3,10" for a pair. Any other letter stands for itself.
static Text subscript_of(const World *world, const FormulaNode *lower) {
    Text text = {""};
    for (Cursor at = first_of(lower); at;) {
        if (is_index(at)) {
            text_append(text.s, sizeof text.s, "%s%d", text.s[0] ? "," : "",
                        read_index(world, &at));
        } else {
            text_append(text.s, sizeof text.s, "%s", is(at, ",") ? "" : at->text);
            at = at->next;
        }
    }
    return text;
}

// Whether "j ≠ 3" or "i < j" holds. An index alone always does.
static bool holds(const World *world, Cursor at) {
    const int left = read_index(world, &at);
    if (!at) {
        return true;
    }
    const Cursor relation = at;
    at = at->next;
    const int right = read_index(world, &at);
    assert_null(at);
    const double gap = (double)left - right;
    const char *const relations = gap == 0 ? "≤≥" : (gap < 0 ? "≠<≤" : "≠>≥");
    return strstr(relations, relation->text) != NULL;
}

static Name name_of(const World *world, const FormulaNode *node) {
    Name name = {.dots = 0};
    Text index = {""};
    if (node->kind == FORMULA_SCRIPTS) {
        if (node->lower) {
            index = subscript_of(world, node->lower);
        }
        node = node->body;
    }
    if (node->kind == FORMULA_ACCENT) {
        assert_true(text_same(node->text, "˙") || text_same(node->text, "¨"));
        name.dots = text_same(node->text, "˙") ? 1 : 2;
        node = node->body;
    }
    name.text = text_format("%s%s", node->text, index.s);
    return name;
}

// The right side of the line that defines it, or NULL.
static Cursor definition_of(const World *world, const char *name) {
    for (int i = 0; i < world->line_count; i++) {
        for (Cursor node = world->lines[i].root->body; node; node = node->next) {
            if (is(node->next, "=") && strcmp(name_of(world, node).text.s, name) == 0) {
                return node->next->next;
            }
        }
    }
    return NULL;
}

// A symbol that is to be varied, which may go by another name, as θ does by q.
static double *varied(World *world, const FormulaNode *node) {
    const Name name = name_of(world, node);
    const Cursor alias = definition_of(world, name.text.s);
    const int i = symbol_index(world, alias ? name_of(world, alias).text.s : name.text.s);
    assert_true(i < world->symbol_count);
    return &world->symbols[i].values[name.dots];
}

static World later(const World *world, double dt) {
    World moved = *world;
    for (int i = 0; i < moved.symbol_count; i++) {
        double *values = moved.symbols[i].values;
        values[0] += dt * values[1];
        values[1] += dt * values[2];
    }
    return moved;
}

// NOLINTBEGIN(misc-no-recursion): formulas nest
static double read_sum(const World *world, Cursor *at);
static double read_factor(const World *world, Cursor *at);
static double read_product(const World *world, Cursor *at);

static double value_of(const World *world, const FormulaNode *node) {
    Cursor at = node->kind == FORMULA_ROW ? node->body : node;
    return node->kind == FORMULA_ROW ? read_sum(world, &at) : read_factor(world, &at);
}

static double read_fraction(const World *world, const FormulaNode *node, Cursor *at) {
    const Cursor upper = node->upper->body;
    const Cursor lower = node->lower->body;
    if (is(upper, "d")) {
        assert_true(!upper->next && is(lower, "d") && is(lower->next, "t"));
        const World after = later(world, small_step);
        const World before = later(world, -small_step);
        Cursor again = *at;
        return (read_factor(&after, at) - read_factor(&before, &again)) / (2 * small_step);
    }
    if (is(upper, "∂")) {
        assert_true(is(lower, "∂"));
        const double step = name_of(world, lower->next).dots > 0 ? rate_step : small_step;
        World more = *world;
        World less = *world;
        *varied(&more, lower->next) += step;
        *varied(&less, lower->next) -= step;
        return (value_of(&more, upper->next) - value_of(&less, upper->next)) / (2 * step);
    }
    return value_of(world, node->upper) / value_of(world, node->lower);
}

static double read_named(const World *world, const FormulaNode *node) {
    const Name name = name_of(world, node);
    const int i = symbol_index(world, name.text.s);
    if (i < world->symbol_count) {
        return world->symbols[i].values[name.dots];
    }
    Cursor definition = definition_of(world, name.text.s);
    if (!definition || name.dots > 0) {
        fail_msg("nothing displayed says what '%s' is", name.text.s);
    }
    return read_sum(world, &definition);
}

// A ∑ takes the rest of its product.
static double read_summed(const World *world, const FormulaNode *sign, Cursor *at) {
    const Cursor condition = first_of(sign->lower);
    const Cursor start = *at;
    World inner = *world;
    assert_true(is(condition, "i") || is(condition, "j"));
    int *index = is(condition, "i") ? &inner.i : &inner.j;
    double sum = 0;
    for (*index = 1; *index <= world->links; ++*index) {
        *at = start;
        const double term = read_product(&inner, at);
        sum += holds(&inner, condition) ? term : 0;
    }
    return sum;
}

static double read_factor(const World *world, Cursor *at) {
    const Cursor node = *at;
    if (!node) {
        fail_msg("a formula ends too soon");
        return NAN;
    }
    *at = node->next;
    if (is(node, "(")) {
        const double inside = read_sum(world, at);
        const Cursor closing = *at;
        assert_true(is_closing(closing));
        *at = closing ? closing->next : NULL;
        return closing && closing->upper ? pow(inside, value_of(world, closing->upper)) : inside;
    }
    if (is(node, "sin") || is(node, "cos")) {
        return is(node, "sin") ? sin(read_factor(world, at)) : cos(read_factor(world, at));
    }
    if (node->kind == FORMULA_SCRIPTS && is(node->body, "∑")) {
        return read_summed(world, node, at);
    }
    if (node->kind == FORMULA_FRACTION) {
        return read_fraction(world, node, at);
    }
    if (isdigit((unsigned char)node->text[0])) {
        return node->text[0] - '0';
    }
    const bool raised = node->kind == FORMULA_SCRIPTS && node->upper;
    return pow(read_named(world, node), raised ? value_of(world, node->upper) : 1);
}

static bool ends_sum(Cursor at) {
    return !at || is_closing(at) || is(at, "=") || is(at, ",");
}

static double read_product(const World *world, Cursor *at) {
    double product = 1;
    do {
        product *= read_factor(world, at);
    } while (!ends_sum(*at) && !is(*at, "−") && !is(*at, "+"));
    return product;
}

static double read_sum(const World *world, Cursor *at) {
    double sum = 0;
    while (*at && !ends_sum(*at)) {
        const double sign = is(*at, "−") ? -1 : 1;
        if (is(*at, "−") || is(*at, "+")) {
            *at = (*at)->next;
        }
        sum += sign * read_product(world, at);
    }
    return sum;
}
// NOLINTEND(misc-no-recursion)

// NaN where the condition after its comma does not hold.
static double entry_value(const World *world, Cursor at) {
    while (is(at->next, "=")) {
        at = at->next->next;
    }
    const double value = read_sum(world, &at);
    return !is(at, ",") || holds(world, at->next->next) ? value : NAN;
}

void world_tabulate(World *world, const char *tex) {
    Formula formula = parsed(tex);
    World known = *world;
    for (int pair = 0; pair < known.links * known.links; pair++) {
        known.i = pair / known.links + 1;
        known.j = pair % known.links + 1;
        const double value = entry_value(&known, formula.root->body);
        for (Cursor name = formula.root->body; !isnan(value) && is(name->next, "=");
             name = name->next->next) {
            world_symbol(world, name_of(&known, name).text.s)->values[0] = value;
        }
    }
    formula_destroy(&formula);
}

double formula_value(const World *world, const char *tex) {
    Formula formula = parsed(tex);
    Cursor at = formula.root->body;
    double value = read_sum(world, &at);
    if (is(at, "=")) {
        at = at->next;
        value -= read_sum(world, &at);
    }
    assert_null(at);
    formula_destroy(&formula);
    return value;
}
