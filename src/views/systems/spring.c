// The spring pendulum on screen.
#include "views/systems/table.h"

#include "views/systems/hinged_drag.h"
#include "views/systems/hinged_figure.h"

static void add_controls(PanelRows *rows, const Scene *scene) {
    panel_groups_add_named(rows, KEY_THETA1, "Angle");
    panel_groups_add(rows, KEY_STRETCH);

    panel_groups_begin(rows, "PENDULUM");
    panel_groups_add_named(rows, KEY_M1, "Mass");
    panel_groups_add_named(rows, KEY_L1, "Natural length");
    panel_groups_add(rows, KEY_STIFFNESS);
    panel_groups_add(rows, KEY_G);

    panel_groups_add_twin(rows, scene);
}

const SystemView spring_view = {
    .extent = hinged_figure_extent,
    .grip = hinged_figure_grip,
    .backdrop = hinged_figure_backdrop,
    .draw = hinged_figure_draw,
    .outline = hinged_figure_outline,
    .has_bobs = true,
    .add_controls = add_controls,
    .write_equations = simple_equations,
    .turn = hinged_drag_turn,
    .drag_hint = "Drag the bob",
    .thumbnail_time = 3.6,
    .thumbnail_trail = true,
    .body_names = {""},
};
