// The spring pendulum on screen: its controls, its drag and its read-outs.
#include "views/systems/table.h"

#include "base/number.h"
#include "physics/polar.h"
#include "scene/hide.h"
#include "views/systems/hinged_drag.h"
#include "views/systems/hinged_figure.h"
#include "views/systems/spring_figure.h"

// What a drag or a slider moves a length by, m: a centimetre for a metre's spring.
static double length_grain(double natural) {
    return pow(10, round(log10(natural)) - 2);
}

// From nearly no length to three times the natural one.
static Slider stretch_slider(const Scene *scene) {
    if (hide_has(scene, HIDE_LENGTHS)) {
        return key_row(KEY_STRETCH)->slider;
    }
    const double natural = scene->length[0];
    const double step = length_grain(natural);
    return (Slider){-number_rounded(step * floor(0.9 * natural / step), 6),
                    axes_round_up(2 * natural), step};
}

static void add_controls(PanelRows *rows, const Scene *scene) {
    panel_groups_add_named(rows, KEY_THETA1, "Angle");
    panel_groups_add_slider(rows, KEY_STRETCH, "Stretch", stretch_slider(scene));

    panel_groups_begin(rows, "PENDULUM");
    panel_groups_add_named(rows, KEY_M1, "Mass");
    panel_groups_add_named(rows, KEY_L1, "Natural length");
    panel_groups_add(rows, KEY_STIFFNESS);
    panel_groups_add(rows, KEY_G);

    panel_groups_add_twin(rows, scene);

    panel_groups_begin_folded(rows, "THROW AND FRICTION");
    panel_groups_add_named(rows, KEY_OMEGA1, "Spin");
    panel_groups_add(rows, KEY_STRETCH_RATE);
    panel_groups_add(rows, KEY_FRICTION1);
}

// The bob goes wherever the pointer is, but for the pivot itself.
static void pull(Scene *scene, int body, Point point, double grain) {
    const double natural = scene->length[0];
    const double step = grain * length_grain(natural);
    const double length = fmax(hypot(point.x, point.y), step);
    const double stretch = number_rounded(step * round((length - natural) / step), 9);
    scene->theta[0] = hinged_drag_angle(scene, body, point, grain);
    scene->stretch = fmin(stretch, key_row(KEY_STRETCH)->max) + 0.0; // never −0
    scene->stretch_rate = 0;
}

static void add_readouts(Readout *readout, const Figure *figure) {
    const Pendulum *pendulum = figure_pendulum(figure);
    const Spring *spring = &pendulum->constants.spring;
    if (!hide_covers(figure->scene, QUANTITY_LENGTH)) {
        const double length = figure_motion(figure)->state.q[POLAR_LENGTH];
        readout_add_number(readout, "Length r", length, spring->hanging, " m");
        readout_add_number(readout, "Stretch", length - spring->natural, spring->hanging, " m");
    }
    if (!hide_covers(figure->scene, QUANTITY_PREDICTION)) {
        readout_add_number(readout, "Hanging length", spring->hanging, spring->hanging, " m");
        readout_mark_detail(readout);
    }
}

const SystemView spring_view = {
    .extent = spring_figure_extent,
    .grip = hinged_figure_grip,
    .backdrop = hinged_figure_backdrop,
    .draw = spring_figure_draw,
    .outline = spring_figure_outline,
    .close_up = true,
    .has_bobs = true,
    .add_controls = add_controls,
    .write_equations = spring_equations,
    .turn = pull,
    .drag_hint = "Pull the bob",
    .add_readouts = add_readouts,
    .thumbnail_time = 7,
    .thumbnail_trail = true,
    .body_names = {""},
};
