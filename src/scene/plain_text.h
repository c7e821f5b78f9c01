// Turns what word processors and other scripts' keyboards put in a number or a word into ASCII.
#pragma once

#include "base/text.h"

// Minus signs, spaces, apostrophes, digits and full-width forms. Invisible marks are dropped, and
// all else is kept.
Text plain_text(const char *text);

// The bytes of the byte order mark or the direction mark at `text`, or 0.
size_t plain_text_mark_length(const char *text);
