// What every view is given. A view draws from constant data, and reports actions.
#pragma once

#include "scene/gallery_index.h"
#include "scene/lesson.h"
#include "sim/experiment.h"
#include "sim/workers/analyzer.h"
#include "ui/widgets.h"
#include "views/common/actions.h"
#include "views/common/camera.h"
#include "views/sheets/export_sheet.h"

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
    SHEET_TRUST,
    SHEET_COUNT
} Sheet;

typedef struct {
    char text[sizeof((Error *)0)->message];
    bool bad;
    double until; // s, wall clock
} Notice;

// The state of the window around the experiment. Zeroed, it suits a picture.
typedef struct {
    ScreenMode mode;
    ThemeKind theme;
    bool playing, muted;
    double pace; // share of the chosen speed that is kept
    bool hint;   // no bob has been dragged yet
    bool can_undo, can_redo;
    uint64_t opened;      // counts the scenes opened or brought back, for which the stage fits anew
    const Lesson *lesson; // NULL if there is none
    int step;             // from 0
    Notice notice;

    Sheet sheet;
    uint64_t sheets; // counts the sheets opened
    const GalleryIndex *gallery_index;
    Text taken_name; // a name that Save found in use
    ExportStatus export;
} Status;

typedef struct Frame {
    Ui *ui;
    Canvas *canvas;
    const Theme *theme;
    const Experiment *experiment;
    const Scene *scene; // the experiment's, or the pose being dragged
    const Analyzer *analyzer;
    const Status *status;
    const void *data; // for a view that a command brings for its picture

    Actions actions;
    Camera camera; // of pendulum A, once a stage has been drawn
} Frame;

// Draws one thing in a rectangle.
typedef void ViewDraw(Frame *frame, Rect rect);

void frame_act(Frame *frame, Action action);
void frame_set(Frame *frame, Key key, double value);
void frame_act_on_text(Frame *frame, ActionKind kind, const char *text, double value);

// A button for a row of the action table. The spec's label and tip default to the row's.
void frame_button(Frame *frame, Rect rect, ActionKind kind, ButtonSpec spec);
// The same, as wide as its label, taken off the left end of `row`.
void frame_button_left(Frame *frame, Rect *row, ActionKind kind, Look look);

Color frame_color(const Frame *frame, Role role);

// The roles on show: A, or A and B.
Role frame_roles(const Frame *frame);

// A quiet sentence in the middle of `rect`, where there is nothing to show.
void frame_explain(Frame *frame, Rect rect, const char *text);
