// How far an export has come, and the button that cancels it.
#pragma once

#include "views/common/frame.h"

// A small card at the bottom of `area`, while an export runs.
void export_progress_draw(Frame *frame, Rect area);

// The sheet while an export runs: the keyboard's way to cancel. It closes when the export ends.
void export_waiting_draw(Frame *frame, bool fresh);
