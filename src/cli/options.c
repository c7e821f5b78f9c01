#include "cli/options.h"

// clang-format off
static const OptionRow rows[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"output", "FILE", "write to FILE, by its extension; may be repeated; also -o"},
    [OPTION_STEP] = {"step", "N", "use this step of a lesson (1)", 1, 1, 200, .whole = true},
    [OPTION_EVERY] = {"every", "SECONDS", "time between rows (0.01)", 0.01, 1e-8, 1e12, UNIT_SECOND},
    [OPTION_SUMMARY] = {"summary", NULL, "print the results in place of the table"},
    [OPTION_FORCES] = {"forces", NULL, "add tensions, torques and momenta to the table"},
    [OPTION_AT] = {"at", "SECONDS", "the time of a picture, or where a video begins (0)",
        0, 0, 1e12, UNIT_SECOND},
    [OPTION_LENGTH] = {"length", "SECONDS", "how long a video plays (the duration over the speed)",
        0, 0.001, 1e12, UNIT_SECOND},
    [OPTION_FPS] = {"fps", "N", "frames a second of a video (60)", 60, 1, 240},
    [OPTION_PROGRESS] = {"progress", NULL, "print the share of a video that is done, line by line"},
    [OPTION_THREADS] = {"threads", "N", "worker threads (one for each core)",
        0, 1, 256, .whole = true},
    [OPTION_SIZE] = {"size", "WxH", "size in pixels (1280x720)"},
    [OPTION_THEME] = {"theme", "dark|light", "the colours"},
    [OPTION_FULLSCREEN] = {"fullscreen", NULL, "fill the screen"},
    [OPTION_PAUSED] = {"paused", NULL, "start paused"},
    [OPTION_PRESENT] = {"present", NULL, "start in presenter mode"},
    [OPTION_RESUME] = {"resume", NULL, "go on with the scene last worked on"},
    [OPTION_RECORD] = {"record", "FILE.csv", "on exit, write what was shown since the last restart"},
    [OPTION_QUIT_AFTER] = {"quit-after", "SECONDS", "quit after this long on the wall clock",
        INFINITY, 0, 1e12, UNIT_SECOND},
    [OPTION_STATS] = {"stats", NULL, "on exit, print frame times, the state and the scene"},
    [OPTION_HELP] = {"help", NULL, "print this help; also -h"},
    [OPTION_VERSION] = {"version", NULL, "print the version"},
};
// clang-format on

const OptionRow *option_row(Option option) {
    return &rows[option];
}
