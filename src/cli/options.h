// The options that are not scene keys. The parser, the help, the man page and completion use it.
#pragma once

#include "scene/keys.h"

#include <stdint.h>

typedef enum {
    OPTION_OUTPUT,
    OPTION_STEP,
    OPTION_EVERY,
    OPTION_SUMMARY,
    OPTION_FORCES,
    OPTION_AT,
    OPTION_LENGTH,
    OPTION_FPS,
    OPTION_PIVOT,
    OPTION_ELBOW,
    OPTION_TIP,
    OPTION_START,
    OPTION_END,
    OPTION_COLUMNS,
    OPTION_DOWN,
    OPTION_LOWER,
    OPTION_ANGLES,
    OPTION_G,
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

// A bit for each option.
typedef uint64_t OptionSet;
_Static_assert(OPTION_COUNT <= 64, "each option needs a bit");

#define OPTION(name) ((OptionSet)1 << OPTION_##name)
#define OPTIONS_ALWAYS (OPTION(HELP) | OPTION(VERSION))
#define OPTIONS_PICTURE                                                                            \
    (OPTION(OUTPUT) | OPTION(STEP) | OPTION(SIZE) | OPTION(THEME) | OPTION(ONLY) | OPTION(CLEAN) | \
     OPTION(PAGE))
// How to read a film, and any recording. Each stands for a scene key; see option_recording_key.
#define OPTIONS_FILM (OPTION(PIVOT) | OPTION(ELBOW) | OPTION(TIP) | OPTION(START) | OPTION(END))
#define OPTIONS_RECORDING                                                                          \
    (OPTIONS_FILM | OPTION(COLUMNS) | OPTION(DOWN) | OPTION(LOWER) | OPTION(ANGLES))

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

// The key that the option overrides when a recording is read; KEY_COUNT if there is none.
Key option_recording_key(Option option);
