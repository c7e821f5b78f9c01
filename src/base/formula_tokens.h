// Cuts a formula into its commands and characters, and knows the commands that are not symbols.
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef enum {
    TOKEN_END,
    TOKEN_CHARACTER,
    TOKEN_SYMBOL, // any command but the following, known or not
    TOKEN_SPACE,
    TOKEN_ACCENT,
    TOKEN_FRACTION,
    TOKEN_SMALL_FRACTION,
    TOKEN_ROOT,
    TOKEN_TEXT,
    TOKEN_UPRIGHT,
    TOKEN_LEFT,
    TOKEN_RIGHT,
} TokenKind;

typedef struct {
    TokenKind kind;
    char text[32];     // as typed, with a command's backslash; a longer name is cut
    const char *mark;  // of an accent
    double width;      // of a space, ems
    const char *after; // the rest of the formula
} Token;

// The first token after any spaces. `tex` is well-formed UTF-8.
Token formula_token(const char *tex);

bool formula_token_is(const Token *token, const char *text);

// For a character such as ² or ₁, the digit or sign that it raises or lowers; otherwise NULL.
const char *formula_token_raised(const Token *token);
const char *formula_token_lowered(const Token *token);
// For a combining dot or pair of dots, the accent's mark; otherwise NULL.
const char *formula_token_combining(const Token *token);

// Reports a command or character that no formula may hold. Returns false.
bool formula_token_refuse(const Token *token, Error *error);
