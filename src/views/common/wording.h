// Small pieces of text that several views put on the screen.
#pragma once

#include "base/text.h"

// A symbol with the number of a body (from 0) as its subscript: "T" and 1 give "T₂".
Text wording_body_symbol(const char *symbol, int body);

// An error's message as a sentence.
Text wording_sentence(const char *message);
