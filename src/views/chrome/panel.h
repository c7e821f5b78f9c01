// The panel of controls, which scrolls.
#pragma once

#include "views/common/frame.h"

// What a folding group keeps in ui_memory, under the id of its title.
typedef struct {
    bool open;
    bool in_use;     // when the present scene was opened
    uint64_t opened; // that scene's number, from 1
} PanelFold;

// Whether a shortcut such as M has picked one of its controls, which then has to show.
bool panel_is_wanted(const Frame *frame);

// The value that is being typed moves out to `typing_row`, unless that is NULL.
void panel_draw(Frame *frame, Rect rect, const Rect *typing_row);
