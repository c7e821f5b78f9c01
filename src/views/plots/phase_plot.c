// Phase space: the whole run faint, and its last seconds bright.
#include "views/plots/plots.h"

#include "base/number.h"
#include "ui/axes.h"
#include "ui/menu.h"
#include "views/common/curve.h"
#include "views/plots/mechanics_views.h"

static const double recent_s = 2.5;

typedef struct {
    const Axes *axes;
    PhaseAxis x, y;
    Role role;
    Color color;
} Orbit;

static bool is_angle(PhaseAxis axis) {
    return axis <= PHASE_THETA2;
}

// Angles are plotted in degrees.
static double plotted(PhaseAxis axis, double value) {
    return is_angle(axis) ? degrees(value) : value;
}

static const char *unit_of(PhaseAxis axis) {
    return is_angle(axis) ? "°" : axis <= PHASE_OMEGA2 ? " rad/s" : " J·s";
}

static const char *symbol_of(PhaseAxis axis) {
    return key_row(KEY_PHASE_X)->words[axis].label;
}

static Axis axis_of(const Frame *frame, PhaseAxis axis) {
    return axes_centred(plotted(axis, phase_portrait_reach(frame, axis)),
                        is_angle(axis) ? AXIS_DEGREES : AXIS_PLAIN);
}

// Spins follow the slope of the angles' cubic; momenta are joined by straight lines.
static Point locate(const void *context, const Sample *from, const Sample *to, double fraction) {
    const Orbit *orbit = context;
    const State s = state_between(from->moment.motions[orbit->role].state,
                                  to->moment.motions[orbit->role].state,
                                  to->moment.t - from->moment.t, fraction);
    const Joints a = from->readings[orbit->role].momenta;
    const Joints b = to->readings[orbit->role].momenta;
    const double values[PHASE_COUNT] = {s.theta1,
                                        s.theta2,
                                        s.omega1,
                                        s.omega2,
                                        lerp(a.upper, b.upper, fraction),
                                        lerp(a.lower, b.lower, fraction)};
    return axes_point(orbit->axes, plotted(orbit->x, values[orbit->x]),
                      plotted(orbit->y, values[orbit->y]));
}

static Pen faint_pen(const void *context, double age) {
    (void)age;
    return (Pen){1, color_faded(((const Orbit *)context)->color, 0.22)};
}

static Pen bright_pen(const void *context, double age) {
    const double life = clamp(1 - age / recent_s, 0, 1);
    return (Pen){1.1 + 0.7 * life, color_faded(((const Orbit *)context)->color, life)};
}

static double wrapped_value(const Sample *sample, Role role, PhaseAxis axis) {
    const double value = experiment_phase(sample, role, axis);
    return plotted(axis, is_angle(axis) ? wrapped(value) : value);
}

static void draw_orbits(Frame *frame, const Axes *axes) {
    const Sample *shown = &frame->experiment->shown;
    const PhaseAxis x = phase_portrait_axis(frame->scene, KEY_PHASE_X);
    const PhaseAxis y = phase_portrait_axis(frame->scene, KEY_PHASE_Y);
    for (Role role = frame_roles(frame); role-- > 0;) {
        const Orbit orbit = {axes, x, y, role, frame_color(frame, role)};
        Curve trace = {axes->area,
                       is_angle(x) && axes->x.high == 180,
                       is_angle(y) && axes->y.high == 180,
                       locate,
                       faint_pen,
                       &orbit,
                       frame->experiment->trails_from,
                       shown->moment.t};
        curve_accumulate(frame, ui_id("orbit", (int)role), &trace,
                         log(axes->x.high) + PI * log(axes->y.high) + 1e3 * (int)x + 1e4 * (int)y,
                         false);
        trace.pen = bright_pen;
        trace.from = fmax(trace.from, trace.to - recent_s);
        curve_draw(frame, &trace);
    }
    // B's point is a ring and A's a dot, so that they differ by more than colour.
    for (Role role = frame_roles(frame); role-- > 0;) {
        const Point now =
            axes_point(axes, wrapped_value(shown, role, x), wrapped_value(shown, role, y));
        if (rect_contains(rect_inset(axes->area, -1, -1), now)) {
            canvas_ring(frame->canvas, now, role == ROLE_A ? 3.8 : 4.4,
                        (Pen){role == ROLE_A ? 0 : 2, frame_color(frame, role)});
        }
    }
}

static void draw_axis_choice(Frame *frame, Rect *row, Key key, const char *tip) {
    const PhaseAxis axis = phase_portrait_axis(frame->scene, key);
    const Text label = is_angle(axis) ? text_format("%s", symbol_of(axis))
                                      : text_format("%s (%s)", symbol_of(axis), unit_of(axis) + 1);
    const TextStyle style = {UI_SMALL + 1, frame->theme->quiet, ALIGN_RIGHT};
    if (frame->status->mode != MODE_CONTROLS) {
        rect_cut_right(row, 4 + canvas_text_fit(frame->canvas, *row, style, label.s));
        return;
    }
    Choices choices = {.count = PHASE_COUNT, .current = (int)axis, .tip = tip};
    for (PhaseAxis other = 0; other < PHASE_COUNT; other++) {
        choices.labels[other] = symbol_of(other);
    }
    const Rect box =
        rect_inset(rect_cut_right(row, ui_button_width(frame->ui, label.s) + 12), 0, 2);
    const int picked =
        ui_menu(frame->ui, ui_id("phase axis", (int)key), box, LOOK_BARE, label.s, &choices);
    if (picked >= 0) {
        frame_set(frame, key, picked);
    }
}

static void draw_read_out(Frame *frame, const Axes *axes) {
    const Pointing probe =
        axes_probe(frame->ui, ui_id("phase plot", 0), axes, frame->experiment->starts);
    if (probe.shown) {
        const PhaseAxis x = phase_portrait_axis(frame->scene, KEY_PHASE_X);
        const PhaseAxis y = phase_portrait_axis(frame->scene, KEY_PHASE_Y);
        const Point at = axes_point(axes, probe.value.x, probe.value.y);
        canvas_ring(frame->canvas, at, 3, (Pen){1.2, frame->theme->text});
        ui_bubble(frame->ui, (Rect){at.x, at.y}, axes->area,
                  text_format("%s = %s%s\n%s = %s%s", symbol_of(x),
                              number_short(probe.value.x, 3).s, unit_of(x), symbol_of(y),
                              number_short(probe.value.y, 3).s, unit_of(y))
                      .s);
    }
}

void phase_plot_draw(Frame *frame, Rect rect) {
    const bool roomy =
        rect.w >= (frame->status->mode == MODE_CONTROLS ? 340 : 270) +
                      (is_angle(phase_portrait_axis(frame->scene, KEY_PHASE_X)) ? 0 : 50);
    Card card = ui_card(frame->ui, rect, roomy ? "Phase space" : "Phase");
    card.header.w += frame->status->mode == MODE_CONTROLS ? 8 : 4;
    draw_axis_choice(frame, &card.header, KEY_PHASE_X, "The horizontal axis");
    rect_cut_right(&card.header,
                   4 + canvas_text_fit(frame->canvas, card.header,
                                       (TextStyle){UI_SMALL + 1, frame->theme->quiet, ALIGN_RIGHT},
                                       roomy ? "against" : "vs"));
    draw_axis_choice(frame, &card.header, KEY_PHASE_Y, "The vertical axis");

    const Axes axes = axes_draw(frame->ui, card.body,
                                axis_of(frame, phase_portrait_axis(frame->scene, KEY_PHASE_X)),
                                axis_of(frame, phase_portrait_axis(frame->scene, KEY_PHASE_Y)));
    phase_portrait_draw(frame, &axes);
    draw_orbits(frame, &axes);
    draw_read_out(frame, &axes);
}
