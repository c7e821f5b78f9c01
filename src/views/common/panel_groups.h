// The panel's controls as lists under headings, and how such lists are built.
#pragma once

#include "views/common/control.h"

enum { PANEL_GROUPS = 10, PANEL_GROUP_CONTROLS = 10 };

typedef struct {
    const char *title;
    bool folds;          // starts folded away
    bool in_use;         // so it unfolds when the scene is opened
    bool chooses_system; // in its title's row
    Control controls[PANEL_GROUP_CONTROLS];
    int count;
} PanelGroup;

typedef struct {
    PanelGroup groups[PANEL_GROUPS];
    int count;
} PanelRows;

// Opens a group, which takes the controls that are added next.
void panel_groups_begin(PanelRows *rows, const char *title);
void panel_groups_begin_folded(PanelRows *rows, const char *title);

// A key with the key table's label and slider, with a label of its own, or with both of its own.
void panel_groups_add(PanelRows *rows, Key key);
void panel_groups_add_named(PanelRows *rows, Key key, const char *label);
void panel_groups_add_slider(PanelRows *rows, Key key, const char *label, Slider slider);
void panel_groups_add_control(PanelRows *rows, Control control);

// The whole TWIN group, which every system has among its own.
void panel_groups_add_twin(PanelRows *rows, const Scene *scene);
