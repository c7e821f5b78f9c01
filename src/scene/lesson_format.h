// The version and limits of a lesson's file, and the levels that it may name.
#pragma once

enum { LESSON_FORMAT = 1, LESSON_MAX_BYTES = 2000000, LESSON_MAX_STEPS = 200 };

typedef enum { LEVEL_NONE, LEVEL_SCHOOL, LEVEL_UNIVERSITY } Level;

// As in a file: "school" or "university". Empty for LEVEL_NONE.
const char *lesson_level_name(Level level);
