// The view and the plots of the mechanics course.
#pragma once

#include "ui/axes.h"
#include "views/frame.h"

void modes_view_draw(Frame *frame, Rect rect);
void torus_plot_draw(Frame *frame, Rect rect);
void forces_plot_draw(Frame *frame, Rect rect);

// What the system adds under the phase plot's orbit. Angles on its axes are in degrees.
void phase_portrait_draw(Frame *frame, const Axes *axes);
