// The separation of the twins on a log scale, with a fitted line whose range can be dragged.
#include "views/instruments/instrument_views.h"

#include "analysis/growth_fit.h"
#include "base/number.h"
#include "scene/hide.h"
#include "scene/twin.h"
#include "ui/target.h"
#include "views/instruments/data_plot.h"
#include "views/instruments/divergence_results.h"
#include "views/instruments/instrument_card.h"
#include "views/instruments/instrument_layout.h"
#include "views/instruments/kept_separations.h"
#include "views/instruments/lyapunov_plot.h"
#include "views/plots/plot_card.h"

typedef enum { END_FROM, END_TO } RangeEnd;

// The range of the fit. One that the user has chosen lasts until the plan changes.
typedef struct {
    uint64_t plan; // the first revision of its results
    bool chosen;
    double ends[2]; // s, by RangeEnd
} FitRange;

static Text difference_of(const Scene *scene) {
    const Key key = twin_nudged_key(scene);
    const Method other = twin_scene(scene).method;
    if (scene->nudge == 0 && other != scene->method) {
        return text_format("%s against %s", key_row(KEY_METHOD)->words[scene->method].label,
                           key_row(KEY_METHOD)->words[other].label);
    }
    if (hide_covers_key(scene, KEY_NUDGE)) {
        return text_format("apart in %s", key_row(key)->symbol);
    }
    if (key_row(key)->unit == UNIT_DEGREE && fabs(scene->nudge) == degrees(1e-8)) {
        return text_format("10⁻⁸ rad apart in %s", key_row(key)->symbol);
    }
    return text_format("%s apart in %s",
                       unit_join(number_short(scene->nudge, 3), key_row(key)->unit).s,
                       key_row(key)->symbol);
}

static const char *separation_title(const Frame *frame) {
    const Coordinates coordinates = frame->experiment->run.pendulums[ROLE_A].coordinates;
    return coordinates.polar_radius > 0 ? "δ (lengths and lengths/s)" : "δ (rad and rad/s)";
}

static Axis decades_of(const Frame *frame, const DataSeries *series, const KeptSeparations *kept) {
    double least = kept->least;
    double most = kept->most;
    for (size_t i = 0; i < series->count; i++) {
        const double separation = series->points[i].values[0];
        if (separation > 0 && separation < least) {
            least = separation;
        }
        if (separation > most) {
            most = separation;
        }
    }
    return (Axis){floor(log10(fmax(least, 1e-18))), ceil(log10(most)), AXIS_DECADES,
                  .title = separation_title(frame)};
}

static void drag_end(Frame *frame, const Axes *axes, FitRange *range, RangeEnd end, double last) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("fit range", (int)end + 1);
    const Point top = axes_point(axes, range->ends[end], axes->y.high);
    const Rect line = {top.x - 9, top.y, 18, axes->area.h};
    const Rect grip = rect_around(point_moved(top, 0, 16), 10, 26);
    const Interaction interaction = ui_interact(ui, id, target_around(ui, line));
    const int arrows = ui_focusable(ui, id, grip) ? ui_arrows(ui) : 0;
    ui_tip(ui, id, grip, "Drag to choose the range of the fit  (arrows)");
    const double step = (axes->x.high - axes->x.low) / 100;
    if (interaction.held || arrows) {
        const double wanted =
            interaction.held ? axes_value(axes, ui->pointer).x : range->ends[end] + arrows * step;
        if (end == END_FROM) {
            range->ends[end] = clamp(wanted, 0, range->ends[END_TO] - step);
        } else {
            range->ends[end] = clamp(wanted, range->ends[END_FROM] + step, last);
        }
        range->chosen = true;
    }
    const Point moved = axes_point(axes, range->ends[end], axes->y.high);
    const Color color =
        interaction.hovered || interaction.held ? frame->theme->text : frame->theme->good;
    canvas_line(frame->canvas, moved, point_moved(moved, 0, axes->area.h), (Pen){1.3, color});
    if (frame->status->mode != MODE_PICTURE) {
        canvas_box(frame->canvas, rect_around(point_moved(moved, 0, 16), grip.w, grip.h), 5, color);
    }
}

static void draw_fit_line(Frame *frame, const Axes *axes, const GrowthFit *fit) {
    const Rect outer = canvas_clip(frame->canvas, axes->area);
    canvas_line(frame->canvas,
                axes_point(axes, fit->from, (fit->intercept + fit->slope * fit->from) / log(10)),
                axes_point(axes, fit->to, (fit->intercept + fit->slope * fit->to) / log(10)),
                (Pen){2.4, frame->theme->good, frame->theme->patterned ? DASH_SHORT : DASH_NONE});
    canvas_unclip(frame->canvas, outer);
}

// The whole curve is known in advance. The part that the live pendulum has reached is brighter.
static void draw_curve(Frame *frame, const Axes *axes, const DataSeries *series) {
    const Theme *theme = frame->theme;
    const double now = frame->experiment->shown.moment.t;
    const bool live = frame->experiment->run.origin == 0 && now > 0;
    // A photocopier would lose a faint line, so in print it is a thin one.
    const Pen faint = theme->patterned ? (Pen){0.8, theme->text}
                                       : (Pen){1.5, color_mix(theme->card, theme->text, 0.4)};
    data_plot_draw(frame, axes, series, INFINITY, live ? faint : (Pen){1.5, theme->text});
    if (live) {
        data_plot_draw(frame, axes, series, now, (Pen){1.6, theme->text});
        const Point at = axes_point(axes, now, log10(data_plot_point_at(series, now)->values[0]));
        if (rect_contains(axes->area, at)) {
            canvas_disc(frame->canvas, at, 4.5, theme->a);
        }
    }
}

static void read_out(Frame *frame, const Axes *axes, const DataSeries *series,
                     AxesReadout pointing) {
    const DataPoint *point = data_plot_point_at(series, pointing.value.x);
    const Point at =
        axes_point(axes, point->t, clamp(log10(point->values[0]), axes->y.low, axes->y.high));
    canvas_ring(frame->canvas, at, 4, (Pen){1.5, frame->theme->text});
    ui_bubble(frame->ui, (Rect){at.x, at.y}, axes->area,
              text_format("%s s\nδ = %s", number_fixed(point->t, 2).s,
                          number_short(point->values[0], 2).s)
                  .s);
}

// The fit over the chosen range, or else the automatic one.
static GrowthFit fit_of(const Results *results, const FitRange *range) {
    if (range->chosen && range->plan == results->first_revision) {
        return growth_fit_between(&results->series[0], range->ends[END_FROM], range->ends[END_TO]);
    }
    return growth_fit_automatic(&results->series[0]);
}

// Left to itself, the plot gives the growth most of its width.
static Axis time_axis(const Plan *plan, const GrowthFit *automatic, const KeptSeparations *kept) {
    const double grown = fmax(automatic->to, kept->grown);
    const double span = !automatic->reason && isnan(plan->scene.duration)
                            ? fmin(plan->duration, axes_round_up(1.8 * grown))
                            : plan->duration;
    return (Axis){0, fmax(span, 1e-9), .unit = " s", .title = "time (s)"};
}

static void draw_range(Frame *frame, const Axes *axes, const FitRange *range) {
    const double left = axes_point(axes, range->ends[END_FROM], 0).x;
    const double right = axes_point(axes, range->ends[END_TO], 0).x;
    canvas_box(frame->canvas, (Rect){left, axes->area.y, right - left, axes->area.h}, 0,
               color_faded(frame->theme->good, 0.09));
}

static void draw_lack_of_fit(Frame *frame, const Axes *axes, const char *reason) {
    const Rect top = {axes->area.x, axes->area.y, axes->area.w, fmin(axes->area.h, 76)};
    canvas_box(frame->canvas, rect_around(rect_centre(top), fmin(top.w - 4, 440), top.h - 14),
               UI_ROUND, color_faded(frame->theme->card, 0.9));
    frame_explain(frame, rect_inset(top, UI_GAP, 0), text_format("No fit: %s.", reason).s);
}

static void draw_chart(Frame *frame, Rect rect, const Results *results, FitRange *range,
                       bool brief) {
    const DataSeries *series = &results->series[0];
    const GrowthFit automatic = growth_fit_automatic(series);
    if (range->plan != results->first_revision || !range->chosen) {
        *range =
            (FitRange){.plan = results->first_revision, .ends = {automatic.from, automatic.to}};
    }
    const KeptSeparations kept = kept_separations_update(frame, results->plan.duration);
    const Axes axes = axes_draw(frame->ui, rect, time_axis(&results->plan, &automatic, &kept),
                                decades_of(frame, series, &kept));
    if (frame->status->sketch) {
        return;
    }
    const bool shows_fit = !automatic.reason && frame_shows_readouts(frame);
    if (shows_fit) {
        draw_range(frame, &axes, range);
    }
    kept_separations_draw(frame, &axes, &kept);
    draw_curve(frame, &axes, series);
    if (shows_fit) {
        drag_end(frame, &axes, range, END_FROM, axes.x.high);
        drag_end(frame, &axes, range, END_TO, axes.x.high);
    }
    const GrowthFit fit = range->chosen ? fit_of(results, range) : automatic;
    if (shows_fit && !fit.reason) {
        draw_fit_line(frame, &axes, &fit);
    } else if (fit.reason && results->complete && !brief) {
        draw_lack_of_fit(frame, &axes, fit.reason);
    }
    // After the ends of the fit, which have the first claim on a press.
    const AxesReadout pointing =
        axes_readout(frame->ui, ui_id("divergence", 0), &axes, results->first_revision);
    if (pointing.shown && frame_shows_readouts(frame) &&
        (!frame->ui->input.held || ui_touched(frame->ui))) {
        read_out(frame, &axes, series, pointing);
    }
}

static void draw_chart_card(Frame *frame, const InstrumentLayout *layout, FitRange *range,
                            const char *remark) {
    const Results *results = analyzer_results(frame->analyzer, INSTRUMENT_DIVERGENCE);
    const bool measured = results && results->point_count > 0;
    Card chart = ui_card(frame->ui, layout->chart, "Separation δ");
    if (range->chosen && instrument_card_button(frame, &chart.header, "Automatic range",
                                                "Let the program choose the range of the fit")) {
        range->chosen = false;
    }
    if (layout->brief && measured) {
        const GrowthFit fit = fit_of(results, range);
        divergence_results_say(frame, &chart, &fit, remark);
    }
    if (!range->chosen) {
        instrument_card_note(frame, &chart,
                             text_format("two runs, %s", difference_of(frame->scene).s).s);
    }
    plot_card_name_kept(frame, &chart, NULL);
    if (instrument_card_results(frame, INSTRUMENT_DIVERGENCE, chart.body) && measured) {
        draw_chart(frame, chart.body, results, range, layout->brief);
    }
}

void divergence_view_draw(Frame *frame, Rect rect) {
    const Text remark = lyapunov_plot_remark(frame, true);
    // In a picture, a warning would otherwise cover the end of the remark.
    const bool needs_foot = remark.s[0] && frame->status->mode == MODE_PICTURE;
    const double height = 142 + (needs_foot ? INSTRUMENT_CARD_FOOT : 0);
    const InstrumentLayout layout =
        instrument_layout_draw_two_charts(frame, rect, 3, height, remark.s, "Spectrum");
    if (layout.second_chart.w > 0) {
        lyapunov_plot_draw(frame, layout.second_chart);
    }
    FitRange *range = ui_memory(frame->ui, ui_id("fit range", 0), sizeof *range, NULL);
    if (layout.chart.w > 0) {
        draw_chart_card(frame, &layout, range, remark.s);
    }
    if (layout.results.w > 0) {
        const Results *results = analyzer_results(frame->analyzer, INSTRUMENT_DIVERGENCE);
        const GrowthFit fit = results && results->point_count > 0
                                  ? fit_of(results, range)
                                  : (GrowthFit){.reason = "nothing is measured"};
        divergence_results_draw(frame, layout.results, &fit, remark.s);
    }
}
