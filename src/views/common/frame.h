// What every view is given. A view draws from constant data, and reports actions.
#pragma once

#include "sim/kept_runs.h"
#include "sim/workers/analyzer.h"
#include "ui/widgets.h"
#include "views/common/actions.h"
#include "views/common/camera.h"
#include "views/common/status.h"

typedef struct {
    Ui *ui;
    Canvas *canvas;
    const Theme *theme;
    const Experiment *experiment;
    const Scene *scene;   // the experiment's, or the pose being dragged
    const KeptRuns *kept; // never NULL once screen_draw has begun
    const Analyzer *analyzer;
    const Status *status;
    const struct Race *race; // of sim/race.h; NULL if no recording is open
    const void *data;        // for a view that a command brings for its picture
    bool drawer_open;        // the compact layout's panel takes part of the view's room

    Actions actions;
    Camera camera; // of pendulum A, once a stage has been drawn
} Frame;

// Draws one thing in a rectangle.
typedef void ViewDraw(Frame *frame, Rect rect);

// Each of these three reports an action, which the application applies after the frame.
void frame_act(Frame *frame, Action action);
void frame_act_on_text(Frame *frame, ActionKind kind, const char *text, double value);
void frame_set(Frame *frame, Key key, double value); // nothing, if the key has that value

// A button for a row of the action table. The spec's label and tip default to the row's.
void frame_button(Frame *frame, Rect rect, ActionKind kind, ButtonSpec spec);

// The same, as wide as its label, taken off the left end of `row`.
void frame_button_left(Frame *frame, Rect *row, ActionKind kind, Look look);

// Not under `hide = readouts`, nor in a clean picture.
bool frame_shows_readouts(const Frame *frame);

// The colour of pendulum A or B.
Color frame_color(const Frame *frame, Role role);

// A quiet sentence in the middle of `rect`, where there is nothing to show.
void frame_explain(Frame *frame, Rect rect, const char *text);
