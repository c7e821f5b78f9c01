// The panel of controls, which scrolls.
#pragma once

#include "views/common/frame.h"

// What a folding group keeps in ui_memory, under the id of its title.
typedef struct {
    bool open;
    bool in_use;     // when the present scene was opened
    uint64_t opened; // that scene's number, from 1
} PanelFold;

// The value that is being typed moves out to `typing_row`, unless that is NULL.
void panel_draw(Frame *frame, Rect rect, const Rect *typing_row);
