// PDF files, as poppler reads them.
#pragma once

#include "support/subprocess.h"

// The text in the order of drawing, with a form feed after each page, for the caller to free.
char *pdf_text(const Sandbox *sandbox, const char *name);

// What pdfinfo says of the file must contain `part`.
void pdf_assert_info(const Sandbox *sandbox, const char *name, const char *part);

// Its text must have each of `present` and none of `absent`. Either list may be NULL.
void pdf_assert_text(const Sandbox *sandbox, const char *name, const char *const *present,
                     const char *const *absent);
