#include "views/recording/charts.h"

#include "base/number.h"
#include "views/plots/plot_card.h"
#include "views/recording/chart_curves.h"
#include "views/recording/overview.h"
#include "views/stage/measured_figure.h"

enum { LEAST_HEIGHT = 92, LEAST_WIDTH = 250, GAP = 8 }; // layout units

static const double whole_up_to_s = 15; // a longer recording is shown a part at a time
static const double part_s = 10;

static const AxisTick difference_ticks[] = {
    {-2, "0.01°"}, {-1, "0.1°"}, {0, "1°"}, {1, "10°"}, {2, "100°"}};

static const Recording *recording_of(const Frame *frame) {
    return fit_recording(frame->race->measurement.fit);
}

// It stands still until the shown time nears its end, so that a click does not move the curves.
static Axis time_axis(Frame *frame) {
    const Race *race = frame->race;
    Axis axis = {.high = fmax(race->duration, 1e-3), .unit = " s", .title = "time (s)"};
    const Status *status = frame->status;
    const double pause = status->lesson ? status->lesson->steps[status->step].pause_at : INFINITY;
    // A lesson's step shows the part that it plays.
    const double first = fmax(0, ceil(race->released_at) - 1);
    const double last = fmin(ceil(race->released_at + pause + 0.1), race->duration);
    if (pause <= part_s && first < last && race->t >= first && race->t <= last) {
        axis.low = first;
        axis.high = last;
        return axis;
    }
    if (race->duration <= whole_up_to_s) {
        return axis;
    }
    double *from = ui_memory(frame->ui, ui_id("recording window", 0), sizeof *from, NULL);
    if (race->t < *from || race->t > *from + part_s) {
        const double since = race->t - race->released_at;
        const bool holds_release = race->has_model && since >= 0 && since < part_s - 1;
        *from = floor(holds_release ? race->released_at : fmax(0, race->t - 1));
    }
    *from = clamp(*from, 0, race->duration - part_s);
    axis.low = *from;
    axis.high = *from + part_s;
    return axis;
}

static Axis value_axis(Frame *frame, RaceChart chart) {
    if (chart == CHART_DIFFERENCE) {
        return (Axis){.low = -2,
                      .high = log10(180),
                      .kind = AXIS_DECADES,
                      .ticks = difference_ticks,
                      .tick_count = COUNT_OF(difference_ticks)};
    }
    return axes_centred(degrees(overview_of(frame)->largest[chart]), AXIS_DEGREES);
}

static const char *title_of(const Frame *frame, RaceChart chart) {
    const MeasurementState *measurement = &frame->race->measurement;
    if (chart == CHART_DIFFERENCE && measurement->facts.is_simulated) {
        return "Model against simulated film";
    }
    if (chart == CHART_DIFFERENCE) {
        return measurement->is_film ? "Model against film" : "Model against table";
    }
    if (recording_of(frame)->rods == 1) {
        return "Angle θ";
    }
    return chart == CHART_UPPER ? "Upper angle θ₁" : "Lower angle θ₂";
}

static void draw_upright(Frame *frame, const Axes *axes, double t, Pen pen) {
    if (t >= axes->x.low && t <= axes->x.high) {
        canvas_line(frame->canvas, axes_point(axes, t, axes->y.high),
                    axes_point(axes, t, axes->y.low), pen);
    }
}

// The time before the release, which the fit leaves out.
static void draw_held_part(Frame *frame, const Axes *axes, bool named) {
    const double until = fmin(fit_result(frame->race->measurement.fit)->released_at, axes->x.high);
    Rect part = axes->area;
    part.w = axes_point(axes, until, 0).x - part.x;
    if (part.w < 1) {
        return;
    }
    canvas_box(frame->canvas, part, 0, color_faded(frame->theme->quiet, 0.16));
    const TextStyle style = {UI_SMALL, frame->theme->quiet, ALIGN_CENTRE};
    if (named && canvas_text_width(frame->canvas, style, "held") + 2 <= part.w) {
        canvas_text_draw(frame->canvas, rect_centre(rect_cut_bottom(&part, 17)), style, "held");
    }
}

static Text readout_of(const Frame *frame, RaceChart chart, size_t index) {
    const Race *race = frame->race;
    const RecordedFrame *measured = &recording_of(frame)->frames[index];
    Text text = text_format("%s s\n", number_fixed(measured->t, 2).s);
    const double difference = overview_difference(race, index);
    if (overview_is_lost(recording_of(frame), index)) {
        text_append(text.s, sizeof text.s, "lost");
    } else if (chart != CHART_DIFFERENCE) {
        text_append(text.s, sizeof text.s, "measured %s°\n",
                    number_fixed(degrees(wrapped(measured->angles[chart])), 1).s);
    }
    if (isfinite(difference) && chart == CHART_DIFFERENCE) {
        text_append(text.s, sizeof text.s, "%s° apart", number_fixed(difference, 2).s);
    } else if (isfinite(difference)) {
        text_append(text.s, sizeof text.s, "model %s°",
                    number_fixed(degrees(wrapped(race->model[index].angles[chart])), 1).s);
    }
    return text;
}

// A click goes to that frame.
static void follow_pointer(Frame *frame, const Axes *axes, RaceChart chart) {
    const AxesReadout readout =
        axes_readout(frame->ui, ui_id("recording chart", (int)chart), axes, frame->race->models);
    if (!readout.shown) {
        return;
    }
    const size_t index = recording_frame_at(recording_of(frame), readout.value.x);
    const double t = recording_of(frame)->frames[index].t;
    if (readout.clicked) {
        frame_act(frame, (Action){.kind = ACTION_SEEK, .value = t});
    }
    draw_upright(frame, axes, t, (Pen){1, frame->theme->quiet});
    if (frame_shows_readouts(frame)) {
        const Point top = axes_point(axes, clamp(t, axes->x.low, axes->x.high), axes->y.high);
        ui_bubble(frame->ui, (Rect){top.x, top.y - 6}, axes->area,
                  readout_of(frame, chart, index).s);
    }
}

// In a lesson the model's curves grow as it plays, or they would give the answer away.
static double model_shown_until(const Frame *frame) {
    if (frame->status->sketch) {
        return -INFINITY;
    }
    return frame->status->lesson ? frame->race->t : INFINITY;
}

static void draw_legend(Frame *frame, Card *card) {
    const Legend legend = {
        .count = frame->race->has_model ? 2 : 1,
        .entries = {{text_format("%s", measured_figure_name(frame->race)),
                     {2.6, frame->theme->b, frame->theme->patterned ? DASH_DOTS : DASH_NONE}},
                    {{"model"}, chart_curves_model_pen(frame)}}};
    plot_card_legend(frame, card, &legend);
}

// Beside the title, if there is room.
static void draw_parting(Frame *frame, Rect header) {
    const double parted_at = overview_of(frame)->parted_at;
    if (!frame_shows_readouts(frame) || !isfinite(parted_at) ||
        parted_at > model_shown_until(frame)) {
        return;
    }
    const TextStyle style = {UI_SMALL, frame->theme->quiet, ALIGN_RIGHT};
    const Text text = text_format("%d° after %s s", OVERVIEW_PARTED_DEG,
                                  number_fixed(parted_at - frame->race->released_at, 1).s);
    if (canvas_text_width(frame->canvas, style, text.s) <= header.w) {
        canvas_text_fit(frame->canvas, header, style, text.s);
    }
}

// What the labels of a vertical axis leave of the widest, so that all the times line up.
static double spare_margin(Frame *frame, Axis axis) {
    const TextStyle style = {UI_SMALL};
    const Text own = axis.ticks ? text_format("%s", axis.ticks[0].label)
                                : text_format("%s°", number_short(axis.low, 3).s);
    return canvas_text_width(frame->canvas, style, "−180°") -
           canvas_text_width(frame->canvas, style, own.s);
}

static void draw_chart(Frame *frame, Rect rect, RaceChart chart, bool first, bool last) {
    const Race *race = frame->race;
    const char *title = title_of(frame, chart);
    const TextStyle bold = {UI_TEXT, .weight = WEIGHT_BOLD};
    if (chart == CHART_DIFFERENCE &&
        canvas_text_width(frame->canvas, bold, title) > rect.w - 2 * UI_PAD) {
        title = "Difference";
    }
    Card card = plot_card_draw(frame, rect, title);
    if (chart == CHART_DIFFERENCE) {
        draw_parting(frame, card.header);
    } else if (first && frame->status->only.kind == PART_CHART) { // else the film has the key
        draw_legend(frame, &card);
    }
    Axis time = time_axis(frame);
    time.title = last ? time.title : NULL;
    const Axis value = value_axis(frame, chart);
    rect_cut_left(&card.body, spare_margin(frame, value));
    const Axes axes = axes_draw(frame->ui, card.body, time, value);
    draw_held_part(frame, &axes, chart == CHART_DIFFERENCE);

    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes.area, -2, -2));
    if (race->has_model) {
        draw_upright(frame, &axes, race->released_at, (Pen){1.3, frame->theme->a, DASH_SHORT});
    }
    if (chart == CHART_DIFFERENCE) {
        chart_curves_draw_difference(frame, &axes, model_shown_until(frame));
    } else {
        chart_curves_draw_angle(frame, &axes, (int)chart, model_shown_until(frame));
    }
    chart_curves_draw_gaps(frame, &axes);
    if (!frame->status->sketch) {
        draw_upright(frame, &axes, race->t, (Pen){1.2, frame->theme->text});
    }
    canvas_unclip(frame->canvas, outer);
    follow_pointer(frame, &axes, chart);
}

void charts_draw_one(Frame *frame, Rect rect, RaceChart chart) {
    draw_chart(frame, rect, chart, true, true);
}

// The upper angle is the first to go, and the difference the last.
void charts_draw(Frame *frame, Rect rect) {
    const int rods = recording_of(frame)->rods;
    const int rows = (int)((rect.h + GAP) / (LEAST_HEIGHT + GAP));
    const int columns = (int)((rect.w + GAP) / (LEAST_WIDTH + GAP));
    const bool in_row = rows <= rods && columns > rows;
    const int count = (int)clamp(in_row ? columns : rows, 1, rods + 1);
    for (int i = 0; i < count; i++) {
        const int left = count - i;
        const RaceChart chart = left == 1 ? CHART_DIFFERENCE : (RaceChart)(rods + 1 - left);
        if (in_row) {
            draw_chart(frame, rect_cut_left(&rect, (rect.w + GAP) / left - GAP), chart, i == 0,
                       true);
            rect_cut_left(&rect, GAP);
        } else {
            draw_chart(frame, rect_cut_top(&rect, (rect.h + GAP) / left - GAP), chart, i == 0,
                       left == 1);
            rect_cut_top(&rect, GAP);
        }
    }
}
