#include "views/plots/time_plot.h"

#include "base/number.h"

// After a rewind it stands still while it holds the shown time, so a click does not move the plot.
Axis time_plot_window(const Frame *frame) {
    const double span = 8;
    const double t = frame->experiment->shown.moment.t;
    const bool rewound = experiment_latest(frame->experiment)->t > frame->experiment->run.now.t;
    double *end = ui_memory(frame->ui, ui_id("time window", 0), sizeof *end, NULL);
    *end = fmax(span, rewound && *end > t && *end <= t + span ? *end : t);
    return (Axis){*end - span, *end, .unit = " s"};
}

static void draw_marks(Frame *frame, const Axes *axes) {
    const Experiment *experiment = frame->experiment;
    for (int i = 0; i < experiment->mark_count; i++) {
        const double t = experiment->marks[i];
        if (t >= axes->x.low && t <= axes->x.high) {
            canvas_dashes(frame->canvas, axes_point(axes, t, axes->y.low),
                          axes_point(axes, t, axes->y.high), 3, (Pen){1.2, frame->theme->text});
        }
    }
}

const Sample *time_plot_probe(Frame *frame, UiId id, const Axes *axes) {
    const History *history = &frame->experiment->history;
    draw_marks(frame, axes);
    const Pointing probe = axes_probe(frame->ui, id, axes, frame->experiment->starts);
    const int64_t next = history_after(history, probe.value.x + RUN_SAMPLE_S / 2);
    if (!probe.shown || next == history->first) {
        return NULL;
    }
    const Sample *sample = history_at(history, next - 1);
    if (probe.clicked) {
        frame_act(frame, (Action){ACTION_SEEK, sample->moment.t});
    }
    const double t = clamp(sample->moment.t, axes->x.low, axes->x.high);
    canvas_rule(frame->canvas, axes_point(axes, t, axes->y.low), axes_point(axes, t, axes->y.high),
                frame->theme->quiet);
    return sample;
}

void time_plot_read_out(Frame *frame, const Axes *axes, const Sample *sample, const char *lines) {
    const Point top = axes_point(axes, sample->moment.t, axes->y.high);
    ui_bubble(frame->ui, (Rect){top.x, top.y - 8}, axes->area,
              text_format("%s s\n%s", number_fixed(sample->moment.t, 2).s, lines).s);
}
