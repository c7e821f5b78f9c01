// The double pendulum on screen: plain rods and bobs, with a control for every key.
#include "views/systems/table.h"

#include "physics/methods/cartesian.h"
#include "scene/hide.h"
#include "views/systems/hinged_drag.h"
#include "views/systems/hinged_figure.h"

static void add_controls(PanelRows *rows, const Scene *scene) {
    panel_groups_add(rows, KEY_THETA1);
    panel_groups_add(rows, KEY_THETA2);

    panel_groups_begin(rows, "PENDULUM");
    panel_groups_add(rows, KEY_M1);
    panel_groups_add(rows, KEY_M2);
    panel_groups_add(rows, KEY_L1);
    panel_groups_add(rows, KEY_L2);
    panel_groups_add(rows, KEY_G);

    panel_groups_add_twin(rows, scene);

    panel_groups_begin_folded(rows, "SPIN AND FRICTION");
    panel_groups_add(rows, KEY_OMEGA1);
    panel_groups_add(rows, KEY_OMEGA2);
    panel_groups_add(rows, KEY_FRICTION1);
    panel_groups_add(rows, KEY_FRICTION2);
    panel_groups_add(rows, KEY_GYRO);

    panel_groups_begin_folded(rows, "BODIES");
    panel_groups_add(rows, KEY_BODIES);
    panel_groups_add(rows, KEY_C1);
    panel_groups_add(rows, KEY_C2);
    panel_groups_add(rows, KEY_I1);
    panel_groups_add(rows, KEY_I2);
}

// The Cartesian method's multipliers. A twin by another method shows its tensions for comparison.
static void add_readouts(Readout *readout, const Figure *figure) {
    const Pendulum *twins = figure->run->pendulums;
    if ((twins[ROLE_A].method != METHOD_CARTESIAN && twins[ROLE_B].method != METHOD_CARTESIAN) ||
        hide_covers(figure->scene, QUANTITY_FORCE)) {
        return;
    }
    const Pendulum *pendulum = figure_pendulum(figure);
    const Bodies *bodies = &pendulum->bodies;
    const bool cartesian = pendulum->method == METHOD_CARTESIAN;
    const double size = bodies_total_mass(bodies) * fmax(1, bodies->g); // N
    if (cartesian) {
        const LinkPair multipliers =
            cartesian_multipliers(pendulum, figure_motion(figure), figure->sample->moment.t);
        readout_add_number(readout, "Multiplier λ₁", multipliers.upper,
                           size / bodies->body[0].length, " N/m");
        readout_add_number(readout, "Multiplier λ₂", multipliers.lower,
                           size / bodies->body[1].length, " N/m");
    }
    // The force arrows carry the tensions themselves.
    if (!word_list_has(figure->scene->show, SHOW_FORCES)) {
        const double *tensions = figure_readings(figure)->tensions;
        readout_add_number(readout, cartesian ? "Tension λ₁l₁" : "Tension T₁", tensions[0], size,
                           " N");
        readout_add_number(readout, cartesian ? "Tension λ₂l₂" : "Tension T₂", tensions[1], size,
                           " N");
    }
}

const SystemView double_view = {
    .extent = hinged_figure_extent,
    .grip = hinged_figure_grip,
    .backdrop = hinged_figure_backdrop,
    .draw = hinged_figure_draw,
    .outline = hinged_figure_outline,
    .close_up = true,
    .has_bobs = true,
    .add_controls = add_controls,
    .write_equations = double_equations,
    .turn = hinged_drag_turn,
    .drag_hint = "Drag a bob",
    .add_readouts = add_readouts,
    .thumbnail_time = 3.6,
    .thumbnail_trail = true,
    .body_names = {"upper", "lower"},
};
