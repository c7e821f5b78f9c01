// Both angles against time. A twin's are thin lines of the same colours.
#include "views/plots.h"

#include "base/number.h"
#include "views/time_plot.h"
#include "views/trace.h"

typedef struct {
    const Axes *axes;
    Role role;
    PhaseAxis angle;
    Pen pen;
} Swing;

static Point locate(const void *context, const Sample *from, const Sample *to, double fraction) {
    const Swing *curve = context;
    const double angle = lerp(experiment_phase(from, curve->role, curve->angle),
                              experiment_phase(to, curve->role, curve->angle), fraction);
    return axes_point(curve->axes, lerp(from->moment.t, to->moment.t, fraction), degrees(angle));
}

static Pen pen_of(const void *context, double age) {
    (void)age;
    return ((const Swing *)context)->pen;
}

void angles_plot_draw(Frame *frame, Rect rect) {
    static const char *const names[] = {"upper θ₁", "lower θ₂"};
    const Experiment *experiment = frame->experiment;
    const Color colors[] = {frame->theme->violet, frame->theme->good};
    const PhaseAxis angles = frame->scene->system == SYSTEM_SIMPLE ? PHASE_THETA2 : PHASE_OMEGA1;
    const bool twin = run_has_twin(&experiment->run);
    Card card = ui_card(frame->ui, rect, twin && rect.w > 290 ? "Angles, B faint" : "Angles");
    double reach = 0;
    for (PhaseAxis angle = angles; angle-- > 0;) {
        ui_legend(frame->ui, &card.header, colors[angle], names[angle]);
        reach = fmax(reach, degrees(experiment->reach[angle]));
    }
    const Axes axes =
        axes_draw(frame->ui, card.body, time_plot_window(frame), axes_centred(reach, AXIS_DEGREES));
    for (Role role = frame_roles(frame); role-- > 0;) {
        for (PhaseAxis angle = 0; angle < angles; angle++) {
            const Swing curve = {&axes,
                                 role,
                                 angle,
                                 {role == ROLE_A ? 1.6 : 1.1,
                                  color_faded(colors[angle], role == ROLE_A ? 1 : 0.55)}};
            trace_draw(frame, &(Curve){axes.area, false, axes.y.high == 180, locate, pen_of, &curve,
                                       axes.x.low, experiment->shown.moment.t});
        }
    }
    const Sample *sample = time_plot_probe(frame, ui_id("angles plot", 0), &axes);
    if (sample) {
        Text lines = {""};
        for (PhaseAxis angle = 0; angle < angles; angle++) {
            text_append(
                lines.s, sizeof lines.s, "%s = %s°\n", names[angle],
                number_fixed(degrees(wrapped(experiment_phase(sample, ROLE_A, angle))), 1).s);
        }
        time_plot_read_out(frame, &axes, sample, lines.s);
    }
}
