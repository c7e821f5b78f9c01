// The state of the window around the experiment, which the application keeps and the views read.
#pragma once

#include "base/error.h"
#include "scene/gallery_index.h"
#include "scene/lesson.h"
#include "scene/overwrite.h"
#include "sim/stopwatch.h"
#include "views/common/export_request.h"

#include <stdint.h>

typedef enum {
    MODE_PICTURE, // for a file: nothing to click, and no hints
    MODE_CONTROLS,
    MODE_PRESENTER,
} ScreenMode;

typedef enum {
    SHEET_NONE,
    SHEET_HELP,
    SHEET_GALLERY,
    SHEET_LESSONS,
    SHEET_SAVE,
    SHEET_EXPORT,
    SHEET_SHARE,
    SHEET_TRUST,
    SHEET_COUNT
} Sheet;

// A message that shows over the view for a while.
typedef struct {
    char text[sizeof((Error *)0)->message];
    bool bad;
    bool outlasts_edits; // it is not about the scene, and will not be said again
    double until;        // s, wall clock
} Notice;

// What Page Down will do.
typedef enum {
    NEXT_NOTHING,
    NEXT_PLAY,
    NEXT_FINISH, // runs the motion quickly to its end
    NEXT_ANSWER, // likewise, if it has an end, and shows the answer
    NEXT_STEP,
    NEXT_SUMMARY
} NextMove;

// Zeroed, it suits a picture.
typedef struct {
    ScreenMode mode;
    ThemeKind theme;
    double pace; // share of the chosen speed that is kept
    bool playing, muted;
    bool hint; // no bob has been dragged yet
    bool can_undo, can_redo;
    uint64_t opened;      // counts the scenes opened or brought back, for which the stage fits anew
    const Lesson *lesson; // NULL if there is none
    int step;             // from 0
    bool answer_shown;
    bool summary_shown; // in place of the last step's text
    NextMove next;
    bool clean;  // a picture with no clock, status, hints or read-outs
    bool sketch; // a worksheet's figure: an instrument draws its axes and leaves them empty
    Part only;   // of a picture
    Notice notice;
    Stopwatch stopwatch;

    uint64_t presentations; // counts the times that presenter mode has begun
    uint64_t erasures;      // counts the times that the pen's drawing has been removed
    bool blank;             // the screen is black, and time stands
    bool pen;               // the pointer draws, and drags nothing

    Sheet sheet;
    uint64_t sheets; // counts the sheets opened
    const GalleryIndex *gallery_index;
    Text taken_name;  // a name that Save found in use
    Loss taken_loss;  // what saving under it would cost
    Text lesson_name; // that Save offers for the open lesson; empty if there is none
    ExportStatus export;
} Status;
