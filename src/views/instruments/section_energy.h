// The energy of a Poincaré section, and the slider that moves the start to another.
#pragma once

#include "views/common/frame.h"

// "29.4 J", or "?" if it is hidden.
Text section_energy_text(const Frame *frame);

// Whether there is a slider: not in a picture, nor where its knob would give a hidden value away.
bool section_energy_slides(const Frame *frame);
void section_energy_draw_slider(Frame *frame, Rect rect);

// Where friction drains the energy, a button that restarts without it. It is cut off the `chart`,
// and what is left has the reason in its middle.
void section_energy_offer_no_friction(Frame *frame, Rect *chart);
