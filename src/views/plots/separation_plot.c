#include "views/plots/separation_plot.h"

#include "base/number.h"
#include "views/plots/cursors.h"
#include "views/plots/plot_card.h"
#include "views/plots/separation_curve.h"
#include "views/plots/separation_lines.h"
#include "views/plots/time_plot.h"

#include <string.h>

// In layout units.
enum { LABEL_HEIGHT = 14, SAMPLE_WIDTH = 24, TICKS_WIDTH = 44, TICKS_HEIGHT = 28 };

static bool has_twin(const KeptRun *run) {
    return run_has_twin(&run->experiment->run);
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

static TextStyle label_style(const Frame *frame) {
    const double size = frame->status->mode == MODE_CONTROLS ? UI_SMALL - 1 : UI_SMALL;
    return (TextStyle){size, frame->theme->quiet, ALIGN_RIGHT};
}

// Without the start angles, if it would not fit `room` with them.
static Text label_of(const Frame *frame, const SeparationLog *log, double room) {
    Text label = log->label;
    char *start = strstr(label.s, ", at ");
    if (start && canvas_text_width(frame->canvas, label_style(frame), label.s) > room) {
        *start = '\0';
    }
    return label;
}

static double label_room(Rect body) {
    return body.w - TICKS_WIDTH - SAMPLE_WIDTH - 6;
}

// Takes a line off the bottom of `corner`, unless the curve is empty.
static void draw_label(Frame *frame, Rect *corner, const SeparationLine *line, double room) {
    if (line->log->count == 0) {
        return;
    }
    const Text label = label_of(frame, line->log, room);
    Rect row = rect_cut_bottom(corner, LABEL_HEIGHT);
    row = rect_cut_right(&row, canvas_text_width(frame->canvas, label_style(frame), label.s) +
                                   SAMPLE_WIDTH);
    canvas_box(frame->canvas, rect_inset(row, -2, 0), 2, color_faded(frame->theme->card, 0.85));
    const Rect sample = rect_inset(rect_cut_right(&row, SAMPLE_WIDTH), 3, 0);
    canvas_line(frame->canvas, point_moved(rect_left(sample), 2, 0),
                point_moved(rect_right(sample), 2, 0), line->pen);
    canvas_text_fit(frame->canvas, row, label_style(frame), label.s);
}

// The labels stand in the lower right corner, which rising curves leave free. For curves that stay
// low, this takes the axis down far enough. `body` is the room for the axes.
static void make_room_for_labels(const Frame *frame, const SeparationLines *lines, Rect body,
                                 Axis time, Axis *decades) {
    enum { MARGIN = 5, TITLES_HEIGHT = 23 };
    double width = 0;
    double height = MARGIN;
    for (int i = 0; i < lines->labelled; i++) {
        if (lines->items[i].log->count > 0) {
            const Text label = label_of(frame, lines->items[i].log, label_room(body));
            width = fmax(width, canvas_text_width(frame->canvas, label_style(frame), label.s));
            height += LABEL_HEIGHT;
        }
    }
    const double from = time.high * (1 - (width + SAMPLE_WIDTH + MARGIN) / (body.w - TICKS_WIDTH));
    double lowest = decades->high;
    for (int i = 0; i < lines->count; i++) {
        const SeparationLog *log = lines->items[i].log;
        for (int k = 0; k < log->count; k++) {
            const SeparationPoint point = log->points[k];
            if (point.t >= from && point.t <= time.high && point.decades < lowest) {
                lowest = point.decades;
            }
        }
    }
    const double room = body.h - TICKS_HEIGHT - (frame->ui->titles_axes ? TITLES_HEIGHT : 0);
    const double share = clamp(height / room, 0, 0.8);
    const double needed = decades->high - (decades->high - lowest) / (1 - share);
    decades->low = fmin(decades->low, 2 * floor(needed / 2));
}

static void draw_lines(Frame *frame, const Axes *axes, const SeparationLines *lines, double room) {
    const Theme *theme = frame->theme;
    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes->area, -1, -1));
    // After a rewind, what is still to come is faint.
    if (experiment_is_rewound(frame->experiment)) {
        separation_curve_draw(frame, axes, lines->items[0].log, axes->x.high,
                              (Pen){1.2, color_mix(theme->card, theme->text, 0.25)});
    }
    for (int i = lines->count - 1; i >= 0; i--) {
        const SeparationLine *line = &lines->items[i];
        separation_curve_draw(frame, axes, line->log, fmin(line->end, axes->x.high), line->pen);
    }
    Rect corner = rect_inset(axes->area, 3, 2);
    for (int i = lines->labelled - 1; i >= 0; i--) {
        draw_label(frame, &corner, &lines->items[i], room);
    }
    canvas_unclip(frame->canvas, outer);
}

static void draw_read_out(Frame *frame, UiId id, const Axes *axes) {
    const Experiment *experiment = frame->experiment;
    int64_t index = 0;
    if (time_plot_pick(frame, id, axes, &index) && run_has_twin(&experiment->run)) {
        const Moment moment = history_moment(&experiment->history, index);
        const Text separation = number_short(run_separation(&experiment->run, &moment), 2);
        time_plot_read_out(frame, axes, moment.t, text_format("δ = %s", separation.s).s);
    }
}

static bool any_has_twin(const Frame *frame) {
    bool any = run_has_twin(&frame->experiment->run);
    for (int i = 0; i < frame->kept->count; i++) {
        any = any || has_twin(&frame->kept->runs[i]);
    }
    return any;
}

void separation_plot_draw(Frame *frame, Rect rect) {
    const Experiment *experiment = frame->experiment;
    Card card = plot_card_draw(frame, rect, "Separation");
    if (!any_has_twin(frame)) {
        frame_explain(frame, card.body,
                      frame->status->mode == MODE_PICTURE
                          ? "This scene has no twin."
                          : "Turn the twin on (T) to see two pendulums part.");
        return;
    }
    if (card.header.w > 56) {
        canvas_text_fit(frame->canvas, card.header,
                        (TextStyle){UI_SMALL + 1, frame->theme->quiet, ALIGN_RIGHT},
                        card.header.w > 140 ? "δ between A and B" : "δ, A to B");
    }
    plot_card_name_kept(frame, &card, has_twin);
    const int most_labels = (int)(0.65 * (card.body.h - TICKS_HEIGHT) / LABEL_HEIGHT);
    const SeparationLines lines = separation_lines_of(frame, most_labels);
    Axis decades = {.low = -6, .high = 2, .kind = AXIS_DECADES, .title = "distance δ"};
    for (int i = 0; i < lines.count; i++) {
        widen(&decades, lines.items[i].log);
    }
    const Axis time = time_plot_whole_run(frame);
    if (lines.labelled > 0) {
        make_room_for_labels(frame, &lines, card.body, time, &decades);
    }
    const UiId id = ui_id("separation plot", 0);
    const Axes axes = cursors_draw_axes(frame, id, card.body, time, decades);
    draw_lines(frame, &axes, &lines, label_room(card.body));
    if (run_has_twin(&experiment->run) && experiment->separation.count == 0 &&
        experiment->shown.moment.t > 0) {
        frame_explain(frame, axes.area, "A and B are exactly alike.");
    }
    cursors_draw(frame, id, &axes,
                 &(CursorCurves){lines.count, separation_lines_value, &lines, "δ", ""});
    draw_read_out(frame, id, &axes);
}
