// The live plots: a table of them, and how the scene's choice shares a strip.
#pragma once

#include "views/common/frame.h"

// Side by side in a wide strip, stacked in a tall one. Those with no room are left out, the phase
// plot last.
void plots_draw(Frame *frame, Rect strip);

void phase_plot_draw(Frame *frame, Rect rect);
void separation_plot_draw(Frame *frame, Rect rect);
void energy_plot_draw(Frame *frame, Rect rect);
void angles_plot_draw(Frame *frame, Rect rect);
