#include "views/plots/phase_plot.h"

#include "base/number.h"
#include "scene/hide.h"
#include "scene/scene_build.h"
#include "ui/menu.h"
#include "views/common/word_menu.h"
#include "views/plots/phase_orbits.h"
#include "views/plots/plot_card.h"
#include "views/plots/plot_runs.h"
#include "views/systems/table.h"

// What one axis of the plot shows.
typedef struct {
    Key key; // that chooses it
    Variable variable;
    bool is_angle;  // which is plotted in degrees
    bool is_length; // which has a range of its own, away from zero
    bool hidden;    // its numbers could give a hidden value away
    const char *name, *symbol, *unit;
} PhaseQuantity;

static PhaseQuantity quantity_of(const Frame *frame, Key key) {
    static const char *const turning[VARIABLE_KINDS] = {
        [VARIABLE_POSITION] = "angle", [VARIABLE_RATE] = "spin", [VARIABLE_MOMENTUM] = "momentum"};
    static const char *const sliding[VARIABLE_KINDS] = {[VARIABLE_POSITION] = "length",
                                                        [VARIABLE_RATE] = "speed",
                                                        [VARIABLE_MOMENTUM] = "momentum"};
    const Variable variable = scene_build_phase_variable(frame->scene, key);
    const Coordinate *coordinate =
        &frame->experiment->run.pendulums[ROLE_A].coordinates.list[variable.coordinate];
    const bool hidden = variable.kind == VARIABLE_MOMENTUM
                            ? hide_covers(frame->scene, QUANTITY_FORCE)
                            : !coordinate->is_angle && hide_covers(frame->scene, QUANTITY_LENGTH);
    return (PhaseQuantity){.key = key,
                           .variable = variable,
                           .is_angle = coordinate->is_angle && variable.kind == VARIABLE_POSITION,
                           .is_length = !coordinate->is_angle && variable.kind == VARIABLE_POSITION,
                           .hidden = hidden,
                           .name = (coordinate->is_angle ? turning : sliding)[variable.kind],
                           .symbol = coordinate->symbols[variable.kind],
                           .unit = coordinate->units[variable.kind]};
}

// The largest size that the axis must hold, in SI units.
static double reach_of(const Frame *frame, const PhaseQuantity *quantity, PhasePlane plane) {
    const Experiment *experiment = frame->experiment;
    const SystemView *view = system_view(frame->scene);
    const Variable variable = quantity->variable;
    double reach = plot_runs_largest(frame, experiment, variable);
    // A change while paused can give a momentum that the run has not yet had.
    for (Role role = 0; role < run_shown_count(&experiment->run); role++) {
        const SeriesPoint shown = experiment_shown_point(experiment, role);
        reach =
            fmax(reach, fabs(pendulum_variable(shown.pendulum, &shown.motion, shown.t, variable)));
    }
    for (int i = 0; i < frame->kept->count; i++) {
        const KeptRun *run = &frame->kept->runs[i];
        PhasePlane own = plane;
        if (phase_orbits_kept_plane(frame, run, &own)) {
            const Variable kept = quantity->key == KEY_PHASE_X ? own.x : own.y;
            reach = fmax(reach, plot_runs_largest(frame, run->experiment, kept));
        }
    }
    if (view->phase_reach && !hide_covers(frame->scene, QUANTITY_PREDICTION)) {
        reach = fmax(reach, view->phase_reach(&experiment->run.pendulums[ROLE_A], variable));
    }
    return reach;
}

static Axis axis_of(const Frame *frame, const PhaseQuantity *quantity, PhasePlane plane,
                    const char *title) {
    const double reach = reach_of(frame, quantity, plane);
    Axis axis = quantity->is_angle ? axes_centred(degrees(reach), AXIS_DEGREES)
                                   : axes_centred(reach, AXIS_PLAIN);
    if (quantity->is_length) {
        axis = plot_runs_length_axis(frame);
    } else if (quantity->hidden) {
        const double end = plot_runs_axis_end(reach, true);
        axis = (Axis){-end, end, .unnumbered = true};
    }
    axis.title = title;
    return axis;
}

// "spin ω₂ (rad/s)". An angle's unit is on its ticks, and a narrow plot has no room for the word.
static Text title_of(const PhaseQuantity *quantity, Rect rect) {
    const Text word = text_format("%s ", quantity->name);
    const char *start = rect.w >= 180 ? word.s : "";
    if (quantity->is_angle || quantity->hidden) {
        return text_format("%s%s", start, quantity->symbol);
    }
    return text_format("%s%s (%s)", start, quantity->symbol, quantity->unit);
}

// Names the quantity at the right end of `row`; with controls, as a menu of the others. The unit
// is left out where it does not fit.
static void draw_choice(Frame *frame, Rect *row, const PhaseQuantity *quantity, const char *tip) {
    const bool controls = frame->status->mode == MODE_CONTROLS;
    const TextStyle style = {UI_SMALL + 1, frame->theme->quiet, ALIGN_RIGHT};
    Text label = text_format("%s (%s)", quantity->symbol, quantity->unit);
    const double width = controls ? ui_button_width(frame->ui, label.s) + 8
                                  : canvas_text_width(frame->canvas, style, label.s);
    if (quantity->is_angle || quantity->hidden || width > row->w) {
        label = text_format("%s", quantity->symbol);
    }
    if (!controls) {
        rect_cut_right(row, 4 + canvas_text_fit(frame->canvas, *row, style, label.s));
        return;
    }
    WordMenu menu;
    word_menu_fill(&menu, frame->scene, quantity->key);
    menu.choices.tip = tip;
    const Rect box =
        rect_inset(rect_cut_right(row, ui_button_width(frame->ui, label.s) + 12), 0, 2);
    const UiId id = ui_id("phase axis", (int)quantity->key);
    const int picked = ui_menu(frame->ui, id, box, LOOK_BARE, label.s, &menu.choices);
    if (picked >= 0) {
        frame_set(frame, quantity->key, menu.words[picked]);
    }
}

// Two angles give only the pose, and nothing of its motion.
static const char *card_title(const PhaseQuantity *x, const PhaseQuantity *y, bool roomy) {
    if (x->is_angle && y->is_angle) {
        return roomy ? "Both angles" : "Angles";
    }
    return roomy ? "Phase space" : "Phase";
}

// Returns the room under the title.
static Rect draw_card(Frame *frame, Rect rect, const PhaseQuantity *x, const PhaseQuantity *y) {
    const bool controls = frame->status->mode == MODE_CONTROLS;
    const bool roomy = rect.w >= (controls ? 340 : 270) + (x->is_angle ? 0 : 50);
    Card card = plot_card_draw(frame, rect, card_title(x, y, roomy));
    card.header.w += controls ? 8 : 4;
    draw_choice(frame, &card.header, x, "The horizontal axis");
    const TextStyle style = {UI_SMALL + 1, frame->theme->quiet, ALIGN_RIGHT};
    const char *word = roomy ? "against" : "vs";
    rect_cut_right(&card.header, 4 + canvas_text_fit(frame->canvas, card.header, style, word));
    draw_choice(frame, &card.header, y, "The vertical axis");
    if (frame->theme->patterned && run_has_twin(&frame->experiment->run)) {
        const Legend twins = {.entries = {{{"A"}, phase_orbits_pen(frame, ROLE_A)},
                                          {{"B"}, phase_orbits_pen(frame, ROLE_B)}},
                              .count = 2};
        card.header.w = 0;
        plot_card_legend(frame, &card, &twins);
    }
    plot_card_name_kept(frame, &card, NULL);
    return card.body;
}

// "ω₂ = 1.25 rad/s".
static Text equation_of(const PhaseQuantity *quantity, double value) {
    const Text number = number_short(value, 3);
    if (quantity->hidden) {
        return text_format("%s = ?", quantity->symbol);
    }
    if (quantity->is_angle) {
        return text_format("%s = %s°", quantity->symbol, number.s);
    }
    return text_format("%s = %s %s", quantity->symbol, number.s, quantity->unit);
}

static void draw_read_out(Frame *frame, const Axes *axes, const PhaseQuantity *x,
                          const PhaseQuantity *y) {
    const AxesReadout readout =
        axes_readout(frame->ui, ui_id("phase plot", 0), axes, frame->experiment->starts);
    if (!readout.shown || !frame_shows_readouts(frame)) {
        return;
    }
    const Point value = readout.value;
    const Point at = axes_point(axes, value.x, value.y);
    canvas_ring(frame->canvas, at, 3, (Pen){1.2, frame->theme->text});
    ui_bubble(frame->ui, (Rect){.x = at.x, .y = at.y}, axes->area,
              text_format("%s\n%s", equation_of(x, value.x).s, equation_of(y, value.y).s).s);
}

void phase_plot_draw(Frame *frame, Rect rect) {
    const SystemView *view = system_view(frame->scene);
    const PhaseQuantity x = quantity_of(frame, KEY_PHASE_X);
    const PhaseQuantity y = quantity_of(frame, KEY_PHASE_Y);
    const Rect body = draw_card(frame, rect, &x, &y);
    const PhasePlane plane = {x.variable, y.variable};
    const Text x_title = title_of(&x, rect);
    const Text y_title = title_of(&y, rect);
    const Axes axes = axes_draw(frame->ui, body, axis_of(frame, &x, plane, x_title.s),
                                axis_of(frame, &y, plane, y_title.s));
    // A backdrop foretells the orbit, which may be what a class is asked for.
    if (view->phase_backdrop && !hide_covers(frame->scene, QUANTITY_PREDICTION) &&
        !hide_has(frame->scene, HIDE_READOUTS)) {
        view->phase_backdrop(frame, &axes, x.variable, y.variable);
    }
    phase_orbits_draw(frame, &axes, plane);
    draw_read_out(frame, &axes, &x, &y);
}
