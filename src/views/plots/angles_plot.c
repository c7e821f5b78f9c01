// Both angles against time.
#include "views/plots/plots.h"

#include "views/plots/body_plot.h"

static Joints angles_of(const Sample *sample, Role role) {
    const State state = sample->moment.motions[role].state;
    return (Joints){degrees(state.theta1), degrees(state.theta2)};
}

void angles_plot_draw(Frame *frame, Rect rect) {
    const double *reach = frame->experiment->reach;
    const double widest = degrees(fmax(reach[PHASE_THETA1], reach[PHASE_THETA2]));
    body_plot_draw(frame, rect,
                   (BodyPlot){"Angles", "θ", "°", angles_of, axes_centred(widest, AXIS_DEGREES)});
}
