#include "views/instruments/lyapunov_plot.h"

#include "base/number.h"
#include "views/instruments/instrument_layout.h"
#include "views/instruments/instrument_views.h"

static const char *const names[TANGENT_SIZE] = {"λ₁", "λ₂", "λ₃", "λ₄"};

static Color color_of(const Theme *theme, int exponent) {
    const Color colors[TANGENT_SIZE] = {theme->b, theme->good, theme->violet, theme->a};
    return colors[exponent];
}

// The first estimates are wild, and may leave the plot.
static Axis axis_of(const DataSeries *trace) {
    double largest = 1e-3;
    for (size_t i = trace->count / 50; i < trace->count; i++) {
        largest = fmax(largest, fmax(trace->marks[i].values[0], -trace->marks[i].values[3]));
    }
    return (Axis){-axes_round_up(1.05 * largest), axes_round_up(1.05 * largest)};
}

static void draw_values(Frame *frame, Rect column, const LyapunovSpectrum *spectrum) {
    column = rect_around(rect_centre(column), column.w, fmin(column.h, 22 * TANGENT_SIZE));
    const double height = column.h / TANGENT_SIZE;
    for (int i = 0; i < TANGENT_SIZE; i++) {
        const Rect row = rect_cut_top(&column, height);
        TextStyle style = {UI_SMALL + 1, color_of(frame->theme, i)};
        canvas_text_fit(frame->canvas, row, style, names[i]);
        style.align = ALIGN_RIGHT;
        const double value = spectrum->exponents[i];
        canvas_text_fit(frame->canvas, row, style,
                        number_fixed(value, fabs(value) < 10     ? 3
                                            : fabs(value) < 1000 ? 1
                                                                 : 0)
                            .s);
    }
}

static void read_out(Frame *frame, const Axes *axes, const Results *results) {
    const DataSeries *trace = results->traces;
    const Pointing pointing =
        axes_probe(frame->ui, ui_id("spectrum", 0), axes, results->first_revision);
    if (pointing.shown) {
        const DataPoint *mark = instrument_layout_mark_at(trace, pointing.value.x);
        const Point top = axes_point(axes, mark->t, axes->y.high);
        canvas_rule(frame->canvas, top, point_moved(top, 0, axes->area.h), frame->theme->quiet);
        ui_bubble(frame->ui, (Rect){top.x, top.y - 8}, axes->area,
                  text_format("after %s s\nλ₁ = %s /s", number_short(mark->t, 4).s,
                              number_fixed(mark->values[0], 3).s)
                      .s);
    }
}

void lyapunov_plot_draw(Frame *frame, Rect rect) {
    Card card = instrument_layout_card(frame, rect, "Lyapunov spectrum",
                                       rect.w > 420 ? "per second, against the time measured"
                                                    : "per second");
    const Results *results = instrument_layout_results(frame, INSTRUMENT_LYAPUNOV, card.body);
    if (!results || results->marks == 0) {
        return;
    }
    const LyapunovSpectrum spectrum = lyapunov_estimate(results);
    Rect column = rect_cut_right(&card.body, 84);
    rect_cut_left(&column, UI_PAD);
    rect_cut_bottom(&column, 16);
    draw_values(frame, column, &spectrum);
    const Axes axes = axes_draw(frame->ui, card.body,
                                (Axis){0, fmax(spectrum.t, results->plan.duration), .unit = " s"},
                                axis_of(results->traces));
    for (int i = TANGENT_SIZE - 1; i >= 0; i--) {
        instrument_layout_plot(frame, &axes, results->traces,
                               (Plotted){i, false, INFINITY, {1.6, color_of(frame->theme, i)}});
    }
    read_out(frame, &axes, results);
}

Text lyapunov_plot_value(const LyapunovSpectrum *spectrum) {
    if (isnan(spectrum->error)) {
        return text_format("%s /s", number_fixed(spectrum->exponents[0], 2).s);
    }
    const int decimals = spectrum->error < 0.005 ? 3 : spectrum->error < 0.5 ? 2 : 0;
    return text_format("%s ± %s /s", number_fixed(spectrum->exponents[0], decimals).s,
                       number_fixed(fmax(spectrum->error, 0.001), decimals).s);
}

Color lyapunov_plot_verdict_color(const Frame *frame, Verdict verdict) {
    return verdict == VERDICT_CHAOTIC   ? frame->theme->bad
           : verdict == VERDICT_REGULAR ? frame->theme->good
                                        : frame->theme->quiet;
}

void lyapunov_view_draw(Frame *frame, Rect rect) {
    const InstrumentLayout layout = instrument_layout_draw(frame, rect, 3, 128);
    lyapunov_plot_draw(frame, layout.chart);
    Card card = ui_card(frame->ui, layout.findings, "Largest Lyapunov exponent");
    const LyapunovSpectrum spectrum =
        lyapunov_estimate(analyzer_results(frame->analyzer, INSTRUMENT_LYAPUNOV));
    canvas_text_fit(frame->canvas, rect_cut_top(&card.body, 26),
                    (TextStyle){UI_LARGE, frame->theme->text, .weight = WEIGHT_BOLD},
                    lyapunov_plot_value(&spectrum).s);
    instrument_layout_line(frame, &card.body, frame->theme->quiet,
                           text_format("over %s s", number_short(spectrum.t, 4).s).s);
    instrument_layout_line(frame, &card.body, lyapunov_plot_verdict_color(frame, spectrum.verdict),
                           verdict_name(spectrum.verdict));
    instrument_layout_foot(frame, card.body, INSTRUMENT_LYAPUNOV, "");
}
