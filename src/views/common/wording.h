// Small pieces of text that several views put on the screen.
#pragma once

#include "base/text.h"

// A symbol with the number of a body (from 0) as its subscript: "T" and 1 give "T₂".
Text wording_body_symbol(const char *symbol, int body);

// A time step (s) in ms, or in µs if it is short.
Text wording_step(double dt);

// An error's message as a sentence.
Text wording_sentence(const char *message);
