#include "base/formula.h"

#include "base/formula_tokens.h"
#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Each function that reads a part returns NULL after an error.
typedef struct {
    Token token; // the next to be read
    int depth;
    bool upright; // within \mathrm
    Formula *formula;
    Error *error;
} Parser;

static Token take(Parser *parser) {
    const Token token = parser->token;
    parser->token = formula_token(token.after);
    return token;
}

static bool next_is(const Parser *parser, const char *text) {
    return formula_token_is(&parser->token, text);
}

static bool at_row_end(const Parser *parser) {
    return parser->token.kind == TOKEN_END || parser->token.kind == TOKEN_RIGHT ||
           next_is(parser, "}");
}

static FormulaNode *add_node(Parser *parser, FormulaKind kind, const char *text) {
    const size_t bytes = strlen(text) + 1;
    FormulaNode *node = memory_zeroed(1, sizeof *node);
    *node = (FormulaNode){
        .kind = kind, .text = memory_zeroed(bytes, 1), .older = parser->formula->newest};
    memcpy(node->text, text, bytes);
    parser->formula->newest = node;
    return node;
}

static FormulaNode *read_symbol(Parser *parser, const Token *token) {
    const unsigned char first = (unsigned char)token->text[0];
    const FormulaSymbol plain = {.shown = token->text, .italic = !isdigit(first)};
    const FormulaSymbol *symbol = &plain;
    if (token->kind == TOKEN_SYMBOL) {
        symbol = formula_symbol_named(token->text + 1);
    } else if (first >= 0x80 || !isalnum(first)) {
        symbol = formula_symbol_typed(token->text);
    }
    if (!symbol) {
        formula_token_refuse(token, parser->error);
        return NULL;
    }
    FormulaNode *node = add_node(parser, FORMULA_SYMBOL, symbol->shown);
    node->italic = symbol->italic && !parser->upright;
    node->role = symbol->role;
    return node;
}

static FormulaNode *read_text(Parser *parser) {
    if (!next_is(parser, "{")) {
        error_input(parser->error, "\\text needs its words in braces, as in \\text{heat}");
        return NULL;
    }
    char words[FORMULA_LONGEST * TEXT_CHARACTER_BYTES + 1];
    size_t length = 0;
    const char *at = parser->token.after;
    for (; *at != '}'; at++) {
        if (*at == '\\' && at[1] != '\0' && strchr("{}%&#$_ ", at[1])) {
            at++;
        } else if (*at == '\0' || *at == '\\' || *at == '{') {
            error_input(parser->error, "\\text{ must be closed by } before any command or other {");
            return NULL;
        }
        words[length++] = *at;
    }
    words[length] = '\0';
    parser->token = formula_token(at + 1);
    return add_node(parser, FORMULA_TEXT, words);
}

static bool read_bracket(Parser *parser, const char *command, char *bracket) {
    static const char *const brackets[] = {"(", ")", "[", "]", "\\{", "\\}", "|", "."};
    for (int i = 0; i < COUNT_OF(brackets); i++) {
        if (next_is(parser, brackets[i])) {
            *bracket = brackets[i][strlen(brackets[i]) - 1];
            take(parser);
            return true;
        }
    }
    return error_input(parser->error, "%s must be followed by one of ( ) [ ] \\{ \\} | or .",
                       command);
}

// Reports whatever has ended a row in the wrong place.
static void refuse_row_end(Parser *parser) {
    error_input(parser->error, next_is(parser, "}") ? "a } has no { before it"
                                                    : "a \\right has no \\left before it");
}

// A run such as ⁻¹², as a row.
static FormulaNode *read_typed_script(Parser *parser, const char *(*plain)(const Token *)) {
    FormulaNode *row = add_node(parser, FORMULA_ROW, "");
    for (FormulaNode **link = &row->body; plain(&parser->token); link = &(*link)->next) {
        *link = add_node(parser, FORMULA_SYMBOL, plain(&parser->token));
        take(parser);
    }
    return row;
}

static bool script_follows(const Parser *parser) {
    return next_is(parser, "^") || next_is(parser, "_") || formula_token_raised(&parser->token) ||
           formula_token_lowered(&parser->token);
}

// NOLINTBEGIN(misc-no-recursion): read_atom stops at FORMULA_DEEPEST
static FormulaNode *read_row(Parser *parser);
static FormulaNode *read_atom(Parser *parser);

static FormulaNode *read_argument(Parser *parser, const char *command, const char *example) {
    if (at_row_end(parser) || script_follows(parser)) {
        error_input(parser->error, "something is missing after %s; write it as in %s", command,
                    example);
        return NULL;
    }
    return read_atom(parser);
}

// Of a command that takes just one.
static FormulaNode *read_body(Parser *parser, const Token *command) {
    char example[sizeof command->text + 4] = "";
    text_append(example, sizeof example, "%s{x}", command->text);
    return read_argument(parser, command->text, example);
}

static FormulaNode *read_group(Parser *parser) {
    FormulaNode *row = read_row(parser);
    if (row && !next_is(parser, "}")) {
        error_input(parser->error, "a { is not closed; add a }%s",
                    parser->token.kind == TOKEN_RIGHT ? " before \\right" : "");
        return NULL;
    }
    take(parser);
    return row;
}

static FormulaNode *read_fenced(Parser *parser) {
    FormulaNode *node = add_node(parser, FORMULA_FENCED, "");
    if (!read_bracket(parser, "\\left", &node->open)) {
        return NULL;
    }
    node->body = read_row(parser);
    if (!node->body) {
        return NULL;
    }
    if (take(parser).kind != TOKEN_RIGHT) {
        error_input(parser->error, "a \\left is not closed; add \\right) or \\right.");
        return NULL;
    }
    return read_bracket(parser, "\\right", &node->close) ? node : NULL;
}

static FormulaNode *read_fraction(Parser *parser, const Token *command) {
    static const char example[] = "\\frac{a}{b}";
    FormulaNode *node = add_node(parser, FORMULA_FRACTION, "");
    node->small = command->kind == TOKEN_SMALL_FRACTION;
    node->upper = read_argument(parser, command->text, example);
    node->lower = node->upper ? read_argument(parser, command->text, example) : NULL;
    return node->lower ? node : NULL;
}

static FormulaNode *read_upright(Parser *parser, const Token *command) {
    const bool before = parser->upright;
    parser->upright = true;
    FormulaNode *node = read_body(parser, command);
    parser->upright = before;
    return node;
}

static FormulaNode *read_marked(Parser *parser, const Token *command) {
    const bool root = command->kind == TOKEN_ROOT;
    if (root && (next_is(parser, "[") || next_is(parser, "("))) {
        error_input(parser->error, "a root takes braces, as in \\sqrt{l/g}; write any other root "
                                   "as a power, as in x^{1/3}");
        return NULL;
    }
    FormulaNode *node =
        add_node(parser, root ? FORMULA_ROOT : FORMULA_ACCENT, root ? "" : command->mark);
    node->body = read_body(parser, command);
    return node->body ? node : NULL;
}

static FormulaNode *read_begun(Parser *parser, const Token *token) {
    switch (token->kind) {
    case TOKEN_SPACE: {
        FormulaNode *space = add_node(parser, FORMULA_SPACE, "");
        space->width = token->width;
        return space;
    }
    case TOKEN_ACCENT:
    case TOKEN_ROOT:
        return read_marked(parser, token);
    case TOKEN_FRACTION:
    case TOKEN_SMALL_FRACTION:
        return read_fraction(parser, token);
    case TOKEN_TEXT:
        return read_text(parser);
    case TOKEN_UPRIGHT:
        return read_upright(parser, token);
    case TOKEN_LEFT:
        return read_fenced(parser);
    default:
        return formula_token_is(token, "{") ? read_group(parser) : read_symbol(parser, token);
    }
}

// One thing without its scripts.
static FormulaNode *read_atom(Parser *parser) {
    // A command and the braces of its argument are a level each.
    if (parser->depth > 2 * FORMULA_DEEPEST) {
        error_input(parser->error,
                    "the formula is nested too deeply; at most %d fractions, roots "
                    "or the like may lie within each other",
                    FORMULA_DEEPEST);
        return NULL;
    }
    const Token token = take(parser);
    parser->depth++;
    FormulaNode *node = read_begun(parser, &token);
    parser->depth--;
    const char *mark = formula_token_combining(&parser->token);
    if (!node || !mark) {
        return node;
    }
    take(parser);
    FormulaNode *accent = add_node(parser, FORMULA_ACCENT, mark);
    accent->body = node;
    return accent;
}

static bool read_script(Parser *parser, FormulaNode *scripts) {
    const bool upper = next_is(parser, "^") || formula_token_raised(&parser->token);
    FormulaNode **script = upper ? &scripts->upper : &scripts->lower;
    const char *sign = upper ? "^" : "_";
    if (*script) {
        return error_input(parser->error, "one symbol has %s twice; group it, as in x%s{a%sb}",
                           sign, sign, sign);
    }
    if (next_is(parser, sign)) {
        take(parser);
        *script = read_argument(parser, sign, upper ? "x^2" : "m_1");
    } else {
        *script = read_typed_script(parser, upper ? formula_token_raised : formula_token_lowered);
    }
    return *script != NULL;
}

static FormulaNode *read_item(Parser *parser) {
    FormulaNode *body =
        script_follows(parser) ? add_node(parser, FORMULA_ROW, "") : read_atom(parser);
    if (!body || !script_follows(parser)) {
        return body;
    }
    FormulaNode *scripts = add_node(parser, FORMULA_SCRIPTS, "");
    scripts->body = body;
    scripts->role = body->role;
    while (script_follows(parser)) {
        if (!read_script(parser, scripts)) {
            return NULL;
        }
    }
    return scripts;
}

static FormulaNode *read_row(Parser *parser) {
    FormulaNode *row = add_node(parser, FORMULA_ROW, "");
    for (FormulaNode **link = &row->body; !at_row_end(parser); link = &(*link)->next) {
        *link = read_item(parser);
        if (!*link) {
            return NULL;
        }
    }
    return row;
}
// NOLINTEND(misc-no-recursion)

static bool check_characters(const char *tex, Error *error) {
    if (text_valid_length(tex, strlen(tex)) != strlen(tex) || text_has_control(tex)) {
        return error_input(error, "a formula must be one line of UTF-8 text");
    }
    if (text_count(tex) > FORMULA_LONGEST) {
        return error_input(error,
                           "the formula has %d characters, and at most %d are allowed; "
                           "split it into several",
                           (int)text_count(tex), FORMULA_LONGEST);
    }
    return true;
}

// How many bytes at each end of `tex` mark it as a formula, for people who know TeX.
static size_t delimiter_length(const char *tex, size_t length) {
    static const char *const pairs[][2] = {{"$", "$"}, {"\\[", "\\]"}, {"\\(", "\\)"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const size_t each = strlen(pairs[i][0]);
        if (length >= 2 * each && memcmp(tex, pairs[i][0], each) == 0 &&
            memcmp(tex + length - each, pairs[i][1], each) == 0) {
            return each;
        }
    }
    return 0;
}

static void copy_without_delimiters(const char *tex, char *copy) {
    size_t length = strlen(tex);
    for (size_t each = delimiter_length(tex, length); each > 0;
         each = delimiter_length(tex, length)) {
        tex += each;
        length -= 2 * each;
    }
    memcpy(copy, tex, length);
    copy[length] = '\0';
}

bool formula_parse(const char *tex, Formula *formula, Error *error) {
    *formula = (Formula){0};
    if (!check_characters(tex, error)) {
        return false;
    }
    char bare[FORMULA_LONGEST * TEXT_CHARACTER_BYTES + 1];
    copy_without_delimiters(tex, bare);
    Parser parser = {.token = formula_token(bare), .formula = formula, .error = error};
    if (parser.token.kind == TOKEN_END) {
        return error_input(error, "the formula is empty; write one such as T = 2\\pi\\sqrt{l/g}");
    }
    formula->root = read_row(&parser);
    if (formula->root && parser.token.kind == TOKEN_END) {
        return true;
    }
    if (formula->root) {
        refuse_row_end(&parser);
    }
    formula_destroy(formula);
    return false;
}

void formula_destroy(Formula *formula) {
    while (formula->newest) {
        FormulaNode *node = formula->newest;
        formula->newest = node->older;
        free(node->text);
        free(node);
    }
    formula->root = NULL;
}

bool formula_check(const char *tex, Error *error) {
    Formula formula;
    const bool parsed = formula_parse(tex, &formula, error);
    formula_destroy(&formula);
    return parsed;
}
