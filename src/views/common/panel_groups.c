#include "views/common/panel_groups.h"

void panel_groups_begin(PanelRows *rows, const char *title) {
    rows->groups[rows->count++] = (PanelGroup){.title = title};
}

void panel_groups_begin_folded(PanelRows *rows, const char *title) {
    rows->groups[rows->count++] = (PanelGroup){.title = title, .folds = true};
}

void panel_groups_add_control(PanelRows *rows, Control control) {
    PanelGroup *group = &rows->groups[rows->count - 1];
    group->controls[group->count++] = control;
}

void panel_groups_add(PanelRows *rows, Key key) {
    panel_groups_add_control(rows, control_of(key));
}

void panel_groups_add_named(PanelRows *rows, Key key, const char *label) {
    panel_groups_add_slider(rows, key, label, key_row(key)->slider);
}

void panel_groups_add_slider(PanelRows *rows, Key key, const char *label, Slider slider) {
    panel_groups_add_control(rows, (Control){.key = key, .label = label, .slider = slider});
}

void panel_groups_add_twin(PanelRows *rows, const Scene *scene) {
    panel_groups_begin(rows, "TWIN");
    panel_groups_add(rows, KEY_TWIN);
    if (scene->twin != TWIN_OFF) {
        panel_groups_add(rows, KEY_NUDGE);
    }
}
