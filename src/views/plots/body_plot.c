#include "views/plots/body_plot.h"

#include "base/number.h"
#include "physics/aim.h"
#include "physics/modes.h"
#include "views/common/curve.h"
#include "views/plots/time_plot.h"

typedef struct {
    const BodyPlot *series;
    const Axes *axes;
    Role role;
    int body;
    Pen pen;
} Line;

static double value_of(const BodyPlot *series, const Sample *sample, Role role, int body) {
    const Joints values = series->values(sample, role);
    return body ? values.lower : values.upper;
}

static Point locate(const void *context, const Sample *from, const Sample *to, double fraction) {
    const Line *line = context;
    return axes_point(line->axes, lerp(from->moment.t, to->moment.t, fraction),
                      lerp(value_of(line->series, from, line->role, line->body),
                           value_of(line->series, to, line->role, line->body), fraction));
}

static Pen pen_of(const void *context, double age) {
    (void)age;
    return ((const Line *)context)->pen;
}

static Text name_of(const Frame *frame, const BodyPlot *series, int body) {
    static const char *const names[SYSTEM_COUNT][2] = {
        {"upper ", "lower "}, {""}, {"bell ", "clapper "}, {"beam ", "sling "}};
    return text_format("%s%s%s", names[frame->scene->system][body != 0], series->symbol,
                       body ? "₂" : "₁");
}

Axis body_plot_window(const Frame *frame) {
    const Experiment *experiment = frame->experiment;
    const Moment *moment = &experiment->shown.moment;
    const Shot *shot = &moment->motions[ROLE_A].shot;
    if (frame->scene->view == VIEW_MODES && frame->scene->system != SYSTEM_SIMPLE) {
        const double beat = modes_of(&experiment->run.pendulums[ROLE_A].model).beat_period;
        const double span = clamp(axes_round_up(1.2 * beat), 8, 30);
        return (Axis){fmax(0, moment->t - span), fmax(span, moment->t), .unit = " s"};
    }
    if (frame->scene->system != SYSTEM_TREBUCHET || experiment->history.first > 0) {
        return time_plot_window(frame);
    }
    const double end = fmax(0.3 * aim_span(&experiment->run.pendulums[ROLE_A]),
                            1.1 * (shot->stage == SHOT_HELD ? moment->t : shot->release_at));
    return end > 8 ? time_plot_window(frame) : (Axis){0, axes_round_up(end), .unit = " s"};
}

void body_plot_draw(Frame *frame, Rect rect, BodyPlot series) {
    const bool angular = series.axis.kind == AXIS_DEGREES;
    // Among the forces on the stage, violet is a weight.
    const Color colors[] = {angular ? frame->theme->violet : frame->theme->text,
                            frame->theme->good};
    const int bodies = frame->scene->system == SYSTEM_SIMPLE ? 1 : 2;
    const bool twin = run_has_twin(&frame->experiment->run) && rect.w > 340;
    Card card =
        ui_card(frame->ui, rect, text_format("%s%s", series.title, twin ? ", B faint" : "").s);
    if (card.header.w < 80 * bodies - 10) {
        card.header = rect_cut_top(&card.body, 14);
    }
    for (int body = bodies; body-- > series.first;) {
        ui_legend(frame->ui, &card.header, colors[body], name_of(frame, &series, body).s);
    }
    const Axes axes = axes_draw(frame->ui, card.body, body_plot_window(frame), series.axis);
    const double end = fmin(axes.x.high + RUN_SAMPLE_S, frame->experiment->shown.moment.t);
    for (Role role = frame_roles(frame); role-- > 0;) {
        for (int body = series.first; body < bodies; body++) {
            const Pen pen = {role == ROLE_A ? 1.6 : 1.1,
                             color_faded(colors[body], role == ROLE_A ? 1 : 0.55)};
            const Line line = {&series, &axes, role, body, pen};
            curve_draw(frame, &(Curve){axes.area, false, angular && axes.y.high == 180, locate,
                                       pen_of, &line, axes.x.low, end});
            const Sample *shown = &frame->experiment->shown;
            const double value = value_of(&series, shown, role, body);
            const Point now =
                axes_point(&axes, shown->moment.t, angular ? remainder(value, 360) : value);
            if (role == ROLE_A && rect_contains(rect_inset(axes.area, -1, -1), now)) {
                canvas_disc(frame->canvas, now, 3, pen.color);
            }
        }
    }
    const Sample *sample = time_plot_probe(frame, ui_id(series.title, 0), &axes);
    if (sample) {
        Text lines = {""};
        for (int body = series.first; body < bodies; body++) {
            const double value = value_of(&series, sample, ROLE_A, body);
            text_append(
                lines.s, sizeof lines.s, "%s = %s%s\n", name_of(frame, &series, body).s,
                (angular ? number_fixed(remainder(value, 360), 1) : number_short(value, 4)).s,
                series.unit);
        }
        time_plot_read_out(frame, &axes, sample, lines.s);
    }
}
