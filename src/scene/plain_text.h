// Turns what word processors and East Asian keyboards put in a number or a word into ASCII.
#pragma once

#include "base/text.h"

// Minus signs, spaces, apostrophes and full-width forms. All else is kept.
Text plain_text(const char *text);
