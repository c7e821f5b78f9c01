// The bell's controls, drag and read-outs.
#include "views/systems/table.h"

#include "physics/systems/bell.h"
#include "scene/hide.h"
#include "scene/systems/bell.h"
#include "scene/systems/ring_warning.h"
#include "views/systems/bell_figure.h"
#include "views/systems/hinged_drag.h"

enum { BELL, CLAPPER }; // the bodies

static void add_controls(PanelRows *rows, const Scene *scene) {
    // The bell's angle in the clapper's own whole turn, so that the slider spans just the inside.
    const double axis =
        scene->theta[CLAPPER] - remainder(scene->theta[CLAPPER] - scene->theta[BELL], 360);
    const double limit = scene->clapper_limit;
    panel_groups_add_named(rows, KEY_THETA1, "Bell angle");
    panel_groups_add_slider(rows, KEY_THETA2, "Clapper angle",
                            (Slider){axis - limit, axis + limit, 1});

    panel_groups_begin(rows, "BELL");
    panel_groups_add_slider(rows, KEY_L1, "Hinge", (Slider){0.05, 0.8, 0.01});
    panel_groups_add(rows, KEY_CLAPPER_LIMIT);
    panel_groups_add(rows, KEY_RESTITUTION);
    panel_groups_add_slider(rows, KEY_M1, "Bell mass", (Slider){100, 10000});
    panel_groups_add_slider(rows, KEY_M2, "Clapper mass", (Slider){4, 400});

    panel_groups_add_twin(rows, scene);

    panel_groups_begin_folded(rows, "SPIN AND FRICTION");
    panel_groups_add_slider(rows, KEY_OMEGA1, "Bell spin", (Slider){-360, 360, 10});
    panel_groups_add_slider(rows, KEY_OMEGA2, "Clapper spin", (Slider){-360, 360, 10});
    panel_groups_add_slider(rows, KEY_FRICTION1, "Pivot friction", (Slider){0, 200, 2});
    panel_groups_add_slider(rows, KEY_FRICTION2, "Hinge friction", (Slider){0, 20, 0.2});

    panel_groups_begin_folded(rows, "BODIES AND GRAVITY");
    panel_groups_add_slider(rows, KEY_C1, "Bell centre", (Slider){0.05, 1, 0.01});
    panel_groups_add_slider(rows, KEY_I1, "Bell inertia", (Slider){0, 1000, 10});
    panel_groups_add_slider(rows, KEY_L2, "Clapper length", (Slider){0.5, 2, 0.05});
    panel_groups_add_slider(rows, KEY_C2, "Clapper centre", (Slider){0.1, 1.5, 0.01});
    panel_groups_add_slider(rows, KEY_I2, "Clapper inertia", (Slider){0, 20, 0.5});
    panel_groups_add(rows, KEY_G);
}

// The clapper stops at its limit, and never pulls the bell along.
static void turn(Scene *scene, int body, Point point, double grain) {
    const double angle = hinged_drag_angle(scene, body, point, grain);
    if (body == CLAPPER) {
        bell_scene_put_clapper(scene, angle - scene->theta[BELL]);
    } else {
        scene->theta[BELL] = angle;
    }
}

static void add_strikes(Readout *readout, const Figure *figure) {
    const Clapper *clapper = &figure_motion(figure)->memory.clapper;
    const double last_speed = clapper->strikes > 0 ? clapper->last.speed : NAN;
    readout_add_number(readout, "Strikes", (double)clapper->strikes, 1000, "");
    readout_add_number(readout, "Last strike", last_speed, 10, " rad/s");
    readout_mark_detail(readout);
    readout_add(readout, "Clapper", text_format("%s", clapper->resting != 0 ? "resting" : "free"));
    readout_mark_detail(readout);
    if (!hide_covers(figure->scene, QUANTITY_PREDICTION)) {
        readout_add_number(readout, "Silent hinge l₁", bell_silent_hinge(figure_bodies(figure)), 1,
                           " m");
    }
}

static Text warning_of(const Figure *figure) {
    return ring_warning(figure_pendulum(figure), &figure_motion(figure)->memory.clapper);
}

const SystemView bell_view = {
    .extent = bell_figure_extent,
    .grip = bell_figure_grip,
    .backdrop = bell_figure_backdrop,
    .draw = bell_figure_draw,
    .outline = bell_figure_outline,
    .add_controls = add_controls,
    .write_equations = bell_equations,
    .turn = turn,
    .length_for_grip = bell_figure_length_for_grip,
    .drag_hint = "Drag the bell",
    .add_readouts = add_strikes,
    .warning = warning_of,
    .thumbnail_time = 3.6,
    .body_names = {"bell", "clapper"},
};
