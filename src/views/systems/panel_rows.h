// Which controls the panel has, in which groups, for the present scene.
#pragma once

#include "views/common/control.h"

enum { PANEL_GROUPS = 10, PANEL_GROUP_CONTROLS = 10 };

typedef struct {
    const char *title;
    bool folds; // starts folded away
    Control controls[PANEL_GROUP_CONTROLS];
    int count;
} PanelGroup;

typedef struct {
    PanelGroup groups[PANEL_GROUPS];
    int count;
} PanelRows;

PanelRows panel_rows(const Scene *scene);
