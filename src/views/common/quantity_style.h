// How a quantity is drawn wherever it appears: its colour, and its pattern where a theme has no
// colours.
#pragma once

#include "gfx/hatch.h"
#include "gfx/theme.h"
#include "physics/energy.h"

Color quantity_style_energy_color(const Theme *theme, EnergyKind kind);
Hatch quantity_style_energy_hatch(EnergyKind kind);

// For a drive, and the work that it puts in.
Color quantity_style_drive_color(const Theme *theme);

// For what belongs to one body, from 0: its angle, and the tension in its rod.
Pen quantity_style_body_pen(const Theme *theme, int body);

// The same among `count` bodies. The colours run from the upper one's to the lower one's.
Pen quantity_style_link_pen(const Theme *theme, int body, int count);

// B's line of a quantity that A draws with `pen`.
Pen quantity_style_of_twin(const Theme *theme, Pen pen);
