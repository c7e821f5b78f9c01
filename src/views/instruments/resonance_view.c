// The resonance curve, swept up and down. A click releases the pendulum on the nearer branch.
#include "views/instruments/instrument_views.h"

#include "base/number.h"
#include "views/instruments/instrument_card.h"
#include "views/instruments/instrument_layout.h"
#include "views/instruments/resonance_chart.h"

static Text headline_of(const Results *results, const ResonanceFindings *findings) {
    if (isnan(findings->peak_frequency)) {
        return text_format("%s", results->complete ? "No peak" : "Measuring…");
    }
    return text_format("%s° at %s", number_short(degrees(findings->peak_amplitude), 3).s,
                       resonance_chart_frequency(results, findings->peak_frequency).s);
}

static bool has_own_range(const Scene *scene) {
    return keys_leave_range_to_resonance(scene) && !(isnan(scene->from) && isnan(scene->to));
}

static void draw_chart(Frame *frame, const InstrumentLayout *layout, const Results *results,
                       const ResonanceFindings *findings) {
    Card chart = ui_card(frame->ui, layout->chart, "Resonance");
    if (has_own_range(frame->scene)) {
        if (instrument_card_button(frame, &chart.header, "Show all",
                                   "Sweep across all the natural frequencies")) {
            resonance_chart_show(frame, NAN, NAN);
        }
        rect_cut_right(&chart.header, UI_GAP);
    }
    if (!results) {
        instrument_card_results(frame, INSTRUMENT_RESONANCE, chart.body);
        return;
    }
    if (layout->brief) {
        if (!isnan(findings->peak_frequency)) {
            instrument_card_say(frame, &chart, frame->theme->text,
                                text_format("Peak %s", headline_of(results, findings).s).s);
        }
        instrument_card_end_brief(frame, &chart, INSTRUMENT_RESONANCE, findings->remark.s);
    }
    if (!instrument_layout_titles_axes(frame, chart.body)) {
        instrument_card_note(frame, &chart, "amplitude of θ₁ against Hz");
    }
    resonance_chart_draw(frame, chart.body, results, findings);
}

static void draw_results(Frame *frame, Rect *body, const Results *results,
                         const ResonanceFindings *findings) {
    static const char *const ways[RESONANCE_DIRECTIONS] = {
        [RESONANCE_UP] = "up", [RESONANCE_DOWN] = "down"};
    const Theme *theme = frame->theme;
    const double size = isnan(findings->peak_frequency) ? UI_TEXT : UI_LARGE;
    canvas_text_fit(frame->canvas, rect_cut_top(body, 26),
                    (TextStyle){size, theme->text, .weight = WEIGHT_BOLD},
                    headline_of(results, findings).s);
    instrument_card_remark(frame, body, findings->remark.s);
    int lines = 0;
    for (ResonanceDirection direction = 0; direction < RESONANCE_DIRECTIONS; direction++) {
        if (!isnan(findings->jumps[direction])) {
            const Text frequency = resonance_chart_frequency(results, findings->jumps[direction]);
            instrument_card_line(
                frame, body, theme->text,
                text_format("Going %s, it jumps at %s.", ways[direction], frequency.s).s);
            lines++;
        }
    }
    if (lines < RESONANCE_DIRECTIONS) {
        const double count = results->plan.scene.count;
        const Text extent =
            text_format("%.0f frequenc%s each way", count, count == 1 ? "y" : "ies");
        instrument_card_line(frame, body, theme->quiet, extent.s);
    }
}

void resonance_view_draw(Frame *frame, Rect rect) {
    const Results *results = analyzer_results(frame->analyzer, INSTRUMENT_RESONANCE);
    const ResonanceFindings findings =
        results ? resonance_curve_findings(results) : (ResonanceFindings){0};
    const InstrumentLayout layout =
        instrument_layout_draw_with_remark(frame, rect, 1.7, 106, findings.remark.s);
    if (layout.chart.w > 0) {
        draw_chart(frame, &layout, results, &findings);
    }
    if (layout.results.w == 0 || !results) {
        return;
    }
    Card card = ui_card(frame->ui, layout.results, "Largest swing");
    draw_results(frame, &card.body, results, &findings);
    instrument_card_foot(
        frame, card.body, INSTRUMENT_RESONANCE,
        ui_hint(frame->ui, "Click to release on that branch.", "Tap to release on that branch."));
}
