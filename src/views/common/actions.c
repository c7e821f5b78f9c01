#include "views/common/actions.h"

#include <string.h>

// clang-format off
static const ActionRow rows[ACTION_COUNT] = {
    [ACTION_PLAY] = {"Play", "Play or pause", "Space", NULL, SDLK_SPACE},
    [ACTION_RESTART] = {"Restart", "Restart", "R", NULL, SDLK_r},
    [ACTION_STEP] = {"Step", "Step 0.02 s on", ".", "."},
    [ACTION_STEP_BACK] = {"Back", "Step 0.02 s back", ",", ","},
    [ACTION_SLOWER] = {"Slower", "Slower", "[", "["},
    [ACTION_FASTER] = {"Faster", "Faster", "]", "]"},
    [ACTION_PICK_ANGLE] = {"Angle", "Pick an angle for the arrows", "A", NULL, SDLK_a},
    [ACTION_PICK_MASS] = {"Mass", "Pick a mass", "M", NULL, SDLK_m},
    [ACTION_PICK_LENGTH] = {"Length", "Pick a length", "L", NULL, SDLK_l},
    [ACTION_PICK_GRAVITY] = {"Gravity", "Pick gravity", "G", NULL, SDLK_g},
    [ACTION_TWIN] = {"Twin", "Next twin mode", "T", NULL, SDLK_t},
    [ACTION_CLEAR] = {"Clear trails", "Clear trails and earlier runs", "C", NULL, SDLK_c},
    [ACTION_VIEW] = {"View", "Choose a view", "1 to 6", "123456"},
    [ACTION_UNDO] = {"Undo", "Undo", "Ctrl+Z", NULL, SDLK_z, .ctrl = true, .repeats = true},
    [ACTION_REDO] = {"Redo", "Redo", "Ctrl+Shift+Z", NULL, SDLK_z,
        .ctrl = true, .shift = true, .repeats = true},
    [ACTION_GALLERY] = {"Scenes", "Open a scene or lesson", "Ctrl+O", NULL, SDLK_o, .ctrl = true},
    [ACTION_SAVE] = {"Save", "Save the scene", "Ctrl+S", NULL, SDLK_s, .ctrl = true},
    [ACTION_EXPORT] = {"Export", "Export a picture, video or table", "Ctrl+E",
        NULL, SDLK_e, .ctrl = true},
    [ACTION_PRESENT] = {"Present", "Presenter mode", "F5", NULL, SDLK_F5},
    [ACTION_NEXT_STEP] = {"Next", "Play, or next lesson step", "Page Down", NULL, SDLK_PAGEDOWN},
    [ACTION_PREVIOUS_STEP] = {"Previous", "Previous lesson step", "Page Up", NULL, SDLK_PAGEUP},
    [ACTION_FULLSCREEN] = {"Full screen", "Full screen", "F11", NULL, SDLK_F11},
    [ACTION_THEME] = {"Light or dark", "Light or dark theme", "D", NULL, SDLK_d},
    [ACTION_MUTE] = {"Mute", "Bell sound on or off", "S", NULL, SDLK_s},
    [ACTION_HELP] = {"Help", "Help", "F1 or ?", "?", SDLK_F1},
    [ACTION_CLOSE] = {"Close", "Close what is on top", "Esc", NULL, SDLK_ESCAPE},
    [ACTION_QUIT] = {"Quit", "Quit", "Ctrl+Q", NULL, SDLK_q, .ctrl = true},
    [ACTION_LESSONS] = {"Lessons", "Ready lessons for a class"},
    [ACTION_EXPORT_CANCEL] = {"Cancel", "Stop the export"},
    [ACTION_EXPLAIN_TRUST] = {"Trust", "How long is the picture true?"},
};
// clang-format on

const ActionRow *action_row(ActionKind kind) {
    return &rows[kind];
}

Text action_tip(ActionKind kind) {
    const ActionRow *row = &rows[kind];
    return row->shortcut ? text_format("%s  (%s)", row->help, row->shortcut)
                         : text_format("%s", row->help);
}

Action action_of_input(const Input *input) {
    for (ActionKind kind = ACTION_PLAY; kind <= ACTION_QUIT; kind++) {
        const ActionRow *row = &rows[kind];
        const char *symbol =
            row->symbols && input->text[0] ? strchr(row->symbols, input->text[0]) : NULL;
        if (symbol) {
            return (Action){kind, (double)(symbol - row->symbols)};
        }
        if (row->key && row->key == input->key && row->ctrl == input->ctrl &&
            (!row->ctrl || row->shift == input->shift) && (row->repeats || !input->repeated)) {
            return (Action){kind};
        }
    }
    return (Action){ACTION_NONE};
}
