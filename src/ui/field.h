// A box that shows a value, and takes a typed one.
#pragma once

#include "ui/ui.h"

typedef struct {
    const char *shown;
    const char *editable; // what typing starts from
    Align align;
    bool open; // start typing now, as when Enter is pressed on its row
} FieldSpec;

// True when typing has ended by Enter, or with a change by Tab or a click elsewhere. The text is
// then in `ui->edit.text`. Esc gives up.
bool ui_field(Ui *ui, UiId id, Rect rect, FieldSpec spec);
