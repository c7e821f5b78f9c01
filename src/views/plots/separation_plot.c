// How far apart the twins are, on a log scale, with the last few runs as ghosts.
#include "views/plots/plots.h"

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

// Even powers of ten that hold the whole curve.
static void widen(Axis *axis, const SeparationLog *gap) {
    for (int i = 0; i < gap->count; i++) {
        const double decades = clamp(gap->points[i].decades, -18, 8);
        axis->low = decades < axis->low ? 2 * floor(decades / 2) : axis->low;
        axis->high = decades > axis->high ? 2 * ceil(decades / 2) : axis->high;
    }
}

// The lowest and highest point of each pixel column stand for it.
static void draw_curve(Frame *frame, const Axes *axes, const SeparationLog *gap, double until,
                       Pen pen) {
    const double column = (axes->x.high - axes->x.low) / (axes->area.w * frame->canvas->scale);
    const SeparationPoint *points = gap->points;
    for (int i = 0; i < gap->count && points[i].t <= until;) {
        const double end = fmin(until, (floor(points[i].t / column) + 1.001) * column);
        int low = i;
        int high = i;
        for (i++; i < gap->count && points[i].t <= end; i++) {
            low = points[i].decades < points[low].decades ? i : low;
            high = points[i].decades > points[high].decades ? i : high;
        }
        const SeparationPoint ends[] = {points[low < high ? low : high],
                                        points[low < high ? high : low]};
        for (int k = 0; k < COUNT_OF(ends); k++) {
            canvas_to(frame->canvas, axes_point(axes, ends[k].t, ends[k].decades), pen);
        }
    }
    canvas_lift(frame->canvas);
}

static void draw_curves(Frame *frame, const Axes *axes) {
    const Experiment *experiment = frame->experiment;
    const Theme *theme = frame->theme;
    const Color colors[EXPERIMENT_GHOSTS] = {theme->violet, theme->good, theme->bad};
    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes->area, -1, -1));
    for (int i = EXPERIMENT_GHOSTS - 1; i >= 0; i--) {
        draw_curve(frame, axes, &experiment->ghosts[i], axes->x.high,
                   (Pen){1.2, color_mix(theme->card, colors[i], 0.6)});
    }
    // After a rewind, what is still to come is faint.
    if (experiment_latest(experiment)->t > experiment->run.now.t) {
        draw_curve(frame, axes, &experiment->gap, axes->x.high,
                   (Pen){1.2, color_mix(theme->card, theme->text, 0.25)});
    }
    draw_curve(frame, axes, &experiment->gap, experiment->shown.moment.t, (Pen){1.5, theme->text});

    // The curves rise to the right, which leaves the lower right corner for their names.
    Rect corner = rect_inset(axes->area, 3, 2);
    for (int i = EXPERIMENT_GHOSTS - 1; i >= -1 && experiment->ghosts[0].count > 0; i--) {
        const SeparationLog *gap = i < 0 ? &experiment->gap : &experiment->ghosts[i];
        if (gap->count > 0) {
            const TextStyle style = {UI_SMALL - 1, i < 0 ? theme->text : colors[i], ALIGN_RIGHT};
            Rect row = rect_cut_bottom(&corner, 14);
            row = rect_cut_right(&row, canvas_text_width(frame->canvas, style, gap->label.s));
            canvas_box(frame->canvas, rect_inset(row, -2, 0), 2, color_faded(theme->card, 0.85));
            canvas_text_fit(frame->canvas, row, style, gap->label.s);
        }
    }
    canvas_unclip(frame->canvas, outer);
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
    Axis decades = {-6, 2, AXIS_DECADES};
    widen(&decades, &experiment->gap);
    for (int i = 0; i < EXPERIMENT_GHOSTS; i++) {
        widen(&decades, &experiment->ghosts[i]);
    }
    const Axes axes =
        axes_draw(frame->ui, card.body,
                  (Axis){0, time_span(experiment_latest(experiment)->t), .unit = " s"}, decades);
    draw_curves(frame, &axes);
    if (experiment->gap.count == 0 && experiment->shown.moment.t > 0) {
        frame_explain(frame, axes.area, "A and B are exactly alike.");
    }
    const Sample *sample = time_plot_probe(frame, ui_id("separation plot", 0), &axes);
    if (sample) {
        const Motion *motions = sample->moment.motions;
        time_plot_read_out(
            frame, &axes, sample,
            text_format(
                "δ = %s",
                number_short(state_separation(motions[ROLE_A].state, motions[ROLE_B].state), 2).s)
                .s);
    }
}
