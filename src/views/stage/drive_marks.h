// Shows a drive acting, for any system: the rail on which the pivot slides, and the torque.
#pragma once

#include "views/common/figure.h"
#include "views/stage/label_space.h"

// The figure's camera is the room's, before figure_on_pivot. Nothing is drawn without a drive.
void drive_marks_draw(const Figure *figure);

// The frequency, which the eye cannot count once it is fast. The camera is the room's here too.
void drive_marks_draw_label(const Figure *figure, const LabelSpace *space);

// Widens what the stage must show by the pivot's travel.
Extent drive_marks_extent(const Drive *drive, Extent extent);
