#include "views/plots/phase_orbits.h"

#include "views/common/curve_image.h"
#include "views/common/kept_style.h"
#include "views/plots/plot_runs.h"
#include "views/plots/time_plot.h"

_Static_assert((int)KEPT_RUNS <= (int)CURVE_IMAGE_CURVES, "the kept runs share one image");

static const double bright_s = 2.5; // the newest part of an orbit

typedef struct {
    const Axes *axes;
    PhasePlane plane;
    Pen faint, bright;
    bool abrupt; // a bob that can pass the pivot, where a cubic would overshoot
} Orbit;

// A MeasuredPoint has two values for each quantity, from these places on.
enum { X_VALUES = 0, Y_VALUES = 2 };

enum { VARIABLE_COUNT = VARIABLE_KINDS * MAX_COORDINATES };

static double plotted(Axis axis, double value) {
    return axis.kind == AXIS_DEGREES ? degrees(value) : value;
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

// Rates follow the slope of the positions' cubic; momenta are joined by straight lines. So is all
// that is `abrupt`.
static double between(VariableKind kind, bool abrupt, const double *from, const double *to,
                      double span, double fraction) {
    if (kind == VARIABLE_MOMENTUM || abrupt) {
        const int value = kind == VARIABLE_RATE ? 1 : 0;
        return lerp(from[value], to[value], fraction);
    }
    const Cubic cubic = cubic_between(from[0], from[1], to[0], to[1], span, fraction);
    return kind == VARIABLE_POSITION ? cubic.value : cubic.slope;
}

static Point locate(const void *context, const MeasuredPoint *from, const MeasuredPoint *to,
                    double fraction) {
    const Orbit *orbit = context;
    const double span = to->t - from->t;
    const double x = between(orbit->plane.x.kind, orbit->abrupt, from->values + X_VALUES,
                             to->values + X_VALUES, span, fraction);
    const double y = between(orbit->plane.y.kind, orbit->abrupt, from->values + Y_VALUES,
                             to->values + Y_VALUES, span, fraction);
    return axes_point(orbit->axes, plotted(orbit->axes->x, x), plotted(orbit->axes->y, y));
}

static Pen faint_pen(const void *context, double age) {
    (void)age;
    const Orbit *orbit = context;
    return orbit->faint;
}

static Pen bright_pen(const void *context, double age) {
    const Orbit *orbit = context;
    const double life = clamp(1 - age / bright_s, 0, 1);
    return (Pen){lerp(1.1, orbit->bright.width, life), color_faded(orbit->bright.color, life)};
}

// From the start of its trails to the time `to` (s).
static Curve curve_of(const Frame *frame, const Orbit *orbit, const Experiment *experiment,
                      Role role, UiId points_id, double to) {
    const Axes *axes = orbit->axes;
    const MeasureSpec spec = {.series = &experiment->history.series[role],
                              .revision = experiment->revisions,
                              .measure = measure,
                              .choice = choice_of(orbit->plane.x, orbit->plane.y)};
    return (Curve){.points = measured_series_get(frame->ui, points_id, spec),
                   .from = experiment->trails_from,
                   .to = to,
                   .now = to,
                   .area = axes->area,
                   .wrap_x = axes->x.kind == AXIS_DEGREES && axes->x.high == 180,
                   .wrap_y = axes->y.kind == AXIS_DEGREES && axes->y.high == 180,
                   .locate = locate,
                   .pen = faint_pen,
                   .context = orbit};
}

// A number that changes with either range, and with the theme's pens.
static double view_of(const Frame *frame, const Axes *axes) {
    const double lows = axes->x.low / axes->x.high + PI * axes->y.low / axes->y.high;
    return log(axes->x.high) + PI * log(axes->y.high) + sqrt(2) * lows +
           (frame->theme->patterned ? 1 : 0);
}

static void draw_orbit(Frame *frame, const Orbit *orbit, Role role) {
    const SeriesPoint shown = experiment_shown_point(frame->experiment, role);
    Curve curve =
        curve_of(frame, orbit, frame->experiment, role, ui_id("orbit points", (int)role), shown.t);
    curve.last = &shown;
    const double view = view_of(frame, orbit->axes) + orbit->faint.color.a;
    curve_image_draw(frame->ui, ui_id("orbit", (int)role), &curve, view, false);
    // A solid line would fill the gaps between dashes.
    if (orbit->faint.dash == DASH_NONE) {
        curve.pen = bright_pen;
        curve.from = fmax(curve.from, curve.to - bright_s);
        curve_draw(frame->canvas, &curve);
    }
}

static double wrapped_value(Axis axis, Variable variable, const SeriesPoint *point) {
    const double value = pendulum_variable(point->pendulum, &point->motion, point->t, variable);
    return plotted(axis, axis.kind == AXIS_DEGREES ? wrapped(value) : value);
}

// A ring, or with a pen of no width a dot.
static void draw_point(Frame *frame, const Orbit *orbit, const SeriesPoint *point, double radius,
                       Pen pen) {
    const Axes *axes = orbit->axes;
    const Point at = axes_point(axes, wrapped_value(axes->x, orbit->plane.x, point),
                                wrapped_value(axes->y, orbit->plane.y, point));
    if (rect_contains(rect_inset(axes->area, -1, -1), at)) {
        canvas_ring(frame->canvas, at, radius, pen);
    }
}

bool phase_orbits_kept_plane(const Frame *frame, const KeptRun *run, PhasePlane *plane) {
    const int last = run->experiment->run.pendulums[ROLE_A].coordinates.count - 1;
    if (plane->x.coordinate == plane->y.coordinate && plane->x.coordinate > last) {
        plane->x.coordinate = last;
        plane->y.coordinate = last;
    }
    // A length shares no axis with an angle.
    if (plane->x.coordinate + plane->y.coordinate > 0 &&
        (experiment_has_length(frame->experiment) ? !plot_runs_may_show_length(frame, run)
                                                  : experiment_has_length(run->experiment))) {
        return false;
    }
    const bool has_momentum =
        plane->x.kind == VARIABLE_MOMENTUM || plane->y.kind == VARIABLE_MOMENTUM;
    return plane->x.coordinate <= last && plane->y.coordinate <= last &&
           (!has_momentum || plot_runs_may_show_forces(frame, run));
}

// The more there are the fainter they get, so that the present run still stands out.
static void draw_kept_orbits(Frame *frame, const Axes *axes, PhasePlane plane) {
    const double opacity = frame->theme->patterned ? 1 : 0.85 / sqrt(fmax(1, frame->kept->count));
    Orbit orbits[KEPT_RUNS];
    Curve curves[KEPT_RUNS];
    int count = 0;
    for (int i = 0; i < frame->kept->count; i++) {
        const KeptRun *run = &frame->kept->runs[i];
        const Pen pen = kept_style_pen(frame, run);
        Orbit *orbit = &orbits[count];
        *orbit =
            (Orbit){axes, plane, .faint = {pen.width, color_faded(pen.color, opacity), pen.dash},
                    .abrupt = experiment_has_length(run->experiment)};
        if (!phase_orbits_kept_plane(frame, run, &orbit->plane)) {
            continue;
        }
        curves[count++] =
            curve_of(frame, orbit, run->experiment, ROLE_A, ui_id("kept orbit points", run->mark),
                     time_plot_kept_end(frame, run));
        if (run->shown) {
            const SeriesPoint shown = experiment_shown_point(run->experiment, ROLE_A);
            draw_point(frame, orbit, &shown, 2.6, (Pen){0, pen.color});
        }
    }
    curve_image_draw_all(frame->ui, ui_id("kept orbits", 0), curves, count,
                         view_of(frame, axes) + opacity);
}

Pen phase_orbits_pen(const Frame *frame, Role role) {
    const bool dashed = frame->theme->patterned && role == ROLE_B;
    return (Pen){1.8, frame_color(frame, role), dashed ? DASH_SHORT : DASH_NONE};
}

// A faint line would not survive a photocopier or a projector.
static Orbit orbit_of(const Frame *frame, const Axes *axes, PhasePlane plane, Role role) {
    const Pen bright = phase_orbits_pen(frame, role);
    const bool strong = frame->kept->count > 0 || frame->status->mode == MODE_PRESENTER;
    const double opacity = strong ? 0.5 : 0.22;
    Orbit orbit = {axes,
                   plane,
                   {1, color_faded(bright.color, opacity)},
                   bright,
                   experiment_has_length(frame->experiment)};
    if (frame->theme->patterned) {
        orbit.faint = bright.dash == DASH_NONE ? (Pen){0.9, bright.color} : bright;
    }
    return orbit;
}

// B goes before A, so that A lies on top, and the points lie on top of both. B's is a ring and A's
// a dot, so that they differ by more than colour.
void phase_orbits_draw(Frame *frame, const Axes *axes, PhasePlane plane) {
    const int last = (int)run_shown_count(&frame->experiment->run) - 1;
    draw_kept_orbits(frame, axes, plane);
    for (int role = last; role >= 0; role--) {
        const Orbit orbit = orbit_of(frame, axes, plane, (Role)role);
        draw_orbit(frame, &orbit, (Role)role);
    }
    for (int role = last; role >= 0; role--) {
        const Orbit orbit = orbit_of(frame, axes, plane, (Role)role);
        const SeriesPoint shown = experiment_shown_point(frame->experiment, (Role)role);
        draw_point(frame, &orbit, &shown, role == ROLE_A ? 3.8 : 4.4,
                   (Pen){role == ROLE_A ? 0 : 2, orbit.bright.color});
    }
}
