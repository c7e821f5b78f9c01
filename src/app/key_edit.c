#include "app/key_edit.h"

#include "app/app_edit.h"
#include "scene/hide.h"
#include "views/chrome/panel_rows.h"

enum { MOST_STEPS = 20 }; // for one event of the wheel

// The key's control as the panel has it for this scene; false if it has none.
static bool find_control(const App *app, Key key, Control *control) {
    const PanelRows rows = panel_rows(app_scene(app));
    for (int g = 0; g < rows.count; g++) {
        const PanelGroup *group = &rows.groups[g];
        for (int i = 0; i < group->count; i++) {
            if (group->controls[i].key == key) {
                *control = group->controls[i];
                return true;
            }
        }
    }
    return false;
}

static void notify_if_panel_hidden(App *app, Control control) {
    if (app->status.mode != MODE_CONTROLS) {
        app_notify(app, false, "%s: %s", control.label,
                   control_value(app_scene(app), control.key).s);
        if (control.key == app->picked_key) {
            app->picked_until = app->status.notice.until;
        }
    }
}

bool key_edit_is_showing(const App *app) {
    return app->now < app->picked_until && app->status.notice.until == app->picked_until;
}

void key_edit_set(App *app, Key key, double value) {
    Scene scene = *app_scene(app);
    key_set(&scene, key, value);
    if (app_edit(app, &scene, EFFECT_NONE) && key != KEY_VIEW && key != KEY_EQUATIONS) {
        notify_if_panel_hidden(app, control_of(key));
    }
}

void key_edit_pick(App *app, Key upper, Key lower) {
    const bool has_arrows = app->status.mode == MODE_CONTROLS ? app->ui.focus == control_id(upper)
                                                              : key_edit_is_showing(app);
    const bool again = app->picked_key == upper && has_arrows;
    Control control;
    if ((again && find_control(app, lower, &control)) || find_control(app, upper, &control)) {
        app->picked_key = control.key;
        ui_set_focus(&app->ui, control_id(control.key));
        notify_if_panel_hidden(app, control);
    }
}

void key_edit_adjust(App *app, Key key, double steps) {
    Control control;
    if (!find_control(app, key, &control)) {
        return;
    }
    if (hide_covers_key(app_scene(app), key)) {
        app_notify(app, false, "%s is hidden, and stays as it is.", control.label);
        return;
    }
    const int whole_steps = (int)clamp(steps, -MOST_STEPS, MOST_STEPS);
    const Scene scene = control_adjusted(app_scene(app), control, whole_steps, app->ui.input.shift);
    if (app_edit(app, &scene, EFFECT_NONE)) {
        notify_if_panel_hidden(app, control);
    }
}
