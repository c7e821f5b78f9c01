// The view and the plots of the mechanics course.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

void modes_view_draw(Frame *frame, Rect rect);
void torus_plot_draw(Frame *frame, Rect rect);
void forces_plot_draw(Frame *frame, Rect rect);

// What the system adds under the phase plot's orbit. Angles on its axes are in degrees.
void phase_portrait_draw(Frame *frame, const Axes *axes);

// The phase plot's axis for KEY_PHASE_X or KEY_PHASE_Y: a simple pendulum has only the upper body.
PhaseAxis phase_portrait_axis(const Scene *scene, Key key);
// How far that axis must reach, in rad, rad/s or J·s.
double phase_portrait_reach(const Frame *frame, PhaseAxis axis);
