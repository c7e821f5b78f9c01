#include "base/formula_symbols.h"

#include "base/util.h"

#include <string.h>

static const FormulaSymbol symbols[] = {
    {"alpha", "α", FORMULA_ORDINARY, true, NULL},
    {"beta", "β", FORMULA_ORDINARY, true, NULL},
    {"gamma", "γ", FORMULA_ORDINARY, true, NULL},
    {"delta", "δ", FORMULA_ORDINARY, true, NULL},
    {"epsilon", "ϵ", FORMULA_ORDINARY, true, NULL},
    {"varepsilon", "ε", FORMULA_ORDINARY, true, NULL},
    {"zeta", "ζ", FORMULA_ORDINARY, true, NULL},
    {"eta", "η", FORMULA_ORDINARY, true, NULL},
    {"theta", "θ", FORMULA_ORDINARY, true, NULL},
    {"vartheta", "ϑ", FORMULA_ORDINARY, true, NULL},
    {"iota", "ι", FORMULA_ORDINARY, true, NULL},
    {"kappa", "κ", FORMULA_ORDINARY, true, NULL},
    {"lambda", "λ", FORMULA_ORDINARY, true, NULL},
    {"mu", "μ", FORMULA_ORDINARY, true, "\u00B5"},
    {"nu", "ν", FORMULA_ORDINARY, true, NULL},
    {"xi", "ξ", FORMULA_ORDINARY, true, NULL},
    {"omicron", "ο", FORMULA_ORDINARY, true, NULL},
    {"pi", "π", FORMULA_ORDINARY, true, NULL},
    {"rho", "ρ", FORMULA_ORDINARY, true, NULL},
    {"sigma", "σ", FORMULA_ORDINARY, true, NULL},
    {"tau", "τ", FORMULA_ORDINARY, true, NULL},
    {"upsilon", "υ", FORMULA_ORDINARY, true, NULL},
    {"phi", "ϕ", FORMULA_ORDINARY, true, NULL},
    {"varphi", "φ", FORMULA_ORDINARY, true, NULL},
    {"chi", "χ", FORMULA_ORDINARY, true, NULL},
    {"psi", "ψ", FORMULA_ORDINARY, true, NULL},
    {"omega", "ω", FORMULA_ORDINARY, true, NULL},
    {"ell", "ℓ", FORMULA_ORDINARY, true, NULL},
    {"partial", "∂", FORMULA_ORDINARY, true, NULL},
    {"Gamma", "Γ", FORMULA_ORDINARY, false, NULL},
    {"Delta", "Δ", FORMULA_ORDINARY, false, "\u2206"},
    {"Theta", "Θ", FORMULA_ORDINARY, false, NULL},
    {"Lambda", "Λ", FORMULA_ORDINARY, false, NULL},
    {"Xi", "Ξ", FORMULA_ORDINARY, false, NULL},
    {"Pi", "Π", FORMULA_ORDINARY, false, NULL},
    {"Sigma", "Σ", FORMULA_ORDINARY, false, NULL},
    {"Upsilon", "Υ", FORMULA_ORDINARY, false, NULL},
    {"Phi", "Φ", FORMULA_ORDINARY, false, NULL},
    {"Psi", "Ψ", FORMULA_ORDINARY, false, NULL},
    {"Omega", "Ω", FORMULA_ORDINARY, false, "\u2126"},
    {"infty", "∞", FORMULA_ORDINARY, false, NULL},
    {"nabla", "∇", FORMULA_ORDINARY, false, NULL},
    {"degree", "°", FORMULA_ORDINARY, false, NULL},
    {"prime", "′", FORMULA_ORDINARY, false, "'"},
    {"ldots", "…", FORMULA_ORDINARY, false, NULL},
    {"dots", "…", FORMULA_ORDINARY, false, NULL},
    {"cdots", "⋯", FORMULA_ORDINARY, false, NULL},
    {"%", "%", FORMULA_ORDINARY, false, NULL},
    {"vert", "|", FORMULA_ORDINARY, false, NULL},
    {NULL, "ℒ", FORMULA_ORDINARY, false, NULL},
    {NULL, ".", FORMULA_ORDINARY, false, NULL},
    {NULL, "/", FORMULA_ORDINARY, false, NULL},
    {NULL, "½", FORMULA_ORDINARY, false, NULL},
    {"sin", "sin", FORMULA_FUNCTION, false, NULL},
    {"cos", "cos", FORMULA_FUNCTION, false, NULL},
    {"tan", "tan", FORMULA_FUNCTION, false, NULL},
    {"cot", "cot", FORMULA_FUNCTION, false, NULL},
    {"sec", "sec", FORMULA_FUNCTION, false, NULL},
    {"csc", "csc", FORMULA_FUNCTION, false, NULL},
    {"arcsin", "arcsin", FORMULA_FUNCTION, false, NULL},
    {"arccos", "arccos", FORMULA_FUNCTION, false, NULL},
    {"arctan", "arctan", FORMULA_FUNCTION, false, NULL},
    {"sinh", "sinh", FORMULA_FUNCTION, false, NULL},
    {"cosh", "cosh", FORMULA_FUNCTION, false, NULL},
    {"tanh", "tanh", FORMULA_FUNCTION, false, NULL},
    {"exp", "exp", FORMULA_FUNCTION, false, NULL},
    {"ln", "ln", FORMULA_FUNCTION, false, NULL},
    {"log", "log", FORMULA_FUNCTION, false, NULL},
    {"det", "det", FORMULA_FUNCTION, false, NULL},
    {"min", "min", FORMULA_FUNCTION, false, NULL},
    {"max", "max", FORMULA_FUNCTION, false, NULL},
    {"lim", "lim", FORMULA_FUNCTION, false, NULL},
    {"sum", "∑", FORMULA_FUNCTION, false, NULL},
    {"int", "∫", FORMULA_FUNCTION, false, NULL},
    {NULL, "+", FORMULA_BINARY, false, NULL},
    {NULL, "−", FORMULA_BINARY, false, "-"},
    {"pm", "±", FORMULA_BINARY, false, NULL},
    {"mp", "∓", FORMULA_BINARY, false, NULL},
    {"cdot", "⋅", FORMULA_BINARY, false, "·"},
    {"times", "×", FORMULA_BINARY, false, NULL},
    {"div", "÷", FORMULA_BINARY, false, NULL},
    {"ast", "∗", FORMULA_BINARY, false, "*"},
    {"circ", "∘", FORMULA_BINARY, false, NULL},
    {NULL, "=", FORMULA_RELATION, false, NULL},
    {NULL, "<", FORMULA_RELATION, false, NULL},
    {NULL, ">", FORMULA_RELATION, false, NULL},
    {NULL, ":", FORMULA_RELATION, false, NULL},
    {"ne", "≠", FORMULA_RELATION, false, NULL},
    {"neq", "≠", FORMULA_RELATION, false, NULL},
    {"approx", "≈", FORMULA_RELATION, false, NULL},
    {"sim", "∼", FORMULA_RELATION, false, NULL},
    {"simeq", "≃", FORMULA_RELATION, false, NULL},
    {"equiv", "≡", FORMULA_RELATION, false, NULL},
    {"propto", "∝", FORMULA_RELATION, false, NULL},
    {"le", "≤", FORMULA_RELATION, false, NULL},
    {"leq", "≤", FORMULA_RELATION, false, NULL},
    {"ge", "≥", FORMULA_RELATION, false, NULL},
    {"geq", "≥", FORMULA_RELATION, false, NULL},
    {"ll", "≪", FORMULA_RELATION, false, NULL},
    {"gg", "≫", FORMULA_RELATION, false, NULL},
    {"to", "→", FORMULA_RELATION, false, NULL},
    {"rightarrow", "→", FORMULA_RELATION, false, NULL},
    {"Rightarrow", "⇒", FORMULA_RELATION, false, NULL},
    {"implies", "⇒", FORMULA_RELATION, false, NULL},
    {"Longrightarrow", "⇒", FORMULA_RELATION, false, NULL},
    {"Leftrightarrow", "⇔", FORMULA_RELATION, false, NULL},
    {"iff", "⇔", FORMULA_RELATION, false, NULL},
    {"leftarrow", "←", FORMULA_RELATION, false, NULL},
    {"leftrightarrow", "↔", FORMULA_RELATION, false, NULL},
    {"lt", "<", FORMULA_RELATION, false, NULL},
    {"gt", ">", FORMULA_RELATION, false, NULL},
    {"parallel", "∥", FORMULA_RELATION, false, NULL},
    {"perp", "⊥", FORMULA_RELATION, false, NULL},
    {NULL, "(", FORMULA_OPENING, false, NULL},
    {NULL, "[", FORMULA_OPENING, false, NULL},
    {"{", "{", FORMULA_OPENING, false, NULL},
    {"lvert", "|", FORMULA_OPENING, false, NULL},
    {"langle", "⟨", FORMULA_OPENING, false, NULL},
    {NULL, ")", FORMULA_CLOSING, false, NULL},
    {NULL, "]", FORMULA_CLOSING, false, NULL},
    {"}", "}", FORMULA_CLOSING, false, NULL},
    {"rvert", "|", FORMULA_CLOSING, false, NULL},
    {"rangle", "⟩", FORMULA_CLOSING, false, NULL},
    {NULL, "!", FORMULA_CLOSING, false, NULL},
    {NULL, "?", FORMULA_CLOSING, false, NULL},
    {NULL, ",", FORMULA_PUNCTUATION, false, NULL},
    {NULL, ";", FORMULA_PUNCTUATION, false, NULL},
};

static bool is(const char *known, const char *text) {
    return known && strcmp(known, text) == 0;
}

const FormulaSymbol *formula_symbol_named(const char *command) {
    for (int i = 0; i < COUNT_OF(symbols); i++) {
        if (is(symbols[i].command, command)) {
            return &symbols[i];
        }
    }
    return NULL;
}

const FormulaSymbol *formula_symbol_typed(const char *character) {
    for (int i = 0; i < COUNT_OF(symbols); i++) {
        if (is(symbols[i].shown, character) || is(symbols[i].typed, character)) {
            return &symbols[i];
        }
    }
    return NULL;
}

void formula_symbols_suggest(Suggestion *suggestion) {
    for (int i = 0; i < COUNT_OF(symbols); i++) {
        if (symbols[i].command) {
            suggestion_consider(suggestion, symbols[i].command);
        }
    }
}
