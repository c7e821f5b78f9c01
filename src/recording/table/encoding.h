// Turns a saved file into plain text, or says what it is instead.
#pragma once

#include "base/error.h"

#include <stddef.h>

// With no byte order mark and '\n' between lines, for the caller to free. UTF-16 that begins with
// its mark becomes UTF-8. Any other text keeps its bytes, and so need not be valid UTF-8: show it
// through span_quoted. NULL for a workbook or another binary file.
char *encoding_plain_text(const char *bytes, size_t size, Error *error);
