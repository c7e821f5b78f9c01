#include "app/key_edit.h"

#include "app/app_edit.h"
#include "scene/hide.h"
#include "scene/scene_build.h"
#include "views/chrome/panel_rows.h"
#include "views/common/picked_link.h"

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
        const Scene *scene = app_scene(app);
        // A link is known by its symbol alone.
        const bool of_link = picked_link_applies(scene) && key_body(control.key) >= 0;
        app_notify(app, false, "%s: %s", of_link ? control_label(scene, control).s : control.label,
                   control_shown_value(scene, control).s);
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

static bool has_arrows(const App *app, Key key) {
    const bool focused = app->status.mode == MODE_CONTROLS ? app->ui.focus == control_id(key)
                                                           : key_edit_is_showing(app);
    return app->picked_key == key && focused;
}

// False if the panel has no control for it.
static bool give_arrows(App *app, Key key) {
    Control control;
    if (!find_control(app, key, &control)) {
        return false;
    }
    app->picked_key = key;
    ui_set_focus(&app->ui, control_id(key));
    notify_if_panel_hidden(app, control);
    return true;
}

// That of the panel's control, given the first link's.
static Key link_key(const Scene *scene, Key first) {
    return picked_link_is_all(scene) ? first : key_of_body(first, picked_link_body(scene));
}

// All, then each from the pivot down, and then all again.
static void pick_next_link(App *app) {
    Scene scene = *app_scene(app);
    const int next = picked_link_is_all(&scene) ? 1 : picked_link_body(&scene) + 2;
    scene.picked_link = next <= scene_build_body_count(&scene) ? (double)next : NAN;
    app_edit(app, &scene, EFFECT_NONE);
}

void key_edit_pick(App *app, Key upper, Key lower) {
    if (picked_link_applies(app_scene(app)) && key_body(upper) >= 0) {
        if (has_arrows(app, link_key(app_scene(app), upper))) {
            pick_next_link(app);
        }
        give_arrows(app, link_key(app_scene(app), upper));
    } else if (!has_arrows(app, upper) || !give_arrows(app, lower)) {
        give_arrows(app, upper);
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
