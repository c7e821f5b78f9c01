#include "views/chrome/panel_rows.h"

#include "analysis/sweep_range.h"
#include "scene/scene_build.h"
#include "views/chrome/drive_controls.h"
#include "views/chrome/small_sliders.h"
#include "views/systems/table.h"

static void add_show(PanelRows *rows) {
    panel_groups_begin_folded(rows, "SHOW");
    panel_groups_add(rows, KEY_TRAIL);
    panel_groups_add(rows, KEY_PLOTS);
    panel_groups_add(rows, KEY_SHOW);
    panel_groups_add(rows, KEY_HIDE);
}

static void add_numerics(PanelRows *rows, const Scene *scene) {
    const Pendulum pendulum = scene_build_model(scene);
    const bool has_cloud = pendulum_has(&pendulum, TRAIT_CHAOS);
    panel_groups_begin_folded(rows, has_cloud ? "NUDGE, METHOD AND CLOUD" : "NUDGE AND METHOD");
    panel_groups_add(rows, KEY_NUDGE_IN);
    // Events leave no choice of method, since only RK4 can locate them.
    if (!pendulum_has(&pendulum, TRAIT_EVENTS)) {
        panel_groups_add(rows, KEY_METHOD);
        panel_groups_add(rows, KEY_TWIN_METHOD);
    }
    panel_groups_add(rows, KEY_DT);
    if (has_cloud) {
        panel_groups_add(rows, KEY_CLOUD);
        panel_groups_add(rows, KEY_SPREAD);
    }
}

// It does not depend on the drive's values, so the group never moves from under the pointer.
static bool view_sweeps(const Scene *scene, const PanelGroup *drive) {
    bool swept = scene->view == VIEW_RESONANCE;
    for (int i = 0; i < drive->count && scene->view == VIEW_BIFURCATION; i++) {
        swept = swept || sweep_sets_key(scene, drive->controls[i].key);
    }
    return swept;
}

// As the first of the folded groups. A view that sweeps the drive has it open, and first of all.
static void insert_drive(PanelRows *rows, const Scene *scene) {
    PanelGroup drive = drive_controls(scene);
    drive.folds = !view_sweeps(scene, &drive);
    int place = rows->count++;
    for (; place > 0 && (!drive.folds || rows->groups[place - 1].folds); place--) {
        rows->groups[place] = rows->groups[place - 1];
    }
    rows->groups[place] = drive;
}

PanelRows panel_rows(const Scene *scene) {
    PanelRows rows = {0};
    panel_groups_begin(&rows, "START");
    system_view(scene)->add_controls(&rows, scene);
    small_sliders_fit(&rows, scene);
    rows.groups[1].chooses_system = true;
    insert_drive(&rows, scene);
    add_show(&rows);
    add_numerics(&rows, scene);
    return rows;
}
