#include "views/instruments/lyapunov_plot.h"

#include "base/number.h"
#include "views/instruments/data_plot.h"
#include "views/instruments/instrument_card.h"

enum { SAMPLE_WIDTH = 32 }; // of a line's pattern, in layout units

// "λ₁", "λ₂" and so on.
static Text name_of(int exponent) {
    static const char *const digits[] = {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
    const int number = exponent + 1;
    return text_format("λ%s%s", number >= 10 ? digits[number / 10] : "", digits[number % 10]);
}

static Color color_of(const Theme *theme, int exponent) {
    const Color colors[] = {theme->b, theme->good, theme->violet, theme->a};
    return colors[exponent % COUNT_OF(colors)];
}

static Pen pen_of(const Theme *theme, int exponent) {
    const Dash dash = theme->patterned ? (Dash)(exponent % DASH_COUNT) : DASH_NONE;
    return (Pen){1.6, color_of(theme, exponent), dash};
}

// The first estimates are wild, and may leave the plot.
static Axis axis_of(const Results *results, double pace) {
    const DataSeries *highest = &results->series[0];
    const DataSeries *lowest = &results->series[results->plan.series - 1];
    double largest = 1e-3 * fmin(1, pace);
    for (size_t i = highest->count / 50; i < highest->count; i++) {
        largest = fmax(largest, fmax(highest->points[i].values[0], -lowest->points[i].values[0]));
    }
    const double end = axes_round_up(1.05 * largest);
    return (Axis){-end, end, .title = "exponents (/s)"};
}

static int decimals_that_fit(double value) {
    if (fabs(value) < 10) {
        return 3;
    }
    return fabs(value) < 1000 ? 1 : 0;
}

// A slow pendulum has small exponents.
static int extra_decimals(double pace) {
    return (int)clamp(ceil(-log10(pace)), 0, 2);
}

static void draw_values(Frame *frame, Rect column, const LyapunovSpectrum *spectrum) {
    column = rect_around(rect_centre(column), column.w, fmin(column.h, 22 * spectrum->count));
    const double height = column.h / spectrum->count;
    for (int i = 0; i < spectrum->count; i++) {
        Rect row = rect_cut_top(&column, height);
        if (frame->theme->patterned) {
            const Rect sample = rect_cut_left(&row, SAMPLE_WIDTH);
            canvas_line(frame->canvas, rect_left(sample), point_moved(rect_right(sample), -5, 0),
                        pen_of(frame->theme, i));
        }
        TextStyle style = {UI_SMALL + 1, color_of(frame->theme, i)};
        canvas_text_fit(frame->canvas, row, style, name_of(i).s);
        style.align = ALIGN_RIGHT;
        const double value = spectrum->exponents[i];
        const int decimals = decimals_that_fit(value) + extra_decimals(spectrum->pace);
        if (frame_shows_readouts(frame)) {
            canvas_text_fit(frame->canvas, row, style, number_fixed(value, decimals).s);
        }
    }
}

static void read_out(Frame *frame, const Axes *axes, const Results *results, double pace) {
    const DataSeries *series = &results->series[0];
    const AxesReadout pointing =
        axes_readout(frame->ui, ui_id("spectrum", 0), axes, results->first_revision);
    if (pointing.shown && frame_shows_readouts(frame)) {
        const DataPoint *point = data_plot_point_at(series, pointing.value.x);
        const Point top = axes_point(axes, point->t, axes->y.high);
        canvas_rule(frame->canvas, top, point_moved(top, 0, axes->area.h), frame->theme->quiet);
        ui_bubble(frame->ui, (Rect){top.x, top.y - 8}, axes->area,
                  text_format("after %s s\nλ₁ = %s /s", number_short(point->t, 4).s,
                              instrument_card_rate(point->values[0], 3, pace).s)
                      .s);
    }
}

void lyapunov_plot_draw(Frame *frame, Rect rect) {
    Card card = ui_card(frame->ui, rect, "Lyapunov spectrum");
    instrument_card_note(frame, &card,
                         rect.w > 420 ? "per second, against the time measured" : "per second");
    const Results *results = instrument_card_results(frame, INSTRUMENT_LYAPUNOV, card.body);
    if (!results || results->point_count == 0) {
        return;
    }
    const LyapunovSpectrum spectrum = lyapunov_estimate(results);
    Rect column = rect_cut_right(&card.body, 84 + 9 * extra_decimals(spectrum.pace) +
                                                 (frame->theme->patterned ? SAMPLE_WIDTH : 0));
    rect_cut_left(&column, UI_PAD);
    rect_cut_bottom(&column, 16);
    draw_values(frame, column, &spectrum);
    const Axes axes = axes_draw(
        frame->ui, card.body,
        (Axis){0, fmax(spectrum.t, results->plan.duration), .unit = " s", .title = "time (s)"},
        axis_of(results, spectrum.pace));
    // The largest last, so that it is on top.
    for (int i = spectrum.count - 1; i >= 0 && !frame->status->sketch; i--) {
        data_plot_draw(frame, &axes, &results->series[i], INFINITY, pen_of(frame->theme, i));
    }
    read_out(frame, &axes, results, spectrum.pace);
}

static int decimals_to_show(double error) {
    if (error < 0.005) {
        return 3;
    }
    return error < 0.5 ? 2 : 0;
}

Text lyapunov_plot_value(const LyapunovSpectrum *spectrum) {
    if (isnan(spectrum->error)) {
        return text_format("%s /s",
                           instrument_card_rate(spectrum->exponents[0], 2, spectrum->pace).s);
    }
    const int extra = extra_decimals(spectrum->pace);
    const double unit = pow(10, -extra);
    const int decimals = decimals_to_show(spectrum->error / unit) + extra;
    return text_format("%s ± %s /s", number_fixed(spectrum->exponents[0], decimals).s,
                       number_fixed(fmax(spectrum->error, 0.001 * unit), decimals).s);
}

Text lyapunov_plot_remark(const Frame *frame, bool has_fixed_duration) {
    const Results *results = analyzer_results(frame->analyzer, INSTRUMENT_LYAPUNOV);
    if (!results || !results->complete) {
        return (Text){""};
    }
    const LyapunovSpectrum spectrum = lyapunov_estimate(results);
    Text remark = verdict_remark(spectrum.judgement, spectrum.pace);
    if (has_fixed_duration && verdict_needs_more_time(spectrum.judgement.finding)) {
        text_append(remark.s, sizeof remark.s, " with 'pendula lyapunov'");
    }
    return remark;
}

Color lyapunov_plot_verdict_color(const Frame *frame, Verdict verdict) {
    switch (verdict) {
    case VERDICT_CHAOTIC:
        return frame->theme->bad;
    case VERDICT_TRANSIENT:
        return frame->theme->b;
    case VERDICT_REGULAR:
        return frame->theme->good;
    default:
        return frame->theme->quiet;
    }
}
