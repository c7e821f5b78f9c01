#include "app/tuning.h"

#include "views/panel_rows.h"

// The key's control as the panel has it for this scene; false if it has none.
static bool find_control(const Desk *desk, Key key, Control *control) {
    const PanelRows rows = panel_rows(desk_scene(desk));
    for (const PanelGroup *group = rows.groups; group < rows.groups + rows.count; group++) {
        for (int i = 0; i < group->count; i++) {
            if (group->controls[i].key == key) {
                *control = group->controls[i];
                return true;
            }
        }
    }
    return false;
}

static void show_if_hidden(Desk *desk, Control control) {
    if (desk->status.mode != MODE_CONTROLS) {
        desk_tell(desk, false, "%s: %s", control.label,
                  control_value(desk_scene(desk), control.key).s);
    }
}

void tuning_set(Desk *desk, Key key, double value) {
    Scene scene = *desk_scene(desk);
    key_set(&scene, key, value);
    if (desk_edit(desk, &scene, EFFECT_NONE) && key != KEY_VIEW) {
        show_if_hidden(desk, control_of(key));
    }
}

void tuning_pick(Desk *desk, Key upper, Key lower) {
    const bool again = desk->picked == upper &&
                       (desk->status.mode != MODE_CONTROLS || desk->ui.focus == control_id(upper));
    Control control;
    if ((again && find_control(desk, lower, &control)) || find_control(desk, upper, &control)) {
        desk->picked = control.key;
        ui_set_focus(&desk->ui, control_id(control.key));
        show_if_hidden(desk, control);
    }
}

void tuning_adjust(Desk *desk, Key key, double notches) {
    Control control;
    if (find_control(desk, key, &control)) {
        const Scene scene = control_adjusted(
            desk_scene(desk), control, (int)copysign(clamp(round(fabs(notches)), 1, 20), notches),
            desk->ui.input.shift);
        if (desk_edit(desk, &scene, EFFECT_NONE)) {
            show_if_hidden(desk, control);
        }
    }
}
