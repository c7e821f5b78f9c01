// A box that shows a value, and takes a typed one.
#pragma once

#include "ui/ui.h"

typedef struct {
    const char *shown;
    const char *editable; // what typing starts from
    Align align;
    bool open; // start typing now, as when Enter is pressed on its row
} FieldSpec;

// True when typing has ended by Enter, or with a change by Tab, a click elsewhere or the Back key,
// which stands for putting an on-screen keyboard away. The text is then in `ui->edit.text`. Esc
// gives up.
bool ui_field(Ui *ui, UiId id, Rect rect, FieldSpec spec);

// For a host that does the editing itself: the open field's whole text, with the caret in bytes.
// A text that does not fit, or is not UTF-8, changes nothing.
void ui_field_take(UiEdit *edit, const char *text, size_t caret, bool selected);

// Keeps the field that has just been entered open, with its text selected.
void ui_field_stay_open(Ui *ui);
