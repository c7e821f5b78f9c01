// A button that drops down a list of choices.
#pragma once

#include "ui/widgets.h"

// Shows `label`, or the current choice if that is NULL. Returns the one just picked, or −1.
int ui_menu(Ui *ui, UiId id, Rect rect, Look look, const char *label, const Choices *choices);

// The same for a button of any kind.
int ui_menu_button(Ui *ui, UiId id, Rect rect, ButtonSpec spec, const Choices *choices);

// Draws the open list above all else. Call just before ui_end.
void ui_menu_finish(Ui *ui);
