// Reads a formula, written in the subset of TeX that docs/equations.md lists, into a tree.
#pragma once

#include "base/error.h"
#include "base/formula_symbols.h"

enum { FORMULA_LONGEST = 400 }; // characters
enum { FORMULA_DEEPEST = 10 };  // parts within parts

typedef enum {
    FORMULA_ROW,      // `body` is its first item, and each item names the `next`
    FORMULA_SYMBOL,   // a letter, a digit, a sign or the name of a function
    FORMULA_TEXT,     // upright words
    FORMULA_SPACE,    // of `width`
    FORMULA_SCRIPTS,  // `body`, with either or both of `upper` and `lower`
    FORMULA_ACCENT,   // the mark in `text` over `body`
    FORMULA_FRACTION, // `upper` over `lower`
    FORMULA_ROOT,     // of `body`
    FORMULA_FENCED,   // `body` between brackets that grow with it
} FormulaKind;

typedef struct FormulaNode {
    FormulaKind kind;
    FormulaRole role;
    bool italic;      // a symbol
    bool small;       // a fraction from \tfrac
    char open, close; // brackets, or '.' for none
    double width;     // ems
    char *text;       // UTF-8
    struct FormulaNode *body, *upper, *lower, *next;
    struct FormulaNode *older; // chains all the nodes of a formula, to free them
} FormulaNode;

typedef struct {
    const FormulaNode *root; // a row
    FormulaNode *newest;
} Formula;

// The error gives the cause and what is allowed; the caller adds the place. After an error there
// is nothing to destroy.
bool formula_parse(const char *tex, Formula *formula, Error *error);
void formula_destroy(Formula *formula);

bool formula_check(const char *tex, Error *error);
