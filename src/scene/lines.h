// Splits the text of a scene file into headings and `name = value` lines, as people save them.
#pragma once

#include "base/error.h"

#include <stddef.h>

// `value` is NULL for a heading. On failure, fill the error without a place and return false.
typedef bool LineHandler(void *context, int line, const char *name, const char *value,
                         Error *error);

// `origin` names the text in messages.
bool lines_read(const char *text, size_t size, const char *origin, LineHandler *handler,
                void *context, Error *error);

// Names the lines where a comment may have been meant as part of a title or a lesson's words.
Warning lines_warning(const char *text, size_t size, const char *origin);
