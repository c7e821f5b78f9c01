// A menu of actions that have no button of their own.
#pragma once

#include "views/common/frame.h"

// A zeroed one is empty.
typedef struct {
    ActionKind kinds[UI_MENU_ITEMS];
    Choices choices;
} CommandMenu;

// `label` may be NULL, for that of the action table.
void command_menu_add(CommandMenu *menu, ActionKind kind, const char *label);

// Keep, the pen and the stopwatch, in words that suit their present state.
void command_menu_add_tools(CommandMenu *menu, const Frame *frame);

void command_menu_draw(Frame *frame, UiId id, Rect rect, ButtonSpec spec, CommandMenu menu);
