// The chain on screen: rods and bobs sized to its links, and the controls of one link or of all.
#include "views/systems/table.h"

#include "views/common/picked_link.h"
#include "views/systems/chain_drag.h"
#include "views/systems/hinged_figure.h"

// Shares of a link's length on the screen, for the radius of a grip: that of a kilogram, and the
// most for any.
static const double usual_grip = 0.27;
static const double largest_grip = 0.38;

// The shortest, unless that is far shorter than the rest; m.
static double typical_length(const Bodies *bodies) {
    const double mean = bodies_total_length(bodies) / bodies->count;
    double shortest = mean;
    for (int body = 0; body < bodies->count; body++) {
        shortest = fmin(shortest, bodies->body[body].length);
    }
    return fmax(shortest, 0.6 * mean);
}

// The figure with its parts drawn small enough to leave its links showing between them.
static Figure fitted(const Figure *figure) {
    enum { KILOGRAM_RADIUS = 13 }; // layout units, at a zoom of 1
    const Bodies *bodies = figure_bodies(figure);
    const double link = typical_length(bodies) * figure->camera.scale;
    double share = fmin(1, usual_grip * link / (KILOGRAM_RADIUS * figure->camera.zoom));
    for (int body = 0; body < bodies->count; body++) {
        share = fmin(share, largest_grip * link / hinged_figure_grip(figure, body).radius);
    }
    Figure small = *figure;
    small.camera.zoom *= share;
    return small;
}

static Grip grip(const Figure *figure, int body) {
    const Figure small = fitted(figure);
    return hinged_figure_grip(&small, body);
}

static void draw(const Figure *figure) {
    const Figure small = fitted(figure);
    hinged_figure_draw(&small);
}

static void outline(const Figure *figure, Pen pen, double margin) {
    const Figure small = fitted(figure);
    const double share = small.camera.zoom / figure->camera.zoom;
    pen.width = fmax(fmin(pen.width, 1.3), share * pen.width);
    hinged_figure_outline(&small, pen, fmax(share, 0.5) * margin);
}

// For the picked link or for all, given the key of the first.
static void add_link_control(PanelRows *rows, const Scene *scene, Key first, const char *one,
                             const char *all) {
    const bool for_all = picked_link_is_all(scene);
    Control control = control_of(for_all ? first : key_of_body(first, picked_link_body(scene)));
    control.label = for_all ? all : one;
    control.for_all_links = for_all;
    if (for_all) {
        control.slider = key_row(key_of_body(first, 1))->slider; // whose values suit any link
    }
    panel_groups_add_control(rows, control);
}

static void add_controls(PanelRows *rows, const Scene *scene) {
    panel_groups_begin(rows, "PENDULUM");
    panel_groups_add(rows, KEY_LINKS);
    panel_groups_add(rows, KEY_G);

    panel_groups_begin(rows, "LINK");
    panel_groups_add(rows, KEY_PICKED_LINK);
    add_link_control(rows, scene, KEY_THETA1, "Angle", "Every angle");
    add_link_control(rows, scene, KEY_M1, "Mass", "Every mass");
    add_link_control(rows, scene, KEY_L1, "Length", "Every length");

    panel_groups_add_twin(rows, scene);

    panel_groups_begin_folded(rows, "SPIN AND FRICTION");
    add_link_control(rows, scene, KEY_OMEGA1, "Spin", "Every spin");
    panel_groups_add(rows, KEY_FRICTION1);
    panel_groups_add_named(rows, KEY_FRICTION2, "Joint friction");
    if (scene->gyro != 0) {
        panel_groups_add(rows, KEY_GYRO); // brought along from another system
    }

    panel_groups_begin_folded(rows, "BODIES");
    panel_groups_add(rows, KEY_BODIES);
    add_link_control(rows, scene, KEY_C1, "Centre", "Every centre");
    add_link_control(rows, scene, KEY_I1, "Inertia", "Every inertia");
}

const SystemView chain_view = {
    .extent = hinged_figure_extent,
    .grip = grip,
    .backdrop = hinged_figure_backdrop,
    .draw = draw,
    .outline = outline,
    .close_up = true,
    .has_bobs = true,
    .add_controls = add_controls,
    .write_equations = chain_equations,
    .turn = chain_drag_turn,
    .drag_hint = "Drag any bob",
    .thumbnail_time = 0.9,
    .thumbnail_trail = true,
};
