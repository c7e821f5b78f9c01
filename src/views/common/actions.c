#include "views/common/actions.h"

#include "base/os/host.h"

#include <string.h>

// clang-format off
static const ActionRow rows[ACTION_COUNT] = {
    [ACTION_PLAY] = {.label = "Play", .help = "Play or pause",
        .shortcut = "Space", .key = SDLK_SPACE, .help_column = HELP_LEFT},
    [ACTION_RESTART] = {.label = "Restart", .help = "Restart",
        .shortcut = "R", .key = SDLK_r, .help_column = HELP_LEFT},
    [ACTION_STEP] = {.label = "Step", .help = "Step 0.02 s on",
        .shortcut = ". or >", .symbols = ".>", .help_column = HELP_LEFT},
    [ACTION_STEP_BACK] = {.label = "Back", .help = "Step 0.02 s back",
        .shortcut = ", or <", .symbols = ",<", .help_column = HELP_LEFT},
    [ACTION_SLOWER] = {.label = "Slower", .help = "Slower",
        .shortcut = "[", .symbols = "[", .help_column = HELP_LEFT},
    [ACTION_FASTER] = {.label = "Faster", .help = "Faster",
        .shortcut = "]", .symbols = "]", .help_column = HELP_LEFT},
    [ACTION_PICK_ANGLE] = {.label = "Angle", .help = "Pick an angle for the arrows",
        .shortcut = "A", .key = SDLK_a, .help_column = HELP_LEFT},
    [ACTION_PICK_MASS] = {.label = "Mass", .help = "Pick a mass",
        .shortcut = "M", .key = SDLK_m, .help_column = HELP_LEFT},
    [ACTION_PICK_LENGTH] = {.label = "Length", .help = "Pick a length",
        .shortcut = "L", .key = SDLK_l, .help_column = HELP_LEFT},
    [ACTION_PICK_GRAVITY] = {.label = "Gravity", .help = "Pick gravity",
        .shortcut = "G", .key = SDLK_g, .help_column = HELP_LEFT},
    [ACTION_KEEP] = {.label = "Keep", .help = "Keep this run to compare",
        .shortcut = "K", .key = SDLK_k, .help_column = HELP_LEFT},
    [ACTION_DROP_KEPT] = {.label = "Drop", .help = "Drop the kept runs",
        .shortcut = "Shift+K", .key = SDLK_k, .shift = true, .help_column = HELP_LEFT},
    [ACTION_STOPWATCH] = {.label = "Stopwatch", .help = "Show or hide the stopwatch",
        .shortcut = "W", .key = SDLK_w, .help_column = HELP_LEFT},
    [ACTION_STOPWATCH_LAP] = {.label = "Lap", .help = "Stopwatch: start, or next lap",
        .shortcut = "N", .key = SDLK_n, .help_column = HELP_LEFT},
    [ACTION_STOPWATCH_STOP] = {.label = "Stop", .help = "Stopwatch: stop, or reset",
        .shortcut = "X", .key = SDLK_x, .help_column = HELP_LEFT},
    [ACTION_RELEASE_HERE] = {.label = "Release the model from here",
        .help = "Release the model from here",
        .shortcut = "H", .key = SDLK_h, .help_column = HELP_RIGHT},
    [ACTION_NEXT_LOST] = {.label = "Next lost frame", .help = "Jump to the next lost frame",
        .shortcut = "J", .key = SDLK_j, .help_column = HELP_RIGHT},
    [ACTION_PEN] = {.label = "Pen", .help = "Take up or put down the pen",
        .shortcut = "P", .key = SDLK_p, .help_column = HELP_RIGHT},
    [ACTION_ERASE] = {.label = "Rub out", .help = "Rub out the drawing",
        .shortcut = "Shift+P", .key = SDLK_p, .shift = true, .help_column = HELP_RIGHT},
    [ACTION_TWIN] = {.label = "Twin", .help = "Next twin mode",
        .shortcut = "T", .key = SDLK_t, .help_column = HELP_RIGHT},
    [ACTION_CLEAR] = {.label = "Clear trails", .help = "Clear trails and earlier runs",
        .shortcut = "C", .key = SDLK_c, .help_column = HELP_RIGHT},
    [ACTION_VIEW] = {.label = "View", .help = "Choose a view",
        .shortcut = "1 to 9", .symbols = "123456789", .help_column = HELP_RIGHT},
    [ACTION_UNDO] = {.label = "Undo", .help = "Undo",
        .shortcut = "Ctrl+Z", .key = SDLK_z, .ctrl = true, .repeats = true,
        .help_column = HELP_RIGHT},
    [ACTION_REDO] = {.label = "Redo", .help = "Redo",
        .shortcut = "Ctrl+Shift+Z", .key = SDLK_z, .ctrl = true, .shift = true, .repeats = true,
        .help_column = HELP_RIGHT},
    [ACTION_GALLERY] = {.label = "Scenes", .help = "Open a scene or lesson",
        .shortcut = "Ctrl+O", .key = SDLK_o, .ctrl = true, .under_sheet = true,
        .help_column = HELP_RIGHT},
    [ACTION_SAVE] = {.label = "Save", .help = "Save the scene",
        .shortcut = "Ctrl+S", .key = SDLK_s, .ctrl = true, .under_sheet = true,
        .help_column = HELP_RIGHT},
    [ACTION_EXPORT] = {.label = "Export", .help = "Export a picture, video or table",
        .shortcut = "Ctrl+E", .key = SDLK_e, .ctrl = true, .under_sheet = true,
        .help_column = HELP_RIGHT},
    [ACTION_PRESENT] = {.label = "Present", .help = "Presenter mode",
        .shortcut = "F5", .key = SDLK_F5, .help_column = HELP_RIGHT},
    [ACTION_NEXT_STEP] = {.label = "Next", .help = "Play, or next lesson step",
        .shortcut = "Page Down", .key = SDLK_PAGEDOWN, .help_column = HELP_RIGHT},
    [ACTION_PREVIOUS_STEP] = {.label = "Previous", .help = "Previous lesson step",
        .shortcut = "Page Up", .key = SDLK_PAGEUP, .help_column = HELP_RIGHT},
    [ACTION_BLANK] = {.label = "Blank", .help = "While presenting: blank the screen",
        .shortcut = "B or .", .symbols = ".", .key = SDLK_b, .presenting = true,
        .help_column = HELP_RIGHT},
    [ACTION_FULLSCREEN] = {.label = "Full screen", .help = "Full screen",
        .shortcut = "F11", .key = SDLK_F11, .under_sheet = true, .help_column = HELP_RIGHT},
    [ACTION_THEME] = {.label = "Light or dark", .help = "Light or dark theme",
        .shortcut = "D", .key = SDLK_d, .under_sheet = true, .help_column = HELP_RIGHT},
    [ACTION_MUTE] = {.label = "Mute", .help = "Bell sound on or off",
        .shortcut = "S", .key = SDLK_s, .under_sheet = true, .help_column = HELP_RIGHT},
    [ACTION_HELP] = {.label = "Help", .help = "Help",
        .shortcut = "F1 or ?", .symbols = "?", .key = SDLK_F1, .under_sheet = true,
        .help_column = HELP_RIGHT},
    [ACTION_CLOSE] = {.label = "Close", .help = "Close what is on top",
        .shortcut = "Esc", .key = SDLK_ESCAPE, .under_sheet = true, .help_column = HELP_RIGHT},
    [ACTION_QUIT] = {.label = "Quit", .help = "Quit",
        .shortcut = "Ctrl+Q", .key = SDLK_q, .ctrl = true, .under_sheet = true,
        .help_column = HELP_RIGHT},
    [ACTION_SHARE] = {.label = "Share", .help = "A link, a page, a picture or a table"},
    [ACTION_LESSONS] = {.label = "Lessons", .help = "Ready lessons for a class"},
    [ACTION_EXPORT_CANCEL] = {.label = "Cancel", .help = "Stop the export"},
    [ACTION_EXPLAIN_TRUST] = {.label = "Trust", .help = "How long is the picture true?"},
    [ACTION_MARK_AGAIN] = {.label = "Mark again", .help = "Trim the film and click the joints anew"},
    [ACTION_UNCORRECT] = {.label = "As tracked", .help = "Drop this frame's corrections"},
    [ACTION_CANCEL_MEASUREMENT] = {.label = "Cancel", .help = "Stop the work on the recording"},
    [ACTION_RETRY_MEASUREMENT] = {.label = "Try again", .help = "Take up the work on the recording"},
    [ACTION_USE_FIT] = {.label = "Back to the fit", .help = "Give the model its fitted values"},
    [ACTION_CLOSE_RECORDING] = {.label = "Close", .help = "Put the recording away"},
};

// In place of the rows whose keys a browser keeps for itself.
static const ActionRow browser_rows[ACTION_COUNT] = {
    [ACTION_EXPORT] = {.label = "Export", .help = "Export a picture or table",
        .shortcut = "E", .key = SDLK_e, .under_sheet = true, .help_column = HELP_RIGHT},
    [ACTION_PRESENT] = {.label = "Present", .help = "Presenter mode",
        .shortcut = "V", .key = SDLK_v, .help_column = HELP_RIGHT},
    [ACTION_FULLSCREEN] = {.label = "Full screen", .help = "Full screen",
        .shortcut = "F", .key = SDLK_f, .under_sheet = true, .help_column = HELP_RIGHT},
    [ACTION_QUIT] = {.label = "Quit", .help = "Quit"},
};
// clang-format on

const ActionRow *action_row(ActionKind kind) {
    return os_host_is_browser() && browser_rows[kind].label ? &browser_rows[kind] : &rows[kind];
}

Text action_tip(ActionKind kind) {
    const ActionRow *row = action_row(kind);
    if (!row->shortcut) {
        return text_format("%s", row->help);
    }
    return text_format("%s  (%s)", row->help, row->shortcut);
}

static bool is_key_pressed(const ActionRow *row, const Input *input) {
    if (!row->key || row->key != input->key || row->ctrl != input->ctrl) {
        return false;
    }
    // A plain key also acts with Shift, unless another row has that pair.
    if ((row->ctrl || row->shift) && row->shift != input->shift) {
        return false;
    }
    return row->repeats || !input->repeated;
}

// Among the rows that are, or are not, for presenting alone.
static Action find_action(const Input *input, bool presenting) {
    const char typed = input_character(input);
    Action found = {.kind = ACTION_NONE};
    for (ActionKind kind = 0; kind < ACTION_COUNT; kind++) {
        const ActionRow *row = action_row(kind);
        if (row->presenting != presenting) {
            continue;
        }
        const char *symbol = row->symbols && typed ? strchr(row->symbols, typed) : NULL;
        if (symbol) {
            return (Action){.kind = kind, .value = (double)(symbol - row->symbols)};
        }
        if (is_key_pressed(row, input) && (found.kind == ACTION_NONE || row->shift)) {
            found.kind = kind;
        }
    }
    return found;
}

Action action_of_input(const Input *input, bool presenting) {
    const Action action = presenting ? find_action(input, true) : (Action){.kind = ACTION_NONE};
    if (action.kind == ACTION_NONE) {
        return find_action(input, false);
    }
    return input->repeated ? (Action){.kind = ACTION_NONE} : action;
}
