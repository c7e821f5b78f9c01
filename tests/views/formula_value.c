#include "views/formula_value.h"

#include "support/check.h"
#include "views/formula_names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Energies are quadratic in the rates, so a wide difference in a rate is exact.
static const double rate_step = 1e-2;
static const double small_step = 1e-5;

// A bracket may carry a power.
static bool is_closing(const FormulaNode *node) {
    return node_is(node, ")") ||
           (node && node->kind == FORMULA_SCRIPTS && node_is(node->body, ")"));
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

// The right side of the line that defines it, or NULL.
static Cursor definition_of(const World *world, const char *name) {
    for (int i = 0; i < world->line_count; i++) {
        for (Cursor node = world->lines[i].root->body; node; node = node->next) {
            if (node_is(node->next, "=") && strcmp(node_name(world, node).text.s, name) == 0) {
                return node->next->next;
            }
        }
    }
    return NULL;
}

// A symbol that is to be varied, which may go by another name, as θ does by q.
static double *varied(World *world, const FormulaNode *node) {
    const Name name = node_name(world, node);
    const Cursor alias = definition_of(world, name.text.s);
    const int i = symbol_index(world, alias ? node_name(world, alias).text.s : name.text.s);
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
    if (node_is(upper, "d")) {
        assert_true(!upper->next && node_is(lower, "d") && node_is(lower->next, "t"));
        const World after = later(world, small_step);
        const World before = later(world, -small_step);
        Cursor again = *at;
        return (read_factor(&after, at) - read_factor(&before, &again)) / (2 * small_step);
    }
    if (node_is(upper, "∂")) {
        assert_true(node_is(lower, "∂"));
        const double step = node_name(world, lower->next).dots > 0 ? rate_step : small_step;
        World more = *world;
        World less = *world;
        *varied(&more, lower->next) += step;
        *varied(&less, lower->next) -= step;
        return (value_of(&more, upper->next) - value_of(&less, upper->next)) / (2 * step);
    }
    return value_of(world, node->upper) / value_of(world, node->lower);
}

static double read_named(const World *world, const FormulaNode *node) {
    const Name name = node_name(world, node);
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

static double read_factor(const World *world, Cursor *at) {
    const Cursor node = *at;
    if (!node) {
        fail_msg("a formula ends too soon");
        return NAN;
    }
    *at = node->next;
    if (node_is(node, "(")) {
        const double inside = read_sum(world, at);
        const Cursor closing = *at;
        assert_true(is_closing(closing));
        *at = closing ? closing->next : NULL;
        return closing && closing->upper ? pow(inside, value_of(world, closing->upper)) : inside;
    }
    if (node_is(node, "sin") || node_is(node, "cos")) {
        return node_is(node, "sin") ? sin(read_factor(world, at)) : cos(read_factor(world, at));
    }
    if (node->kind == FORMULA_SCRIPTS && node_is(node->body, "∑")) {
        return indices_sum(world, node, at, read_product);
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
    return !at || is_closing(at) || node_is(at, "=") || node_is(at, ",");
}

static double read_product(const World *world, Cursor *at) {
    double product = 1;
    do {
        product *= read_factor(world, at);
    } while (!ends_sum(*at) && !node_is(*at, "−") && !node_is(*at, "+"));
    return product;
}

static double read_sum(const World *world, Cursor *at) {
    double sum = 0;
    while (*at && !ends_sum(*at)) {
        const double sign = node_is(*at, "−") ? -1 : 1;
        if (node_is(*at, "−") || node_is(*at, "+")) {
            *at = (*at)->next;
        }
        sum += sign * read_product(world, at);
    }
    return sum;
}
// NOLINTEND(misc-no-recursion)

// NaN where the condition after its comma does not hold.
static double entry_value(const World *world, Cursor at) {
    while (node_is(at->next, "=")) {
        at = at->next->next;
    }
    const double value = read_sum(world, &at);
    return !node_is(at, ",") || condition_holds(world, at->next->next) ? value : NAN;
}

void world_tabulate(World *world, const char *tex) {
    Formula formula = parsed(tex);
    World known = *world;
    for (int pair = 0; pair < known.links * known.links; pair++) {
        known.i = pair / known.links + 1;
        known.j = pair % known.links + 1;
        const double value = entry_value(&known, formula.root->body);
        for (Cursor name = formula.root->body; !isnan(value) && node_is(name->next, "=");
             name = name->next->next) {
            world_symbol(world, node_name(&known, name).text.s)->values[0] = value;
        }
    }
    formula_destroy(&formula);
}

double formula_value(const World *world, const char *tex) {
    Formula formula = parsed(tex);
    Cursor at = formula.root->body;
    double value = read_sum(world, &at);
    if (node_is(at, "=")) {
        at = at->next;
        value -= read_sum(world, &at);
    }
    assert_null(at);
    formula_destroy(&formula);
    return value;
}
