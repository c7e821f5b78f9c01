// The table of live plots, and how those that a scene chooses share a strip.
#pragma once

#include "views/common/frame.h"

// By the lesson's present step itself, and not above its first.
bool plots_are_named_by_step(const Frame *frame);

// Whether none is left out for want of room: for a class, in a picture of a lesson's step, and
// where the step names them.
bool plots_all_show(const Frame *frame);

// Side by side in a wide strip, stacked in a tall one. Unless all show, those with no room are
// left out, the phase plot last.
void plots_draw(Frame *frame, Rect strip);

// One alone, whether or not the scene chooses it.
void plots_draw_one(Frame *frame, Rect rect, PlotKind kind);

// The first that it chooses.
void plots_draw_first(Frame *frame, Rect rect);

// Takes a row off the top of `rect`, with a tab for each of the scene's plots and a menu of the
// others. The one that is picked becomes the first.
void plots_draw_tabs(Frame *frame, Rect *rect);
