#include "views/plots/forces_plot.h"

#include "scene/hide.h"
#include "views/plots/body_plot.h"
#include "views/plots/plot_card.h"
#include "views/plots/plot_runs.h"
#include "views/plots/time_plot.h"

// The axis also holds this much before the window, so that it does not change with every swing.
static const double look_back_s = 12;

static const char *symbol_of(const Pendulum *pendulum, int body) {
    static const char *const symbols[MAX_BODIES] = {"T₁", "T₂", "T₃", "T₄", "T₅",
                                                    "T₆", "T₇", "T₈", "T₉", "T₁₀"};
    (void)pendulum;
    return symbols[body];
}

static void measure_tension(const SeriesPoint *point, int body, double *values) {
    const Readings readings = pendulum_read(point->pendulum, &point->motion, point->t);
    values[0] = readings.tensions[body];
}

void forces_plot_draw(Frame *frame, Rect rect) {
    if (hide_has(frame->scene, HIDE_MASSES) &&
        frame->experiment->run.pendulums[ROLE_A].bodies.count > 1) {
        frame_explain(frame, plot_card_draw(frame, rect, "Tension").body,
                      "It would compare the hidden masses.");
        return;
    }
    const bool hidden = hide_covers(frame->scene, QUANTITY_FORCE);
    const BodyPlot plot = {.title = hidden ? "Tension" : "Tension, N",
                           .quantity = "T",
                           .unit = " N",
                           .is_force = true,
                           .symbol = symbol_of,
                           .measure = measure_tension};
    const Axis time = time_plot_window(frame);
    const Axis range = body_plot_range(frame, &plot, time.low - look_back_s, time.high);
    const double least = 0.1 * (range.high - range.low); // on either side of zero
    // The start alone gives a scale that no sketch of the motion would fit.
    const Axis axis = {.low = -plot_runs_axis_end(fmax(-range.low, least), hidden),
                       .high = plot_runs_axis_end(fmax(range.high, least), hidden),
                       .title = hidden ? "tension" : "tension (N)",
                       .unnumbered = hidden || frame->status->sketch};
    body_plot_draw(frame, rect, &plot, axis);
}
