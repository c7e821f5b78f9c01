// The table of live plots, and how those that a scene chooses share a strip.
#pragma once

#include "views/common/frame.h"

// Side by side in a wide strip, stacked in a tall one. Those with no room are left out, the phase
// plot last.
void plots_draw(Frame *frame, Rect strip);

// One alone, whether or not the scene chooses it.
void plots_draw_one(Frame *frame, Rect rect, PlotKind kind);

// The first that it chooses.
void plots_draw_first(Frame *frame, Rect rect);

// Takes a tab for every plot off the top of `rect`. The one that is picked becomes the first.
void plots_draw_tabs(Frame *frame, Rect *rect);
