// The views of the chaos instruments, each beside a live pendulum.
#pragma once

#include "views/systems/panel_rows.h"

void divergence_view_draw(Frame *frame, Rect rect);
void poincare_view_draw(Frame *frame, Rect rect);
void bifurcation_view_draw(Frame *frame, Rect rect);
void flipmap_view_draw(Frame *frame, Rect rect);

// The Lyapunov spectrum alone, for the picture of its command.
void lyapunov_view_draw(Frame *frame, Rect rect);

// The panel's group for the present view's own keys; empty if it has none.
PanelGroup instrument_controls(const Scene *scene);
