// The simple pendulum on screen: one rod and bob, its periods, and its phase portrait.
#include "views/systems/table.h"

#include "physics/systems/simple.h"
#include "scene/hide.h"
#include "views/systems/hinged_drag.h"
#include "views/systems/hinged_figure.h"

static void add_controls(PanelRows *rows, const Scene *scene) {
    panel_groups_add_named(rows, KEY_THETA1, "Angle");
    panel_groups_add_named(rows, KEY_OMEGA1, "Spin");

    panel_groups_begin(rows, "PENDULUM");
    panel_groups_add_named(rows, KEY_M1, "Mass");
    panel_groups_add_named(rows, KEY_L1, "Length");
    panel_groups_add(rows, KEY_G);
    panel_groups_add_named(rows, KEY_FRICTION1, "Friction");

    panel_groups_add_twin(rows, scene);

    panel_groups_begin_folded(rows, "BODY");
    panel_groups_add(rows, KEY_BODIES);
    panel_groups_add_slider(rows, KEY_C1, "Centre", (Slider){0.05, 2, 0.05});
    panel_groups_add_named(rows, KEY_I1, "Inertia");
}

// A driven swing has no period of its own. What matters is how near the drive is to resonance.
static void add_driven_periods(Readout *readout, const Figure *figure) {
    const double driven = drive_period(&figure_pendulum(figure)->drive);
    const double small = simple_small_period(figure_pendulum(figure));
    readout_add_number(readout, "Drive period", driven, driven, " s");
    if (!hide_covers(figure->scene, QUANTITY_PREDICTION)) {
        readout_add_number(readout, "Small-angle period", small, small, " s");
    }
}

static void add_periods(Readout *readout, const Figure *figure) {
    const Pendulum *pendulum = figure_pendulum(figure);
    const Motion *motion = figure_motion(figure);
    const double small = simple_small_period(pendulum);
    if (drive_acts(&pendulum->drive)) {
        add_driven_periods(readout, figure);
        return;
    }
    // From a whole step: near the top, the period magnifies the error of a state between steps.
    const double exact = simple_period(pendulum, &figure->run->now.motions[figure->role].state);
    if (hide_covers(figure->scene, QUANTITY_PREDICTION)) {
        const double measured = motion->memory.timer.period;
        readout_add_number(readout, "Measured period", measured, measured, " s");
        return;
    }
    const double size = 0.1 * fmin(small, exact);
    const bool damped = bodies_have_friction(&pendulum->bodies);
    readout_add_number(readout, "Measured period", motion->memory.timer.period, size, " s");
    readout_add_number(readout, damped ? "Frictionless period" : "Exact period", exact, size, " s");
    readout_add_number(readout, "Small-angle period", small, size, " s");
}

// Far enough to show the whole separatrix.
static double phase_reach(const Pendulum *pendulum, Variable variable) {
    if (drive_acts(&pendulum->drive)) {
        return 0;
    }
    if (variable.kind == VARIABLE_POSITION) {
        return PI;
    }
    return 1.25 * simple_escape(pendulum, variable.kind);
}

// A phase plot of the angle against a rate or a momentum, either way round.
typedef struct {
    const Axes *axes;
    bool angle_on_x;
    double escape; // in the other axis's unit
} Portrait;

// The curve of equal energy whose speed at the bottom is `share` of the escape speed.
static void draw_level(Frame *frame, const Portrait *portrait, double share) {
    enum { PIECES = 48 };
    const bool separatrix = share == 1;
    const Pen pen = separatrix ? (Pen){1.5, frame->theme->bad}
                               : (Pen){1, color_faded(frame->theme->quiet, 0.4)};
    for (int sign = -1; sign <= 1; sign += 2) {
        for (int i = 0; i <= PIECES; i++) {
            const LevelPoint point = simple_level_point(share, PI * i / PIECES - PI / 2);
            const double angle = degrees(point.theta);
            const double speed = sign * portrait->escape * point.speed;
            canvas_to(frame->canvas,
                      portrait->angle_on_x ? axes_point(portrait->axes, angle, speed)
                                           : axes_point(portrait->axes, speed, angle),
                      pen);
            // The separatrix is dashed.
            if (separatrix && i % 2 == 1) {
                canvas_lift(frame->canvas);
            }
        }
        canvas_lift(frame->canvas);
    }
}

static void draw_separatrix_label(Frame *frame, Rect area) {
    const TextStyle style = {UI_SMALL, frame->theme->bad, ALIGN_CENTRE};
    const Rect label = {area.x + 1, area.y + 1,
                        canvas_text_width(frame->canvas, style, "separatrix") + 8, 16};
    canvas_box(frame->canvas, label, 0, frame->theme->card);
    canvas_text_fit(frame->canvas, label, style, "separatrix");
}

// Curves of equal energy, with the separatrix among them.
static void draw_portrait(Frame *frame, const Axes *axes, Variable x, Variable y) {
    enum { LEVELS = 6, SEPARATRIX_LEVEL = 4 };
    const bool angle_on_x = x.kind == VARIABLE_POSITION;
    const bool angle_on_y = y.kind == VARIABLE_POSITION;
    if (angle_on_x == angle_on_y) {
        return;
    }
    const Pendulum *pendulum = &frame->experiment->run.pendulums[ROLE_A];
    const double escape = simple_escape(pendulum, angle_on_x ? y.kind : x.kind);
    if (escape == 0 || drive_acts(&pendulum->drive)) {
        return; // without gravity there is no separatrix, and a driven motion crosses it
    }
    const Portrait portrait = {.axes = axes, .angle_on_x = angle_on_x, .escape = escape};
    const Rect outer = canvas_clip(frame->canvas, axes->area);
    for (int level = 1; level <= LEVELS; level++) {
        draw_level(frame, &portrait, (double)level / SEPARATRIX_LEVEL);
    }
    draw_separatrix_label(frame, axes->area);
    canvas_unclip(frame->canvas, outer);
}

const SystemView simple_view = {
    .extent = hinged_figure_extent,
    .grip = hinged_figure_grip,
    .backdrop = hinged_figure_backdrop,
    .draw = hinged_figure_draw,
    .outline = hinged_figure_outline,
    .close_up = true,
    .has_bobs = true,
    .add_controls = add_controls,
    .write_equations = simple_equations,
    .turn = hinged_drag_turn,
    .drag_hint = "Drag a bob",
    .add_readouts = add_periods,
    .thumbnail_time = 3.6,
    .thumbnail_trail = true,
    .body_names = {""},
    .phase_reach = phase_reach,
    .phase_backdrop = draw_portrait,
};
