// What the user can ask for. Buttons, shortcuts and the help sheet all come from one table.
#pragma once

#include "base/os/os.h"
#include "physics/planar.h"
#include "scene/keys.h"
#include "ui/input.h"
#include "views/common/export_request.h"

typedef enum {
    ACTION_NONE,
    // With a shortcut. The help sheet lists them in this order.
    ACTION_PLAY,
    ACTION_RESTART,
    ACTION_STEP,
    ACTION_STEP_BACK,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_PICK_ANGLE,
    ACTION_PICK_MASS,
    ACTION_PICK_LENGTH,
    ACTION_PICK_GRAVITY,
    ACTION_KEEP,
    ACTION_DROP_KEPT,
    ACTION_STOPWATCH,
    ACTION_STOPWATCH_LAP,
    ACTION_STOPWATCH_STOP,
    ACTION_RELEASE_HERE,
    ACTION_NEXT_LOST,
    ACTION_PEN,
    ACTION_ERASE,
    ACTION_TWIN,
    ACTION_CLEAR,
    ACTION_VIEW,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_GALLERY,
    ACTION_SAVE,
    ACTION_EXPORT,
    ACTION_PRESENT,
    ACTION_NEXT_STEP,
    ACTION_PREVIOUS_STEP,
    ACTION_BLANK,
    ACTION_FULLSCREEN,
    ACTION_THEME,
    ACTION_MUTE,
    ACTION_HELP,
    ACTION_CLOSE,
    ACTION_QUIT,
    // From the views alone.
    ACTION_EDIT,      // take `scene`, with the effect that its changed keys have
    ACTION_RELEASE,   // take `scene`, and restart even if it is the same
    ACTION_ADJUST,    // move `key` by `value` steps of its slider
    ACTION_HOLD,      // time stands still for as long as every frame says so
    ACTION_SEEK,      // go to time `value`
    ACTION_OPEN,      // the built-in or file `text`
    ACTION_SAVE_AS,   // under the name `text`; `value` is 1 to replace
    ACTION_ADD_STEP,  // to the lesson named `text`, with `caption` and `question`
    ACTION_EXPORT_AS, // as `export` says
    ACTION_EXPORT_CANCEL,
    ACTION_SHARE,
    ACTION_SHARE_AS,    // in the ShareForm `value`, under the name `text`
    ACTION_PICK_FILE,   // to open
    ACTION_REMOVE_FILE, // the user's scene `text`
    ACTION_LESSONS,
    ACTION_EXPLAIN_TRUST,
    // On the recording. Joints are numbered from 0: pivot, elbow, tip.
    ACTION_MARK,       // they are at `points` in the shown frame, NaN where left out; work begins
    ACTION_MARK_AGAIN, // back to trimming and marking
    ACTION_TRIM_START, // at `value` on the source's clock; NaN for none
    ACTION_TRIM_END,   // likewise
    ACTION_ANSWER,     // the RecordingQuestion `value`, with `text` as its option takes it
    ACTION_CORRECT,    // in the shown frame joint `value` is at `points[0]`; NaN makes it lost
    ACTION_UNCORRECT,  // drops the corrections of the shown frame
    ACTION_CANCEL_MEASUREMENT, // stops tracking or fitting
    ACTION_RETRY_MEASUREMENT,
    ACTION_USE_FIT, // the model gets the fitted values back; `value` 1 also shows the Swing view
    ACTION_CLOSE_RECORDING,
    ACTION_COMPLAIN, // show `text` as an error
    ACTION_COUNT
} ActionKind;

typedef enum { SHARE_LINK, SHARE_PAGE, SHARE_FILE } ShareForm;

typedef struct {
    ActionKind kind;
    double value;
    Key key;
    Planar points[3]; // in a film's own pixels
    Scene scene;
    Path text;
    Text caption, question;
    ExportRequest export;
} Action;

// Those of one frame.
typedef struct {
    Action items[8];
    int count;
} Actions;

typedef enum { HELP_UNLISTED, HELP_LEFT, HELP_RIGHT } HelpColumn;

typedef struct {
    const char *label;    // on a button
    const char *help;     // in tooltips and the help sheet
    const char *shortcut; // as it is shown; NULL if there is none
    const char *symbols;  // typed characters, which need other keys on other layouts
    SDL_Keycode key;
    bool ctrl, shift;
    bool repeats;     // while its key is held down
    bool under_sheet; // its shortcut also works while a sheet is open
    bool presenting;  // its shortcut works only while presenting, and then wins over others
    HelpColumn help_column;
} ActionRow;

const ActionRow *action_row(ActionKind kind);

// "Restart (R)".
Text action_tip(ActionKind kind);

// The action of a key or typed symbol, or ACTION_NONE. `value` is the symbol's place in its row.
Action action_of_input(const Input *input, bool presenting);
