// The few icons, drawn as shapes since the font has none.
#pragma once

#include "gfx/canvas.h"

typedef enum {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_DOWN,
    ICON_UP,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_CLOSE,
    ICON_UNDO,
    ICON_REDO,
    ICON_RESTART,
    ICON_STEP_BACK,
    ICON_STEP,
    ICON_SLIDERS,
    ICON_STOPWATCH,
    ICON_MORE
} Icon;

// About 14 units across.
void icon_draw(Canvas *canvas, Icon icon, Point centre, Color color);
