// A caption, an answer or the like, which a file may give in several lines. The lines are joined by
// a space, except within Chinese and Japanese, which are written without.
#pragma once

#include "base/error.h"
#include "base/text.h"

enum {
    LESSON_PROSE_CHARACTERS = 600,
    LESSON_PROSE_BYTES = LESSON_PROSE_CHARACTERS * TEXT_CHARACTER_BYTES
};

// Adds a line to the text, unless that would make it too long.
bool prose_append(char prose[LESSON_PROSE_BYTES + 1], const char *line, Error *error);

typedef struct {
    size_t length; // bytes
    size_t next;   // the offset of the line after it
} ProseLine;

// The first line to save of a text that is not empty. Appending the lines gives the text again.
ProseLine prose_first_line(const char *prose);
