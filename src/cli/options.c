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
        .help = "the time of a picture, or where a video begins (0; for a fit, predicts_s)",
        .initial = 0, .min = 0, .max = 1e12, .unit = UNIT_SECOND},
    [OPTION_LENGTH] = {.name = "length", .value = "SECONDS",
        .help = "how long a video plays (the duration over the speed)",
        .initial = 0, .min = 0.001, .max = 1e12, .unit = UNIT_SECOND},
    [OPTION_FPS] = {.name = "fps", .value = "N",
        .help = "frames a second: of a video (60), of a table at exactly k/N s, or of a recording",
        .initial = 60, .min = 1, .max = 10000},
    [OPTION_PIVOT] = {.name = "pivot", .value = "X:Y",
        .help = "the pivot in a film's first frame used, in pixels from the top left"},
    [OPTION_ELBOW] = {.name = "elbow", .value = "X:Y", .help = "the joint of the two rods there"},
    [OPTION_TIP] = {.name = "tip", .value = "X:Y",
        .help = "the free end there; alone, it marks a single pendulum"},
    [OPTION_START] = {.name = "start", .value = "SECONDS",
        .help = "use the recording from this time on its own clock"},
    [OPTION_END] = {.name = "end", .value = "SECONDS", .help = "use it up to this time"},
    [OPTION_COLUMNS] = {.name = "columns", .value = "LIST",
        .help = "a table's columns: t, frame, theta1, theta2, x0 to x2, y0 to y2, or - to skip"},
    [OPTION_DOWN] = {.name = "down", .value = "+x|-x|+y|-y",
        .help = "which way is down among positions (found from the motion)"},
    [OPTION_LOWER] = {.name = "lower", .value = "absolute|relative",
        .help = "the lower angle is from down, or from the upper rod (found from the motion)"},
    [OPTION_ANGLES] = {.name = "angles", .value = "degrees|radians",
        .help = "the unit of a table's angles (from its header, or found from the motion)"},
    [OPTION_G] = {.name = "g", .value = "M/S²",
        .help = "for a fit, gravity where the recording was made (9.81)"},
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
    [OPTION_COMPARE] = {.name = "compare", .value = "SCENE",
        .help = "draw this scene, or each step of this lesson, as a kept run"},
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

Key option_recording_key(Option option) {
    static const struct {
        Option option;
        Key key;
    } pairs[] = {{OPTION_FPS, KEY_RECORDING_FPS},
                 {OPTION_PIVOT, KEY_RECORDING_PIVOT},
                 {OPTION_ELBOW, KEY_RECORDING_ELBOW},
                 {OPTION_TIP, KEY_RECORDING_TIP},
                 {OPTION_START, KEY_RECORDING_START},
                 {OPTION_END, KEY_RECORDING_END},
                 {OPTION_COLUMNS, KEY_RECORDING_COLUMNS},
                 {OPTION_DOWN, KEY_RECORDING_DOWN},
                 {OPTION_LOWER, KEY_RECORDING_LOWER},
                 {OPTION_ANGLES, KEY_RECORDING_ANGLES},
                 {OPTION_G, KEY_RECORDING_G}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        if (pairs[i].option == option) {
            return pairs[i].key;
        }
    }
    return KEY_COUNT;
}
