#include "cli/options.h"

// clang-format off
static const OptionRow rows[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {.name = "output", .value = "FILE",
        .help = "write to FILE, by its extension; may be repeated; also -o"},
    [OPTION_STEP] = {.name = "step", .value = "N", .help = "use this step of a lesson (1)",
        .initial = 1, .min = 1, .max = 200, .whole = true},
    [OPTION_EVERY] = {.name = "every", .value = "SECONDS", .help = "time between rows (0.01)",
        .initial = 0.01, .min = 1e-8, .max = 1e12, .unit = UNIT_SECOND},
    [OPTION_SUMMARY] = {.name = "summary", .help = "print the results in place of the table"},
    [OPTION_FORCES] = {.name = "forces", .help = "add tensions, torques and momenta to the table"},
    [OPTION_AT] = {.name = "at", .value = "SECONDS",
        .help = "the time of a picture, or where a video begins (0)",
        .initial = 0, .min = 0, .max = 1e12, .unit = UNIT_SECOND},
    [OPTION_LENGTH] = {.name = "length", .value = "SECONDS",
        .help = "how long a video plays (the duration over the speed)",
        .initial = 0, .min = 0.001, .max = 1e12, .unit = UNIT_SECOND},
    [OPTION_FPS] = {.name = "fps", .value = "N", .help = "frames a second of a video (60)",
        .initial = 60, .min = 1, .max = 240},
    [OPTION_PROGRESS] = {.name = "progress",
        .help = "print the share of the work that is done, line by line"},
    [OPTION_THREADS] = {.name = "threads", .value = "N",
        .help = "worker threads (one for each core)",
        .initial = 0, .min = 1, .max = 256, .whole = true},
    [OPTION_SIZE] = {.name = "size", .value = "WxH", .help = "size in pixels (1280x720)"},
    [OPTION_THEME] = {.name = "theme", .value = "dark|light|print", .help = "the colours"},
    [OPTION_ONLY] = {.name = "only", .value = "PART",
        .help = "draw one thing alone: stage, chart, or a plot or a view by its name"},
    [OPTION_CLEAN] = {.name = "clean", .help = "draw no clock, status, hints or read-outs"},
    [OPTION_PAGE] = {.name = "page", .value = "a4|letter", .help = "the paper of a PDF"},
    [OPTION_ANSWERS] = {.name = "answers",
        .help = "make the answer key, with the answers and the teacher's notes"},
    [OPTION_CSV] = {.name = "csv", .value = "comma|semicolon",
        .help = "what parts a table's cells; semicolon brings decimal commas (comma)"},
    [OPTION_FULLSCREEN] = {.name = "fullscreen", .help = "fill the screen"},
    [OPTION_PAUSED] = {.name = "paused", .help = "start paused"},
    [OPTION_PRESENT] = {.name = "present", .help = "start in presenter mode"},
    [OPTION_RESUME] = {.name = "resume", .help = "go on with the scene last worked on"},
    [OPTION_RECORD] = {.name = "record", .value = "FILE.csv",
        .help = "on exit, write what was shown since the last restart"},
    [OPTION_QUIT_AFTER] = {.name = "quit-after", .value = "SECONDS",
        .help = "quit after this long on the wall clock",
        .initial = INFINITY, .min = 0, .max = 1e12, .unit = UNIT_SECOND},
    [OPTION_STATS] = {.name = "stats",
        .help = "on exit, print frame times, the state and the scene"},
    [OPTION_HELP] = {.name = "help", .help = "print this help; also -h"},
    [OPTION_VERSION] = {.name = "version", .help = "print the version"},
};
// clang-format on

const OptionRow *option_row(Option option) {
    return &rows[option];
}
