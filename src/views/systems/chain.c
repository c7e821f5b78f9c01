// The chain on screen: plain rods and bobs.
#include "views/systems/table.h"

#include "views/systems/hinged_drag.h"
#include "views/systems/hinged_figure.h"

static void add_controls(PanelRows *rows, const Scene *scene) {
    panel_groups_add(rows, KEY_THETA1);
    panel_groups_add(rows, KEY_THETA2);

    panel_groups_begin(rows, "PENDULUM");
    panel_groups_add(rows, KEY_LINKS);
    panel_groups_add(rows, KEY_G);

    panel_groups_add_twin(rows, scene);
}

static void write_equations(const EquationSubject *subject, Equations *equations) {
    const Energy energy = subject->readings->energy;
    equations->kinetic = (Term){.kind = TERM_KINETIC, .tex = {"T"}, .value = energy.kinetic};
    equations->potential = (Term){.kind = TERM_POTENTIAL, .tex = {"V"}, .value = energy.potential};
    equations->rule_scope = "for each angle";
}

const SystemView chain_view = {
    .extent = hinged_figure_extent,
    .grip = hinged_figure_grip,
    .backdrop = hinged_figure_backdrop,
    .draw = hinged_figure_draw,
    .outline = hinged_figure_outline,
    .close_up = true,
    .has_bobs = true,
    .add_controls = add_controls,
    .write_equations = write_equations,
    .turn = hinged_drag_turn,
    .drag_hint = "Drag a bob",
    .thumbnail_time = 3.6,
    .thumbnail_trail = true,
    .body_names = {"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
                   "ninth", "tenth"},
};
