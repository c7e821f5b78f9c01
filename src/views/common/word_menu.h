// The words of a key that the present system has a use for, as the choices of a menu.
#pragma once

#include "scene/keys.h"
#include "ui/widgets.h"

typedef struct {
    Choices choices;          // points into `labels`, so the menu is not to be copied
    int words[UI_MENU_ITEMS]; // the key's value for each choice
    Text labels[UI_MENU_ITEMS];
} WordMenu;

// A chain with too many words offers every angle, and the rest only of the links that are chosen.
void word_menu_fill(WordMenu *menu, const Scene *scene, Key key);
