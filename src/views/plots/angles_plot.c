#include "views/plots/angles_plot.h"

#include "views/plots/body_plot.h"

static const char *symbol_of(const Pendulum *pendulum, int body) {
    return pendulum->coordinates.list[body].symbols[VARIABLE_POSITION];
}

static void measure_angle(const SeriesPoint *point, int body, double *values) {
    values[0] = degrees(point->motion.state.q[body]);
}

void angles_plot_draw(Frame *frame, Rect rect) {
    const BodyPlot plot = {
        .title = "Angles", .unit = "°", .symbol = symbol_of, .measure = measure_angle};
    const double widest = degrees(experiment_largest_angle(frame->experiment));
    body_plot_draw(frame, rect, &plot, axes_centred(widest, AXIS_DEGREES));
}
