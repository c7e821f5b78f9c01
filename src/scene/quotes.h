// Quotation marks in a value of a scene file. Straight double ones around a whole value are syntax.
// All others are part of the text, and only keep what they enclose from being a comment.
#pragma once

#include <stddef.h>

// The length of the "text" or """text""" that `value` starts with, marks included; 0 if none.
size_t quotes_straight_length(const char *value);

// The length of the quotation, in the marks of any language, that opens at `value + offset`; 0 if
// none opens there or it is never closed.
size_t quotes_length(const char *value, size_t offset);

// These cut, in place, the marks off a value that is quoted as a whole.
char *quotes_remove_straight(char *value);
char *quotes_remove_any(char *value);

// The quotes that `value` needs on each side to be read back unchanged; often none.
const char *quotes_needed(const char *value);
