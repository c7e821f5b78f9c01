// Presenter mode, the pen, and what the keys of a presenter's remote mean.
#pragma once

#include "app/app.h"

// Leaving puts the pen down and ends a blank screen. The step, the run and the drawing stay.
void presenting_set(App *app, bool on);

// Call before each pass: the drawing and the pen last until the step changes.
void presenting_follow_step(App *app);

// Call before the widgets see a key. Uses up one that wakes a blank screen or comes from a remote's
// start button, and returns its action.
Action presenting_take_key(App *app);

// The action of an arrow that no widget has used: on or back in the lesson.
Action presenting_arrow(Ui *ui);

// A browser takes Esc for itself to end full screen. If that came from a remote, it ends the
// presentation too, and the next F5 brings both back.
void presenting_note_fullscreen_escape(App *app);
