// The options that are not scene keys. The parser, the help, the man page and completion use it.
#pragma once

#include "scene/keys.h"

typedef enum {
    OPTION_OUTPUT,
    OPTION_STEP,
    OPTION_EVERY,
    OPTION_SUMMARY,
    OPTION_FORCES,
    OPTION_AT,
    OPTION_LENGTH,
    OPTION_FPS,
    OPTION_PROGRESS,
    OPTION_THREADS,
    OPTION_SIZE,
    OPTION_THEME,
    OPTION_ONLY,
    OPTION_CLEAN,
    OPTION_COMPARE,
    OPTION_PAGE,
    OPTION_ANSWERS,
    OPTION_CSV,
    OPTION_FULLSCREEN,
    OPTION_PAUSED,
    OPTION_PRESENT,
    OPTION_RESUME,
    OPTION_RECORD,
    OPTION_QUIT_AFTER,
    OPTION_STATS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

// Sets of options, a bit for each.
#define OPTION(name) (1U << OPTION_##name)
#define OPTIONS_ALWAYS (OPTION(HELP) | OPTION(VERSION))
#define OPTIONS_PICTURE                                                                            \
    (OPTION(OUTPUT) | OPTION(STEP) | OPTION(SIZE) | OPTION(THEME) | OPTION(ONLY) | OPTION(CLEAN) | \
     OPTION(PAGE))

typedef struct {
    const char *name;
    const char *value; // what it takes, as in the help; NULL for a switch
    const char *help;
    // For a number:
    double initial, min, max;
    Unit unit;
    bool whole; // takes no fractions
} OptionRow;

const OptionRow *option_row(Option option);
