// Reads the names and indices in a formula, for formula_value.c.
#pragma once

#include "base/text.h"
#include "views/formula_value.h"

typedef struct {
    Text text;
    int dots;
} Name;

// Reads along a row.
typedef const FormulaNode *Cursor;

static inline bool node_is(const FormulaNode *node, const char *text) {
    return node && node->kind == FORMULA_SYMBOL && text_same(node->text, text);
}

Cursor node_first(const FormulaNode *node);
Name node_name(const World *world, const FormulaNode *node);

// Whether "j ≠ 3" or "i < j" holds. An index alone always does.
bool condition_holds(const World *world, Cursor at);

typedef double ReadTerm(const World *world, Cursor *at);

// Adds up the term at `at` over the indices that the ∑ `sign` allows.
double indices_sum(const World *world, const FormulaNode *sign, Cursor *at, ReadTerm *read);
