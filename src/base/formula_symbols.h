// The letters, signs and functions that a formula may hold, by command or as typed.
#pragma once

#include "base/suggestion.h"

#include <stdbool.h>
#include <stddef.h>

// Decides the space between neighbours, as in TeX.
typedef enum {
    FORMULA_ORDINARY,
    FORMULA_FUNCTION, // sin, and the large signs for sums and integrals
    FORMULA_BINARY,
    FORMULA_RELATION,
    FORMULA_OPENING,
    FORMULA_CLOSING,
    FORMULA_PUNCTUATION,
} FormulaRole;

typedef struct {
    const char *command; // without its backslash; NULL if it can only be typed
    const char *shown;
    FormulaRole role;
    bool italic;
    const char *typed; // another character that gives it, or NULL
} FormulaSymbol;

// Both give NULL if there is none. Latin letters and digits are not in the table.
const FormulaSymbol *formula_symbol_named(const char *command);
const FormulaSymbol *formula_symbol_typed(const char *character);

void formula_symbols_suggest(Suggestion *suggestion);
