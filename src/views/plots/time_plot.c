#include "views/plots/time_plot.h"

#include "base/number.h"
#include "physics/modes.h"
#include "scene/hide.h"
#include "views/plots/cursors.h"
#include "views/systems/table.h"

static const double usual_span_s = 8;
static const double kept_span_s = 20;
static const double longest_span_s = 30;

static Axis seconds(double from, double to) {
    return (Axis){.low = from, .high = to, .unit = " s", .title = "time (s)"};
}

// The time that the longest kept run was kept at, s.
static double kept_until(const Frame *frame) {
    double until = 0;
    for (int i = 0; i < frame->kept->count; i++) {
        until = fmax(until, frame->kept->runs[i].until);
    }
    return until;
}

// It holds the kept runs, and a lesson's step up to its pause, as far as single swings stay clear.
static double span_of(const Frame *frame) {
    const Status *status = frame->status;
    const double pause = status->lesson ? status->lesson->steps[status->step].pause_at : INFINITY;
    const double wanted =
        fmax(fmin(kept_until(frame), kept_span_s), pause <= longest_span_s ? pause : 0);
    return axes_round_up(fmax(usual_span_s, wanted));
}

// After a rewind it stands still while it holds the shown time, so a click does not move the plot.
static Axis moving_window(const Frame *frame) {
    const double t = frame->experiment->shown.moment.t;
    const double span = span_of(frame);
    double *end = ui_memory(frame->ui, ui_id("time window", 0), sizeof *end, NULL);
    const bool stays = experiment_is_rewound(frame->experiment) && *end > t && *end <= t + span;
    *end = fmax(span, stays ? *end : t);
    return seconds(*end - span, *end);
}

static Axis beat_window(const Frame *frame, const Pendulum *pendulum) {
    const double t = frame->experiment->shown.moment.t;
    const double beat = axes_round_up(1.2 * modes_of(pendulum).beat_period);
    const double span = hide_covers(frame->scene, QUANTITY_PREDICTION)
                            ? longest_span_s
                            : clamp(beat, span_of(frame), longest_span_s);
    return seconds(fmax(0, t - span), fmax(span, t));
}

// Where its system would end a window from the start, s; or INFINITY.
static double fixed_end(const Experiment *experiment) {
    const SystemView *view = system_view(&experiment->scene);
    const bool start_is_kept = experiment->history.first == 0;
    const bool hidden = hide_covers(&experiment->scene, QUANTITY_PREDICTION);
    return view->plot_end && start_is_kept && !hidden ? view->plot_end(experiment) : INFINITY;
}

Axis time_plot_window(const Frame *frame) {
    const Pendulum *pendulum = &frame->experiment->run.pendulums[ROLE_A];
    const bool beats = pendulum_has(pendulum, TRAIT_MODES) && pendulum->coordinates.count > 1;
    if (frame->scene->view == VIEW_MODES && beats) {
        return beat_window(frame, pendulum);
    }
    double end = fixed_end(frame->experiment);
    for (int i = 0; i < frame->kept->count; i++) {
        end = fmax(end, fixed_end(frame->kept->runs[i].experiment));
    }
    return end > usual_span_s ? moving_window(frame) : seconds(0, axes_round_up(end));
}

double time_plot_kept_end(const Frame *frame, const KeptRun *run) {
    return fmin(fmax(run->until, frame->experiment->shown.moment.t),
                experiment_latest_time(run->experiment));
}

// 15 s, then twice that, and so on, gliding to the next just before the curve gets there.
Axis time_plot_whole_run(const Frame *frame) {
    const double t = experiment_latest_time(frame->experiment);
    double span = 15;
    while (t > span || span < kept_until(frame)) {
        span *= 2;
    }
    const double glide = clamp(1 - (span - t) / 0.6, 0, 1);
    return seconds(0, span * (1 + glide * glide * (3 - 2 * glide)));
}

static void draw_changes(Frame *frame, const Axes *axes) {
    const Experiment *experiment = frame->experiment;
    for (int i = 0; i < experiment->change_count; i++) {
        const double t = experiment->changes[i];
        if (t >= axes->x.low && t <= axes->x.high) {
            canvas_dashes(frame->canvas, axes_point(axes, t, axes->y.low),
                          axes_point(axes, t, axes->y.high), 3, (Pen){1.2, frame->theme->text});
        }
    }
}

bool time_plot_pick(Frame *frame, UiId id, const Axes *axes, int64_t *index) {
    const History *history = &frame->experiment->history;
    draw_changes(frame, axes);
    const CursorsState cursors = cursors_state(frame, id);
    if (cursors.has_pointer) {
        return false;
    }
    // Placing the cursors unpins the read-out, and while they stand only a click brings it back.
    const uint64_t epoch = frame->experiment->starts + cursors.placings;
    const AxesReadout readout = axes_readout(frame->ui, id, axes, epoch);
    if (!readout.shown || (cursors.placed && !readout.pinned && !readout.clicked)) {
        return false;
    }
    const int64_t next = history_after(history, readout.value.x + RUN_SAMPLE_S / 2);
    if (next == history->first) {
        return false;
    }
    *index = next - 1;
    const double t = history_time(history, *index);
    if (readout.clicked) {
        frame_act(frame, (Action){.kind = ACTION_SEEK, .value = t});
    }
    const double line = clamp(t, axes->x.low, axes->x.high);
    canvas_rule(frame->canvas, axes_point(axes, line, axes->y.low),
                axes_point(axes, line, axes->y.high), frame->theme->quiet);
    return true;
}

void time_plot_read_out(Frame *frame, const Axes *axes, double t, const char *lines) {
    if (!frame_shows_readouts(frame)) {
        return;
    }
    const Point top = axes_point(axes, t, axes->y.high);
    // It starts below the cursors' button.
    ui_bubble(frame->ui, (Rect){.x = top.x, .y = top.y + 2}, axes->area,
              text_format("%s s\n%s", number_fixed(t, 2).s, lines).s);
}
