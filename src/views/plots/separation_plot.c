#include "views/plots/separation_plot.h"

#include "base/number.h"
#include "views/plots/time_plot.h"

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
    const TextStyle style = {UI_SMALL - 1, color, ALIGN_RIGHT};
    Rect row = rect_cut_bottom(corner, 14);
    row = rect_cut_right(&row, canvas_text_width(frame->canvas, style, separation->label.s));
    canvas_box(frame->canvas, rect_inset(row, -2, 0), 2, color_faded(frame->theme->card, 0.85));
    canvas_text_fit(frame->canvas, row, style, separation->label.s);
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

    // The curves rise to the right, which leaves the lower right corner for their labels.
    if (experiment->earlier_runs[0].count > 0) {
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
    const Axes axes = axes_draw(frame->ui, card.body, time, decades);
    draw_curves(frame, &axes);
    if (experiment->separation.count == 0 && experiment->shown.moment.t > 0) {
        frame_explain(frame, axes.area, "A and B are exactly alike.");
    }
    draw_read_out(frame, &axes);
}
