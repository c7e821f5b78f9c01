// The separation of the twins on a log scale, with a fitted line whose range can be dragged.
#include "views/instruments/instrument_views.h"

#include "analysis/growth_fit.h"
#include "base/number.h"
#include "scene/twin.h"
#include "ui/shrunk_text.h"
#include "ui/target.h"
#include "views/instruments/data_plot.h"
#include "views/instruments/instrument_card.h"
#include "views/instruments/instrument_layout.h"
#include "views/instruments/lyapunov_plot.h"

enum { ESTIMATE_HEIGHT = 24 };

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
    if (key_row(key)->unit == UNIT_DEGREE && fabs(scene->nudge) == degrees(1e-8)) {
        return text_format("10⁻⁸ rad apart in %s", key_row(key)->symbol);
    }
    return text_format("%s apart in %s",
                       unit_join(number_short(scene->nudge, 3), key_row(key)->unit).s,
                       key_row(key)->symbol);
}

static Axis decades_of(const DataSeries *series) {
    double least = 1e-2;
    double most = 0;
    for (size_t i = 0; i < series->count; i++) {
        const double separation = series->points[i].values[0];
        if (separation > 0 && separation < least) {
            least = separation;
        }
        if (separation > most) {
            most = separation;
        }
    }
    return (Axis){floor(log10(fmax(least, 1e-18))), ceil(log10(fmax(most, 1))), AXIS_DECADES};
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
                (Pen){2.4, frame->theme->good});
    canvas_unclip(frame->canvas, outer);
}

// The whole curve is known in advance. The part that the live pendulum has reached is brighter.
static void draw_curve(Frame *frame, const Axes *axes, const DataSeries *series) {
    const Theme *theme = frame->theme;
    const double now = frame->experiment->shown.moment.t;
    const bool live = frame->experiment->run.origin == 0 && now > 0;
    const Color ahead = live ? color_mix(theme->card, theme->text, 0.4) : theme->text;
    data_plot_draw(frame, axes, series, INFINITY, (Pen){1.5, ahead});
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

static GrowthFit draw_chart(Frame *frame, Rect rect, const Results *results, FitRange *range) {
    const DataSeries *series = &results->series[0];
    GrowthFit fit = growth_fit_automatic(series);
    const bool growing = !fit.reason;
    if (range->plan != results->first_revision || !range->chosen) {
        *range = (FitRange){.plan = results->first_revision, .ends = {fit.from, fit.to}};
    }
    // Left to itself, the plot gives the growth most of its width.
    const double span = growing && isnan(results->plan.scene.duration)
                            ? fmin(results->plan.duration, axes_round_up(1.8 * fit.to))
                            : results->plan.duration;
    const Axes axes =
        axes_draw(frame->ui, rect, (Axis){0, fmax(span, 1e-9), .unit = " s"}, decades_of(series));
    if (growing) {
        const double left = axes_point(&axes, range->ends[END_FROM], 0).x;
        canvas_box(frame->canvas,
                   (Rect){left, axes.area.y, axes_point(&axes, range->ends[END_TO], 0).x - left,
                          axes.area.h},
                   0, color_faded(frame->theme->good, 0.09));
    }
    draw_curve(frame, &axes, series);
    if (growing) {
        drag_end(frame, &axes, range, END_FROM, span);
        drag_end(frame, &axes, range, END_TO, span);
        if (range->chosen) {
            fit = growth_fit_between(series, range->ends[END_FROM], range->ends[END_TO]);
        }
    }
    if (!fit.reason) {
        draw_fit_line(frame, &axes, &fit);
    } else if (results->complete) {
        const Rect top = {axes.area.x, axes.area.y, axes.area.w, fmin(axes.area.h, 76)};
        canvas_box(frame->canvas, rect_around(rect_centre(top), fmin(top.w - 4, 440), top.h - 14),
                   UI_ROUND, color_faded(frame->theme->card, 0.9));
        frame_explain(frame, rect_inset(top, UI_GAP, 0), text_format("No fit: %s.", fit.reason).s);
    }
    // After the ends of the fit, which have the first claim on a press.
    const AxesReadout pointing =
        axes_readout(frame->ui, ui_id("divergence", 0), &axes, results->first_revision);
    if (pointing.shown && (!frame->ui->input.held || ui_touched(frame->ui))) {
        read_out(frame, &axes, series, pointing);
    }
    return fit;
}

static void draw_estimate(Frame *frame, Rect *column, const char *name, Color color,
                          const char *value) {
    instrument_card_line(frame, column, frame->theme->quiet, name);
    TextStyle style = {UI_LARGE - 1, color, .weight = WEIGHT_BOLD};
    style = shrunk_text_style(frame->canvas, column->w - 2, style, value);
    canvas_text_fit(frame->canvas, rect_cut_top(column, ESTIMATE_HEIGHT), style, value);
}

static void draw_short_time(Frame *frame, Rect column, const GrowthFit *fit) {
    const Theme *theme = frame->theme;
    if (fit->reason) {
        draw_estimate(frame, &column, "Short-time fit", theme->quiet, "none");
        return;
    }
    const bool is_slow = fabs(fit->slope) < 0.1;
    const Text rate = is_slow ? number_short(fit->slope, 2) : number_fixed(fit->slope, 2);
    const Text slope = text_format("%s /s", rate.s);
    const Text doubling = isnan(fit->doubling)
                              ? text_format("not growing")
                              : text_format("doubles in %s s", number_short(fit->doubling, 2).s);
    const int decimals = fit->to < 1 ? 2 : 1;
    const Text range = text_format("%s to %s s", number_fixed(fit->from, decimals).s,
                                   number_fixed(fit->to, decimals).s);
    const bool poor = fit->r_squared < GROWTH_FIT_POOR;
    const Text quality =
        text_format("R² = %s%s", number_fixed(fit->r_squared, 2).s, poor ? ", a poor fit" : "");
    draw_estimate(frame, &column, "Short-time fit", theme->good, slope.s);
    instrument_card_line(frame, &column, theme->text, doubling.s);
    instrument_card_line(frame, &column, theme->quiet, range.s);
    instrument_card_line(frame, &column, poor ? theme->b : theme->quiet, quality.s);
}

static void draw_long_time(Frame *frame, Rect column) {
    const Theme *theme = frame->theme;
    const Results *results = analyzer_results(frame->analyzer, INSTRUMENT_LYAPUNOV);
    if (!results || results->point_count == 0) {
        draw_estimate(frame, &column, "Long-time value", theme->quiet, "none");
        return;
    }
    const LyapunovSpectrum spectrum = lyapunov_estimate(results);
    draw_estimate(frame, &column, "Long-time value", theme->b, lyapunov_plot_value(&spectrum).s);
    instrument_card_line(frame, &column, lyapunov_plot_verdict_color(frame, spectrum.verdict),
                         verdict_name(spectrum.verdict));
    instrument_card_line(frame, &column, theme->quiet,
                         text_format("over %s s", number_short(spectrum.t, 4).s).s);
}

static void draw_chart_card(Frame *frame, Rect rect, FitRange *range, GrowthFit *fit) {
    Card chart = instrument_card_draw(
        frame, rect, "Separation δ",
        range->chosen ? "" : text_format("two runs, %s", difference_of(frame->scene).s).s);
    if (range->chosen && instrument_card_button(frame, &chart.header, "Automatic range",
                                                "Let the program choose the range of the fit")) {
        range->chosen = false;
    }
    const Results *results = instrument_card_results(frame, INSTRUMENT_DIVERGENCE, chart.body);
    if (results && results->point_count > 0) {
        *fit = draw_chart(frame, chart.body, results, range);
    }
}

// The fit that the chart would show.
static GrowthFit unseen_fit(const Results *results, const FitRange *range) {
    if (range->chosen && range->plan == results->first_revision) {
        return growth_fit_between(&results->series[0], range->ends[END_FROM], range->ends[END_TO]);
    }
    return growth_fit_automatic(&results->series[0]);
}

static void draw_results(Frame *frame, Rect rect, const GrowthFit *fit, const char *remark) {
    const Results *results = analyzer_results(frame->analyzer, INSTRUMENT_DIVERGENCE);
    Card card = ui_card(frame->ui, rect, "Largest Lyapunov exponent");
    Rect columns = rect_cut_top(&card.body, 4 * INSTRUMENT_CARD_LINE + ESTIMATE_HEIGHT);
    draw_short_time(frame, rect_cut_left(&columns, columns.w * 0.54), fit);
    draw_long_time(frame, columns);
    instrument_card_remark(frame, &card.body, remark);
    // The foot follows the separation until that is done, and then the slower spectrum.
    const bool settled = results && results->complete && !results->blown_up;
    instrument_card_foot(frame, card.body, settled ? INSTRUMENT_LYAPUNOV : INSTRUMENT_DIVERGENCE,
                         fit->reason ? "" : "Drag the green ends to move the fit.");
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
    const Results *results = analyzer_results(frame->analyzer, INSTRUMENT_DIVERGENCE);
    GrowthFit fit = {.reason = "nothing is measured"};
    if (layout.chart.w > 0) {
        draw_chart_card(frame, layout.chart, range, &fit);
    } else if (results && results->point_count > 0) {
        fit = unseen_fit(results, range);
    }
    if (layout.results.w > 0) {
        draw_results(frame, layout.results, &fit, remark.s);
    }
}
