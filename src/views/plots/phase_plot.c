#include "views/plots/phase_plot.h"

#include "base/number.h"
#include "scene/scene_build.h"
#include "ui/axes.h"
#include "ui/menu.h"
#include "views/common/curve_image.h"
#include "views/systems/table.h"

static const double bright_s = 2.5; // the newest part of an orbit

// What one axis of the plot shows.
typedef struct {
    Key key; // that chooses it
    Variable variable;
    bool is_angle; // which is plotted in degrees
    const char *symbol, *unit;
} Quantity;

typedef struct {
    const Axes *axes;
    Quantity x, y;
    Color color;
} Orbit;

// A MeasuredPoint has two values for each quantity, from these places on.
enum { X_VALUES = 0, Y_VALUES = 2 };

enum { VARIABLE_COUNT = VARIABLE_KINDS * MAX_COORDINATES };

static Quantity quantity_of(const Frame *frame, Key key) {
    const Variable variable = scene_build_phase_variable(frame->scene, key);
    const Coordinate *coordinate =
        &frame->experiment->run.pendulums[ROLE_A].coordinates.list[variable.coordinate];
    return (Quantity){.key = key,
                      .variable = variable,
                      .is_angle = coordinate->is_angle && variable.kind == VARIABLE_POSITION,
                      .symbol = coordinate->symbols[variable.kind],
                      .unit = coordinate->units[variable.kind]};
}

static double plotted(const Quantity *quantity, double value) {
    return quantity->is_angle ? degrees(value) : value;
}

static Axis axis_of(const Frame *frame, const Quantity *quantity) {
    const Experiment *experiment = frame->experiment;
    const SystemView *view = system_view(frame->scene);
    const Variable variable = quantity->variable;
    double reach = experiment->largest[variable.kind][variable.coordinate];
    // A change while paused can give a momentum that the run has not yet had.
    for (Role role = 0; role < run_shown_count(&experiment->run); role++) {
        const SeriesPoint shown = experiment_shown_point(experiment, role);
        reach =
            fmax(reach, fabs(pendulum_variable(shown.pendulum, &shown.motion, shown.t, variable)));
    }
    if (view->phase_reach) {
        reach = fmax(reach, view->phase_reach(&experiment->run.pendulums[ROLE_A], variable));
    }
    return axes_centred(plotted(quantity, reach), quantity->is_angle ? AXIS_DEGREES : AXIS_PLAIN);
}

// A momentum, or else the coordinate's position and rate.
static void measure_variable(Variable variable, const SeriesPoint *point, double *values) {
    if (variable.kind == VARIABLE_MOMENTUM) {
        values[0] = pendulum_variable(point->pendulum, &point->motion, point->t, variable);
    } else {
        values[0] = point->motion.state.q[variable.coordinate];
        values[1] = point->motion.state.v[variable.coordinate];
    }
}

static int number_of(Variable variable) {
    return variable.coordinate * VARIABLE_KINDS + (int)variable.kind;
}

static Variable variable_numbered(int number) {
    return (Variable){.kind = (VariableKind)(number % VARIABLE_KINDS),
                      .coordinate = number / VARIABLE_KINDS};
}

// One number for the two variables of a plot, which `measure` takes apart again.
static int choice_of(Variable x, Variable y) {
    return number_of(x) * VARIABLE_COUNT + number_of(y);
}

static void measure(const SeriesPoint *point, int choice, double *values) {
    measure_variable(variable_numbered(choice / VARIABLE_COUNT), point, values + X_VALUES);
    measure_variable(variable_numbered(choice % VARIABLE_COUNT), point, values + Y_VALUES);
}

// Rates follow the slope of the positions' cubic; momenta are joined by straight lines.
static double between(VariableKind kind, const double *from, const double *to, double span,
                      double fraction) {
    if (kind == VARIABLE_MOMENTUM) {
        return lerp(from[0], to[0], fraction);
    }
    const Cubic cubic = cubic_between(from[0], from[1], to[0], to[1], span, fraction);
    return kind == VARIABLE_POSITION ? cubic.value : cubic.slope;
}

static Point locate(const void *context, const MeasuredPoint *from, const MeasuredPoint *to,
                    double fraction) {
    const Orbit *orbit = context;
    const double span = to->t - from->t;
    const double x = between(orbit->x.variable.kind, from->values + X_VALUES, to->values + X_VALUES,
                             span, fraction);
    const double y = between(orbit->y.variable.kind, from->values + Y_VALUES, to->values + Y_VALUES,
                             span, fraction);
    return axes_point(orbit->axes, plotted(&orbit->x, x), plotted(&orbit->y, y));
}

static Pen faint_pen(const void *context, double age) {
    (void)age;
    const Orbit *orbit = context;
    return (Pen){1, color_faded(orbit->color, 0.22)};
}

static Pen bright_pen(const void *context, double age) {
    const Orbit *orbit = context;
    const double life = clamp(1 - age / bright_s, 0, 1);
    return (Pen){1.1 + 0.7 * life, color_faded(orbit->color, life)};
}

static void draw_orbit(Frame *frame, const Orbit *orbit, Role role) {
    const Experiment *experiment = frame->experiment;
    const SeriesPoint shown = experiment_shown_point(experiment, role);
    const Axes *axes = orbit->axes;
    const MeasureSpec spec = {.series = &experiment->history.series[role],
                              .revision = experiment->revisions,
                              .measure = measure,
                              .choice = choice_of(orbit->x.variable, orbit->y.variable)};
    const UiId points_id = ui_id("orbit points", (int)role);

    const Curve whole = {.points = measured_series_get(frame->ui, points_id, spec),
                         .last = &shown,
                         .from = experiment->trails_from,
                         .to = shown.t,
                         .now = shown.t,
                         .area = axes->area,
                         .wrap_x = orbit->x.is_angle && axes->x.high == 180,
                         .wrap_y = orbit->y.is_angle && axes->y.high == 180,
                         .locate = locate,
                         .pen = faint_pen,
                         .context = orbit};
    const double view = log(axes->x.high) + PI * log(axes->y.high); // changes with either range
    curve_image_draw(frame->ui, ui_id("orbit", (int)role), &whole, view, false);

    Curve newest = whole;
    newest.pen = bright_pen;
    newest.from = fmax(whole.from, whole.to - bright_s);
    curve_draw(frame->canvas, &newest);
}

static double wrapped_value(const Quantity *quantity, const SeriesPoint *point) {
    const double value =
        pendulum_variable(point->pendulum, &point->motion, point->t, quantity->variable);
    return plotted(quantity, quantity->is_angle ? wrapped(value) : value);
}

// B's is a ring and A's a dot, so that they differ by more than colour.
static void draw_shown_point(Frame *frame, const Orbit *orbit, Role role) {
    const SeriesPoint shown = experiment_shown_point(frame->experiment, role);
    const Point at =
        axes_point(orbit->axes, wrapped_value(&orbit->x, &shown), wrapped_value(&orbit->y, &shown));
    if (rect_contains(rect_inset(orbit->axes->area, -1, -1), at)) {
        canvas_ring(frame->canvas, at, role == ROLE_A ? 3.8 : 4.4,
                    (Pen){role == ROLE_A ? 0 : 2, orbit->color});
    }
}

// B goes first, so that A lies on top, and the points lie on top of both.
static void draw_orbits(Frame *frame, const Axes *axes, const Quantity *x, const Quantity *y) {
    const bool twin = run_has_twin(&frame->experiment->run);
    const Orbit a = {.axes = axes, .x = *x, .y = *y, .color = frame_color(frame, ROLE_A)};
    const Orbit b = {.axes = axes, .x = *x, .y = *y, .color = frame_color(frame, ROLE_B)};
    if (twin) {
        draw_orbit(frame, &b, ROLE_B);
    }
    draw_orbit(frame, &a, ROLE_A);
    if (twin) {
        draw_shown_point(frame, &b, ROLE_B);
    }
    draw_shown_point(frame, &a, ROLE_A);
}

// Names the quantity at the right end of `row`; with controls, as a menu of the others. The unit
// is left out where it does not fit.
static void draw_choice(Frame *frame, Rect *row, const Quantity *quantity, const char *tip) {
    const bool controls = frame->status->mode == MODE_CONTROLS;
    const TextStyle style = {UI_SMALL + 1, frame->theme->quiet, ALIGN_RIGHT};
    Text label = text_format("%s (%s)", quantity->symbol, quantity->unit);
    const double width = controls ? ui_button_width(frame->ui, label.s) + 8
                                  : canvas_text_width(frame->canvas, style, label.s);
    if (quantity->is_angle || width > row->w) {
        label = text_format("%s", quantity->symbol);
    }
    if (!controls) {
        rect_cut_right(row, 4 + canvas_text_fit(frame->canvas, *row, style, label.s));
        return;
    }
    Choices choices = {.tip = tip};
    for (const Word *word = key_row(quantity->key)->words; word->name; word++) {
        if (text_same(word->label, quantity->symbol)) {
            choices.current = choices.count;
        }
        choices.labels[choices.count++] = word->label;
    }
    const Rect box =
        rect_inset(rect_cut_right(row, ui_button_width(frame->ui, label.s) + 12), 0, 2);
    const UiId id = ui_id("phase axis", (int)quantity->key);
    const int picked = ui_menu(frame->ui, id, box, LOOK_BARE, label.s, &choices);
    if (picked >= 0) {
        frame_set(frame, quantity->key, picked);
    }
}

// Returns the room under the title.
static Rect draw_card(Frame *frame, Rect rect, const Quantity *x, const Quantity *y) {
    const bool controls = frame->status->mode == MODE_CONTROLS;
    const bool roomy = rect.w >= (controls ? 340 : 270) + (x->is_angle ? 0 : 50);
    Card card = ui_card(frame->ui, rect, roomy ? "Phase space" : "Phase");
    card.header.w += controls ? 8 : 4;
    draw_choice(frame, &card.header, x, "The horizontal axis");
    const TextStyle style = {UI_SMALL + 1, frame->theme->quiet, ALIGN_RIGHT};
    const char *word = roomy ? "against" : "vs";
    rect_cut_right(&card.header, 4 + canvas_text_fit(frame->canvas, card.header, style, word));
    draw_choice(frame, &card.header, y, "The vertical axis");
    return card.body;
}

// "ω₂ = 1.25 rad/s".
static Text equation_of(const Quantity *quantity, double value) {
    const Text number = number_short(value, 3);
    if (quantity->is_angle) {
        return text_format("%s = %s°", quantity->symbol, number.s);
    }
    return text_format("%s = %s %s", quantity->symbol, number.s, quantity->unit);
}

static void draw_read_out(Frame *frame, const Axes *axes, const Quantity *x, const Quantity *y) {
    const AxesReadout readout =
        axes_readout(frame->ui, ui_id("phase plot", 0), axes, frame->experiment->starts);
    if (!readout.shown) {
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
    const Quantity x = quantity_of(frame, KEY_PHASE_X);
    const Quantity y = quantity_of(frame, KEY_PHASE_Y);
    const Rect body = draw_card(frame, rect, &x, &y);
    const Axes axes = axes_draw(frame->ui, body, axis_of(frame, &x), axis_of(frame, &y));
    if (view->phase_backdrop) {
        view->phase_backdrop(frame, &axes, x.variable, y.variable);
    }
    draw_orbits(frame, &axes, &x, &y);
    draw_read_out(frame, &axes, &x, &y);
}
