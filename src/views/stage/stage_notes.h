// The words on the stage: how the twins differ, when they parted, the scale, and warnings.
#pragma once

#include "views/common/figure.h"
#include "views/common/frame.h"

// Layout units. The scale takes one such line at the bottom of the stage.
enum { STAGE_NOTES_LINE = 22 };

// Whether a column of notes beside the pendulum would make it smaller.
bool stage_notes_is_narrow(Rect area);
// Whether the notes must be few and small, to leave the pendulum its room.
bool stage_notes_is_cramped(Rect area);

bool stage_notes_has_mute_button(const Frame *frame);

// Whether the twins' line says what sets the present run apart, so that the legend need not.
bool stage_notes_name_present_run(const Frame *frame, Rect stage);

// What the twins' names take at the top of a figure's area, in layout units.
double stage_notes_names_height(const Frame *frame);

void stage_notes_draw(Frame *frame, Rect rect, const Figure figures[MAX_SHOWN]);
