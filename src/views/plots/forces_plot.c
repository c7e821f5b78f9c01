// Both tensions against time. Below zero, a rod is under compression.
#include "views/plots/mechanics_views.h"

#include "views/plots/body_plot.h"

static Joints tensions_of(const Sample *sample, Role role) {
    return sample->readings[role].tensions;
}

void forces_plot_draw(Frame *frame, Rect rect) {
    const History *history = &frame->experiment->history;
    const Axis time = body_plot_window(frame);
    // A look back over more than is shown keeps the axis from changing with every swing.
    const int64_t end = history_after(history, time.high);
    const int first = frame->scene->system == SYSTEM_TREBUCHET; // its sling alone
    double low = 0;
    double high = 0;
    for (int64_t i = history_after(history, time.low - 12); i < end; i++) {
        for (Role role = 0; role < frame_roles(frame); role++) {
            const Joints tensions = tensions_of(history_at(history, i), role);
            const double upper = first ? 0 : tensions.upper;
            low = fmin(low, fmin(upper, tensions.lower));
            high = fmax(high, fmax(upper, tensions.lower));
        }
    }
    const double least = 0.1 * (high - low);
    const Axis axis = {-axes_round_up(fmax(-low, least)), axes_round_up(fmax(high, least))};
    body_plot_draw(frame, rect, (BodyPlot){"Tension, N", "T", " N", tensions_of, axis, first});
}
