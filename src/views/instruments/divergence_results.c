#include "views/instruments/divergence_results.h"

#include "base/number.h"
#include "ui/shrunk_text.h"
#include "views/instruments/instrument_card.h"
#include "views/instruments/lyapunov_plot.h"

enum { ESTIMATE_HEIGHT = 24 };

static void draw_estimate(Frame *frame, Rect *column, const char *name, Color color,
                          const char *value) {
    instrument_card_line(frame, column, frame->theme->quiet, name);
    TextStyle style = {UI_LARGE - 1, color, .weight = WEIGHT_BOLD};
    style = shrunk_text_style(frame->canvas, column->w - 2, style, value);
    canvas_text_fit(frame->canvas, rect_cut_top(column, ESTIMATE_HEIGHT), style, value);
}

static Text slope_of(const GrowthFit *fit) {
    const bool is_slow = fabs(fit->slope) < 0.1;
    const Text rate = is_slow ? number_short(fit->slope, 2) : number_fixed(fit->slope, 2);
    return text_format("%s /s", rate.s);
}

static Text doubling_of(const GrowthFit *fit) {
    return isnan(fit->doubling) ? text_format("not growing")
                                : text_format("doubles in %s s", number_short(fit->doubling, 2).s);
}

static void draw_short_time(Frame *frame, Rect column, const GrowthFit *fit) {
    const Theme *theme = frame->theme;
    if (fit->reason) {
        draw_estimate(frame, &column, "Short-time fit", theme->quiet, "none");
        return;
    }
    const int decimals = fit->to < 1 ? 2 : 1;
    const Text range = text_format("%s to %s s", number_fixed(fit->from, decimals).s,
                                   number_fixed(fit->to, decimals).s);
    const bool poor = fit->r_squared < GROWTH_FIT_POOR;
    const Text quality =
        text_format("R² = %s%s", number_fixed(fit->r_squared, 2).s, poor ? ", a poor fit" : "");
    draw_estimate(frame, &column, "Short-time fit", theme->good, slope_of(fit).s);
    instrument_card_line(frame, &column, theme->text, doubling_of(fit).s);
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

// The foot follows the separation until that is done, and then the slower spectrum.
static InstrumentKind instrument_at_work(const Frame *frame) {
    const Results *results = analyzer_results(frame->analyzer, INSTRUMENT_DIVERGENCE);
    const bool settled = results && results->complete && !results->blown_up;
    return settled ? INSTRUMENT_LYAPUNOV : INSTRUMENT_DIVERGENCE;
}

void divergence_results_say(Frame *frame, Card *chart, const GrowthFit *fit, const char *remark) {
    const Results *long_time = analyzer_results(frame->analyzer, INSTRUMENT_LYAPUNOV);
    if (!fit->reason) {
        const Text text = text_format("Fit %s, %s", slope_of(fit).s, doubling_of(fit).s);
        instrument_card_say(frame, chart, frame->theme->good, text.s);
    } else {
        instrument_card_say(frame, chart, frame->theme->quiet, "No fit");
    }
    if (long_time && long_time->point_count > 0) {
        const LyapunovSpectrum spectrum = lyapunov_estimate(long_time);
        const Text text = text_format("Long-time λ₁ = %s, %s", lyapunov_plot_value(&spectrum).s,
                                      verdict_name(spectrum.verdict));
        instrument_card_say(frame, chart, frame->theme->b, text.s);
    }
    instrument_card_end_brief(frame, chart, instrument_at_work(frame), remark);
}

void divergence_results_draw(Frame *frame, Rect rect, const GrowthFit *fit, const char *remark) {
    Card card = ui_card(frame->ui, rect, "Largest Lyapunov exponent");
    Rect columns = rect_cut_top(&card.body, 4 * INSTRUMENT_CARD_LINE + ESTIMATE_HEIGHT);
    draw_short_time(frame, rect_cut_left(&columns, columns.w * 0.54), fit);
    draw_long_time(frame, columns);
    instrument_card_remark(frame, &card.body, remark);
    instrument_card_foot(frame, card.body, instrument_at_work(frame),
                         fit->reason ? "" : "Drag the green ends to move the fit.");
}
