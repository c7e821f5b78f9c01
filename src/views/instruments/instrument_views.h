// The views of the instruments, each beside a live pendulum. Each has a file of its name.
#pragma once

#include "views/common/frame.h"

void divergence_view_draw(Frame *frame, Rect rect);
void poincare_view_draw(Frame *frame, Rect rect);
void driven_section_view_draw(Frame *frame, Rect rect); // in its place, under a drive
void bifurcation_view_draw(Frame *frame, Rect rect);
void flipmap_view_draw(Frame *frame, Rect rect);
void modes_view_draw(Frame *frame, Rect rect);
void resonance_view_draw(Frame *frame, Rect rect);

// The Lyapunov spectrum alone, for the picture of its command.
void lyapunov_view_draw(Frame *frame, Rect rect);

// The PowerSpectrum in the frame's `data`, for the picture of its command.
void frequencies_view_draw(Frame *frame, Rect rect);
