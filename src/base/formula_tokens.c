#include "base/formula_tokens.h"

#include "base/formula_symbols.h"
#include "base/text.h"

#include <string.h>

static const struct {
    const char *typed;
    TokenKind kind;
    const char *mark;
    double width;
} commands[] = {
    {"\\frac", TOKEN_FRACTION, NULL, 0},
    {"\\dfrac", TOKEN_FRACTION, NULL, 0},
    {"\\tfrac", TOKEN_SMALL_FRACTION, NULL, 0},
    {"\\sqrt", TOKEN_ROOT, NULL, 0},
    {"√", TOKEN_ROOT, NULL, 0},
    {"\\text", TOKEN_TEXT, NULL, 0},
    {"\\textrm", TOKEN_TEXT, NULL, 0},
    {"\\mbox", TOKEN_TEXT, NULL, 0},
    {"\\operatorname", TOKEN_UPRIGHT, NULL, 0},
    {"\\mathrm", TOKEN_UPRIGHT, NULL, 0},
    {"\\left", TOKEN_LEFT, NULL, 0},
    {"\\right", TOKEN_RIGHT, NULL, 0},
    {"\\dot", TOKEN_ACCENT, "˙", 0},
    {"\\ddot", TOKEN_ACCENT, "¨", 0},
    {"\\hat", TOKEN_ACCENT, "ˆ", 0},
    {"\\bar", TOKEN_ACCENT, "¯", 0},
    {"\\vec", TOKEN_ACCENT, "\u20D7", 0},
    {"\\,", TOKEN_SPACE, NULL, 3.0 / 18},
    {"\\:", TOKEN_SPACE, NULL, 4.0 / 18},
    {"\\;", TOKEN_SPACE, NULL, 5.0 / 18},
    {"\\!", TOKEN_SPACE, NULL, -3.0 / 18},
    {"\\ ", TOKEN_SPACE, NULL, 0.25},
    {"~", TOKEN_SPACE, NULL, 0.25},
    {"\u00A0", TOKEN_SPACE, NULL, 0.25},
    {"\\quad", TOKEN_SPACE, NULL, 1},
    {"\\qquad", TOKEN_SPACE, NULL, 2},
};

// They only choose a size, so a formula means the same without them.
static const char *const size_commands[] = {"\\displaystyle", "\\textstyle", "\\limits", "\\big",
                                            "\\Big",          "\\bigg",      "\\Bigg",   "\\bigl",
                                            "\\bigr",         "\\Bigl",      "\\Bigr"};

// Usual commands that there is no type for.
static const struct {
    const char *typed, *instead;
} substitutes[] = {
    {"\\mathbf", "\\vec{F} for a vector"},
    {"\\boldsymbol", "\\vec{F} for a vector"},
    {"\\bm", "\\vec{F} for a vector"},
    {"\\overrightarrow", "\\vec{F}"},
    {"\\overline", "\\bar{v}"},
    {"\\widehat", "\\hat{x}"},
    {"\\rm", "\\mathrm{kin}"},
    {"\\textbf", "\\text{words}"},
    {"\\textit", "\\text{words}"},
    {"\\mathit", "the letters alone"},
    {"\\mathcal", "the plain letter, or ℒ"},
    {"\\over", "\\frac{a}{b}"},
};

static const char latin_letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

static size_t token_length(const char *tex) {
    if (*tex != '\\') {
        return text_start_length(tex, 1);
    }
    const size_t letters = strspn(tex + 1, latin_letters);
    return 1 + (letters > 0 ? letters : text_start_length(tex + 1, 1));
}

static Token first_token(const char *tex) {
    tex += strspn(tex, " \t");
    const size_t length = token_length(tex);
    Token token = {.kind = *tex == '\\' ? TOKEN_SYMBOL : TOKEN_CHARACTER, .after = tex + length};
    if (length == 0) {
        token.kind = TOKEN_END;
    }
    memcpy(token.text, tex, length < sizeof token.text ? length : sizeof token.text - 1);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (formula_token_is(&token, commands[i].typed)) {
            token.kind = commands[i].kind;
            token.mark = commands[i].mark;
            token.width = commands[i].width;
        }
    }
    return token;
}

static bool only_sets_size(const Token *token) {
    for (int i = 0; i < COUNT_OF(size_commands); i++) {
        if (formula_token_is(token, size_commands[i])) {
            return true;
        }
    }
    return false;
}

Token formula_token(const char *tex) {
    Token token = first_token(tex);
    while (only_sets_size(&token)) {
        token = first_token(token.after);
    }
    return token;
}

bool formula_token_is(const Token *token, const char *text) {
    return strcmp(token->text, text) == 0;
}

enum { SCRIPT_CHARACTERS = 12 };

static const char *plain_form(const Token *token, const char *const forms[SCRIPT_CHARACTERS]) {
    static const char *const plain[SCRIPT_CHARACTERS] = {"0", "1", "2", "3", "4", "5",
                                                         "6", "7", "8", "9", "+", "−"};
    for (int i = 0; i < SCRIPT_CHARACTERS; i++) {
        if (formula_token_is(token, forms[i])) {
            return plain[i];
        }
    }
    return NULL;
}

const char *formula_token_raised(const Token *token) {
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵",
                                         "⁶", "⁷", "⁸", "⁹", "⁺", "⁻"};
    return plain_form(token, raised);
}

const char *formula_token_lowered(const Token *token) {
    static const char *const lowered[] = {"₀", "₁", "₂", "₃", "₄", "₅",
                                          "₆", "₇", "₈", "₉", "₊", "₋"};
    return plain_form(token, lowered);
}

const char *formula_token_combining(const Token *token) {
    if (formula_token_is(token, "\u0307")) {
        return formula_token("\\dot").mark;
    }
    return formula_token_is(token, "\u0308") ? formula_token("\\ddot").mark : NULL;
}

bool formula_token_refuse(const Token *token, Error *error) {
    if (formula_token_is(token, "$")) {
        return error_input(error, "a formula needs no $ inside it; put words in \\text{...}");
    }
    if (formula_token_is(token, "\\\\") || formula_token_is(token, "&")) {
        return error_input(error,
                           "%s is not allowed, since a formula is one line; give each line "
                           "a formula of its own",
                           token->text);
    }
    if (token->kind == TOKEN_CHARACTER) {
        return error_input(error,
                           "'%s' is not a Latin or Greek letter, a digit or a known sign; "
                           "put it in \\text{...}",
                           token->text);
    }
    for (int i = 0; i < COUNT_OF(substitutes); i++) {
        if (formula_token_is(token, substitutes[i].typed)) {
            return error_input(error, "%s is not available; write %s", token->text,
                               substitutes[i].instead);
        }
    }
    Suggestion suggestion = {.typed = token->text + 1};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (commands[i].typed[0] == '\\' && commands[i].kind != TOKEN_SPACE) {
            suggestion_consider(&suggestion, commands[i].typed + 1);
        }
    }
    formula_symbols_suggest(&suggestion);
    if (suggestion.name && strlen(suggestion.typed) > 1) {
        return error_input(error, "unknown command %s; did you mean \\%s?", token->text,
                           suggestion.name);
    }
    return error_input(error,
                       "unknown command %s; a formula may use \\frac, \\sqrt, \\dot, \\ddot, "
                       "\\left, \\right, \\text, Greek letters such as \\theta, functions such "
                       "as \\sin and signs such as \\approx",
                       token->text);
}
