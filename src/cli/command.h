// A command, and what it was asked to do. Each command has its own file.
#pragma once

#include "cli/options.h"
#include "export/csv.h"
#include "export/format.h"
#include "scene/lesson.h"
#include "views/common/export_request.h"

enum { REQUEST_OUTPUTS = 8 };

// The formats that are written to a stream, and so can go to standard output with `-o -`.
#define FORMATS_PIPED (FORMATS_TABLE | FORMATS_SCENE)

typedef struct Command Command;

typedef struct {
    const Command *command;
    const char *scene_name; // NULL if none was given
    Overrides overrides;
    bool given[OPTION_COUNT];
    double numbers[OPTION_COUNT]; // with their defaults
    const char *outputs[REQUEST_OUTPUTS];
    int output_count;
    const char *record, *compare;
    Size size;
    ThemeKind theme;
    Part only;
    Paper paper;
    CsvStyle csv;
    double started; // s, wall clock

    // Set by request_open.
    Lesson lesson;
    int step;                      // from 0
    Scene scene;                   // of that step, as it was asked for
    double duration;               // s: the scene's, or else the command's
    struct Comparison *comparison; // owned; NULL unless the scene's recording had to be fitted
} Request;

struct Command {
    const char *name; // empty for the window
    const char *summary;
    const char *examples; // lines, each ending in '\n'
    bool (*run)(Request *request, Error *error);
    OptionSet options;
    unsigned formats;      // a set of Format, for -o
    double duration;       // s, for `duration = auto`; 0 if it has no use for one
    const char *scene;     // to start from if none is given; NULL for the defaults
    ViewKind view;         // that its pictures show; VIEW_SWING for the scene's own
    bool sceneless;        // takes neither a scene nor keys
    const char *recording; // what it takes in place of a scene, such as "FILM"; else NULL
    bool opens_itself;     // calls request_open on its own
};

// The window first. NULL past the last.
const Command *command_at(int index);

// NULL if there is none of that name.
const Command *command_find(const char *name);

bool command_takes(const Command *command, Option option);

// The `name` in "pendula name"; for the window, just "pendula".
Text command_title(const Command *command);

extern const Command window_command, run_command, render_command, handout_command, list_command,
    save_command;
extern const Command divergence_command, lyapunov_command, poincare_command, bifurcation_command,
    flipmap_command, modes_command, frequencies_command, resonance_command;
extern const Command ring_command, throw_command;
extern const Command track_command, fit_command;
