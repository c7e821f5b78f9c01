// Splits a table's text into lines, and a line into cells.
#pragma once

#include "base/text.h"
#include "recording/table/table_limits.h"

// A stretch of the text.
typedef struct {
    const char *start, *end;
} Span;

// As a separator, it stands for any run of spaces and tabs.
#define SEPARATOR_BLANKS '\0'

typedef struct {
    int count; // TABLE_MAX_COLUMNS + 1 if there are more than fit
    Span cells[TABLE_MAX_COLUMNS + 1];
} Row;

// The line at `*cursor`, which moves on to the next. False at the end of the text.
bool row_next_line(const char **cursor, Span *line);

// The cells come without their quotes and the spaces around them.
void row_split(Span line, char separator, Row *row);

// Empty past the row's end.
Span row_cell(const Row *row, int column);

Span span_trimmed(Span span);
size_t span_length(Span span);
// With spaces for line breaks.
Text span_text(Span span);

// Its start, on one line, to show. A byte that is not UTF-8 becomes a question mark.
Text span_quoted(Span span);
