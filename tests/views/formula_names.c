#include "views/formula_names.h"

#include "support/check.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Reads "j", "3" or "10".
static int read_index(const World *world, Cursor *at) {
    const Cursor node = *at;
    if (!node) {
        fail_msg("an index is missing");
        return 0;
    }
    *at = node->next;
    if (node_is(node, "1") && node_is(*at, "0")) {
        *at = (*at)->next;
        return 10;
    }
    if (isdigit((unsigned char)node->text[0])) {
        return (int)strtol(node->text, NULL, 10);
    }
    assert_true(node_is(node, "i") || node_is(node, "j") || node_is(node, "k"));
    return node_is(node, "i") ? world->i : (node_is(node, "j") ? world->j : world->k);
}

Cursor node_first(const FormulaNode *node) {
    return node->kind == FORMULA_ROW ? node->body : node;
}

static bool is_index(const FormulaNode *node) {
    return isdigit((unsigned char)node->text[0]) || node_is(node, "i") || node_is(node, "j") ||
           node_is(node, "k");
}

// "3", or "3,10" for a pair. Any other letter stands for itself.
static Text subscript_of(const World *world, const FormulaNode *lower) {
    Text text = {""};
    for (Cursor at = node_first(lower); at;) {
        if (is_index(at)) {
            text_append(text.s, sizeof text.s, "%s%d", text.s[0] ? "," : "",
                        read_index(world, &at));
        } else {
            text_append(text.s, sizeof text.s, "%s", node_is(at, ",") ? "" : at->text);
            at = at->next;
        }
    }
    return text;
}

bool condition_holds(const World *world, Cursor at) {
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

Name node_name(const World *world, const FormulaNode *node) {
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

double indices_sum(const World *world, const FormulaNode *sign, Cursor *at, ReadTerm *read) {
    const Cursor condition = node_first(sign->lower);
    const Cursor start = *at;
    World inner = *world;
    assert_true(node_is(condition, "i") || node_is(condition, "j"));
    int *index = node_is(condition, "i") ? &inner.i : &inner.j;
    double sum = 0;
    for (*index = 1; *index <= world->links; ++*index) {
        *at = start;
        const double term = read(&inner, at);
        sum += condition_holds(&inner, condition) ? term : 0;
    }
    return sum;
}
