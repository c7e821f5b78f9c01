#include "views/plots/angles_plot.h"

#include "views/plots/body_plot.h"
#include "views/plots/plot_runs.h"

static const char *symbol_of(const Pendulum *pendulum, int body) {
    return pendulum->coordinates.list[body].symbols[VARIABLE_POSITION];
}

static void measure_angle(const SeriesPoint *point, int body, double *values) {
    values[0] = degrees(point->motion.state.q[body]);
}

// Such a pendulum may stay about the top, where the usual axis would cut its curve in two.
static bool starts_up_and_shaken(const Scene *scene) {
    return scene->shake_y != 0 && fabs(remainder(scene->theta[0], 360)) > 135;
}

void angles_plot_draw(Frame *frame, Rect rect) {
    const bool with_length = experiment_has_length(frame->experiment);
    const BodyPlot plot = {.title = with_length ? "Angle and length" : "Angles",
                           .with_length = with_length,
                           .quantity = "θ",
                           .unit = "°",
                           .symbol = symbol_of,
                           .measure = measure_angle};
    Axis axis = axes_centred(degrees(plot_runs_largest_angle(frame)), AXIS_DEGREES);
    if (starts_up_and_shaken(frame->scene)) {
        axis = (Axis){0, 360, AXIS_DEGREES};
    }
    axis.title = "angle from hanging";
    body_plot_draw(frame, rect, &plot, axis);
}
