// Turns a saved file into plain text, or says what it is instead.
#pragma once

#include "base/error.h"

#include <stddef.h>

// UTF-8 with no byte order mark and '\n' between lines, for the caller to free. It reads UTF-8,
// UTF-16 and the Western code page of Windows. NULL for a workbook or another binary file.
char *encoding_plain_text(const char *bytes, size_t size, Error *error);
