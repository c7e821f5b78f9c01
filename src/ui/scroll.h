// An area that scrolls: by the wheel, its bar, the keyboard focus, or a finger anywhere on it.
#pragma once

#include "ui/ui.h"

// Between these two, draw from the top of the returned rectangle, cutting rows off it. It has no
// bottom; pass what is left to ui_scroll_end.
Rect ui_scroll_begin(Ui *ui, UiId id, Rect view);
void ui_scroll_end(Ui *ui, UiId id, Rect view, Rect rest);
