#include "views/plots/separation_plot.h"

#include "base/number.h"
#include "views/plots/time_plot.h"

enum { LABEL_HEIGHT = 14, LABEL_SIZE = UI_SMALL - 1 };

// 15 s, then twice that, and so on, gliding to the next just before the curve gets there.
static double time_span(double t) {
    double span = 15;
    while (t > span) {
        span *= 2;
    }
    const double glide = clamp(1 - (span - t) / 0.6, 0, 1);
    return span * (1 + glide * glide * (3 - 2 * glide));
}

// To even powers of ten that hold the whole curve.
static void widen(Axis *axis, const SeparationLog *separation) {
    for (int i = 0; i < separation->count; i++) {
        const double decades = clamp(separation->points[i].decades, -18, 8);
        if (decades < axis->low) {
            axis->low = 2 * floor(decades / 2);
        }
        if (decades > axis->high) {
            axis->high = 2 * ceil(decades / 2);
        }
    }
}

// Up to the time `until` (s). The lowest and highest point of each pixel column stand for it.
static void draw_curve(Frame *frame, const Axes *axes, const SeparationLog *separation,
                       double until, Pen pen) {
    const double column = (axes->x.high - axes->x.low) / (axes->area.w * frame->canvas->scale);
    const SeparationPoint *points = separation->points;
    int i = 0;
    while (i < separation->count && points[i].t <= until) {
        const double column_end = fmin(until, (floor(points[i].t / column) + 1.001) * column);
        int low = i;
        int high = i;
        for (i++; i < separation->count && points[i].t <= column_end; i++) {
            if (points[i].decades < points[low].decades) {
                low = i;
            }
            if (points[i].decades > points[high].decades) {
                high = i;
            }
        }
        const SeparationPoint earlier = points[low < high ? low : high];
        const SeparationPoint later = points[low < high ? high : low];
        canvas_to(frame->canvas, axes_point(axes, earlier.t, earlier.decades), pen);
        canvas_to(frame->canvas, axes_point(axes, later.t, later.decades), pen);
    }
    canvas_lift(frame->canvas);
}

// Takes a line off the bottom of `corner`, unless the curve is empty.
static void draw_label(Frame *frame, Rect *corner, const SeparationLog *separation, Color color) {
    if (separation->count == 0) {
        return;
    }
    const TextStyle style = {LABEL_SIZE, color, ALIGN_RIGHT};
    Rect row = rect_cut_bottom(corner, LABEL_HEIGHT);
    row = rect_cut_right(&row, canvas_text_width(frame->canvas, style, separation->label.s));
    canvas_box(frame->canvas, rect_inset(row, -2, 0), 2, color_faded(frame->theme->card, 0.85));
    canvas_text_fit(frame->canvas, row, style, separation->label.s);
}

static bool has_labels(const Experiment *experiment) {
    return experiment->earlier_runs[0].count > 0;
}

// The labels stand in the lower right corner, which rising curves leave free. For curves that stay
// low, this takes the axis down far enough. `body` is the room for the axes.
static void make_room_for_labels(const Frame *frame, Rect body, Axis time, Axis *decades) {
    enum { LOGS = EXPERIMENT_EARLIER_RUNS + 1, TICKS_WIDTH = 44, TICKS_HEIGHT = 28, MARGIN = 5 };
    const Experiment *experiment = frame->experiment;
    const SeparationLog *logs[LOGS] = {&experiment->separation};
    for (int i = 1; i < LOGS; i++) {
        logs[i] = &experiment->earlier_runs[i - 1];
    }
    double width = 0;
    double height = MARGIN;
    for (int i = 0; i < LOGS; i++) {
        if (logs[i]->count > 0) {
            const TextStyle style = {.size = LABEL_SIZE};
            width = fmax(width, canvas_text_width(frame->canvas, style, logs[i]->label.s));
            height += LABEL_HEIGHT;
        }
    }
    const double from = time.high * (1 - (width + MARGIN) / (body.w - TICKS_WIDTH));
    double lowest = decades->high;
    for (int i = 0; i < LOGS; i++) {
        for (int k = 0; k < logs[i]->count; k++) {
            const SeparationPoint point = logs[i]->points[k];
            if (point.t >= from && point.t <= time.high && point.decades < lowest) {
                lowest = point.decades;
            }
        }
    }
    const double share = clamp(height / (body.h - TICKS_HEIGHT), 0, 0.8);
    const double needed = decades->high - (decades->high - lowest) / (1 - share);
    decades->low = fmin(decades->low, 2 * floor(needed / 2));
}

static void draw_curves(Frame *frame, const Axes *axes) {
    const Experiment *experiment = frame->experiment;
    const Theme *theme = frame->theme;
    const Color colors[EXPERIMENT_EARLIER_RUNS] = {theme->violet, theme->good, theme->bad};
    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes->area, -1, -1));
    for (int i = EXPERIMENT_EARLIER_RUNS - 1; i >= 0; i--) {
        draw_curve(frame, axes, &experiment->earlier_runs[i], axes->x.high,
                   (Pen){1.2, color_mix(theme->card, colors[i], 0.6)});
    }
    // After a rewind, what is still to come is faint.
    if (experiment_is_rewound(experiment)) {
        draw_curve(frame, axes, &experiment->separation, axes->x.high,
                   (Pen){1.2, color_mix(theme->card, theme->text, 0.25)});
    }
    draw_curve(frame, axes, &experiment->separation, experiment->shown.moment.t,
               (Pen){1.5, theme->text});

    if (has_labels(experiment)) {
        Rect corner = rect_inset(axes->area, 3, 2);
        for (int i = EXPERIMENT_EARLIER_RUNS - 1; i >= 0; i--) {
            draw_label(frame, &corner, &experiment->earlier_runs[i], colors[i]);
        }
        draw_label(frame, &corner, &experiment->separation, theme->text);
    }
    canvas_unclip(frame->canvas, outer);
}

static void draw_read_out(Frame *frame, const Axes *axes) {
    const Experiment *experiment = frame->experiment;
    int64_t index = 0;
    if (time_plot_pick(frame, ui_id("separation plot", 0), axes, &index)) {
        const Moment moment = history_moment(&experiment->history, index);
        const Text separation = number_short(run_separation(&experiment->run, &moment), 2);
        time_plot_read_out(frame, axes, moment.t, text_format("δ = %s", separation.s).s);
    }
}

void separation_plot_draw(Frame *frame, Rect rect) {
    const Experiment *experiment = frame->experiment;
    const Card card = ui_card(frame->ui, rect, "Separation");
    if (!run_has_twin(&experiment->run)) {
        frame_explain(frame, card.body,
                      frame->status->mode == MODE_PICTURE
                          ? "This scene has no twin."
                          : "Turn the twin on (T) to see two pendulums part.");
        return;
    }
    canvas_text_fit(frame->canvas, card.header,
                    (TextStyle){UI_SMALL + 1, frame->theme->quiet, ALIGN_RIGHT},
                    card.header.w > 140 ? "δ between A and B" : "δ, A to B");
    Axis decades = {.low = -6, .high = 2, .kind = AXIS_DECADES};
    widen(&decades, &experiment->separation);
    for (int i = 0; i < EXPERIMENT_EARLIER_RUNS; i++) {
        widen(&decades, &experiment->earlier_runs[i]);
    }
    const Axis time = {.high = time_span(experiment_latest_time(experiment)), .unit = " s"};
    if (has_labels(experiment)) {
        make_room_for_labels(frame, card.body, time, &decades);
    }
    const Axes axes = axes_draw(frame->ui, card.body, time, decades);
    draw_curves(frame, &axes);
    if (experiment->separation.count == 0 && experiment->shown.moment.t > 0) {
        frame_explain(frame, axes.area, "A and B are exactly alike.");
    }
    draw_read_out(frame, &axes);
}
