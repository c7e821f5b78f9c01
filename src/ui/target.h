// How large a control must be for a finger, where the layout is compact.
#pragma once

#include "ui/ui.h"

enum { TARGET_LEAST = 44 }; // layout units

// `usual`, or more if the layout is compact.
static inline double target_size(const Ui *ui, double usual) {
    return ui->compact ? fmax(usual, TARGET_LEAST) : usual;
}

// Where a control that is drawn in `rect` can be pressed.
static inline Rect target_around(const Ui *ui, Rect rect) {
    if (!ui->compact) {
        return rect;
    }
    return rect_around(rect_centre(rect), target_size(ui, rect.w), target_size(ui, rect.h));
}
