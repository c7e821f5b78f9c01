// The bifurcation diagram's cards: the chart, and the onset of chaos with any period doublings.
#include "views/instruments/instrument_views.h"

#include "analysis/doublings.h"
#include "analysis/onset.h"
#include "analysis/sweep.h"
#include "base/number.h"
#include "scene/hide.h"
#include "views/instruments/cascade_zoom.h"
#include "views/instruments/instrument_card.h"
#include "views/instruments/instrument_layout.h"
#include "views/instruments/start_marks.h"
#include "views/instruments/sweep_chart.h"
#include "views/instruments/sweep_labels.h"

// As many as fit on the line.
static Text list_doublings(Frame *frame, double width, const Scene *scene,
                           const Doublings *doublings) {
    Text line = text_format("Doubles at %s", sweep_labels_number(scene, doublings->values[0]).s);
    for (int i = 1; i < doublings->count && i < DOUBLINGS_REPORTED; i++) {
        const Text longer =
            text_format("%s, %s", line.s, sweep_labels_number(scene, doublings->values[i]).s);
        if (canvas_text_width(frame->canvas, (TextStyle){UI_SMALL + 1}, longer.s) > width) {
            break;
        }
        line = longer;
    }
    return line;
}

static void draw_doublings(Frame *frame, Rect *body, const Results *results) {
    const Doublings doublings = doublings_of(results);
    if (doublings.count == 0) {
        instrument_card_line(frame, body, frame->theme->quiet,
                             doublings_are_known(results) ? "No period doubling found"
                                                          : "Looking for doublings…");
        return;
    }
    const Color color = frame->theme->violet;
    instrument_card_line(frame, body, color,
                         list_doublings(frame, body->w, &results->plan.scene, &doublings).s);
    const double ratio = doublings_ratio(&doublings, 0);
    if (!isnan(ratio)) {
        instrument_card_line(frame, body, color,
                             text_format("Ratio of their gaps: %s", number_fixed(ratio, 2).s).s);
    }
}

static void draw_results(Frame *frame, Rect *body, const Results *results, const Onset *onset) {
    const Scene *scene = &results->plan.scene;
    const Rect headline = rect_cut_top(body, 26);
    if (isnan(onset->value)) {
        const TextStyle style = {UI_TEXT, frame->theme->text, .weight = WEIGHT_BOLD};
        canvas_text_fit(frame->canvas, headline, style, onset->headline);
    } else {
        const TextStyle style = {UI_LARGE, frame->theme->bad, .weight = WEIGHT_BOLD};
        canvas_text_fit(frame->canvas, headline, style, sweep_labels_value(scene, onset->value).s);
    }
    instrument_card_remark(frame, body, onset->remark.s);
    if (sweep_is_driven(scene)) {
        draw_doublings(frame, body, results);
    } else {
        const Text extent =
            text_format("%.0f value%s, %s s each", scene->count, scene->count == 1 ? "" : "s",
                        number_short(results->plan.duration, 4).s);
        instrument_card_line(frame, body, frame->theme->quiet, extent.s);
    }

    // The exponent of the scene itself, if it is one of the values.
    const double own = sweep_position(frame->scene);
    const size_t index = sweep_labels_index(scene, own);
    if (fabs(own - sweep_value(scene, index)) <= 1e-12 * fabs(own) &&
        results->series[index].has_summary) {
        instrument_card_line(frame, body, frame->theme->text,
                             text_format("Here %s", sweep_labels_finding(results, index).s).s);
    }
}

static void say_onset(Frame *frame, Card *chart, const Results *results, const Onset *onset) {
    if (isnan(onset->value)) {
        instrument_card_say(frame, chart, frame->theme->text, onset->headline);
    } else {
        const Text value = sweep_labels_value(&results->plan.scene, onset->value);
        instrument_card_say(frame, chart, frame->theme->bad,
                            text_format("Chaos from %s", value.s).s);
    }
    if (sweep_is_driven(&results->plan.scene)) {
        const Doublings doublings = doublings_of(results);
        const double ratio = doublings_ratio(&doublings, 0);
        if (!isnan(ratio)) {
            instrument_card_say(frame, chart, frame->theme->violet,
                                text_format("Gap ratio %s", number_fixed(ratio, 2).s).s);
        }
    }
    instrument_card_end_brief(frame, chart, INSTRUMENT_SWEEP, onset->remark.s);
}

// Why the diagram would give a hidden value away; NULL if it would not.
static const char *reason_to_hide(const Scene *scene) {
    if (hide_covers_sweep(scene)) {
        return "This sweep varies a hidden value. Choose another.";
    }
    if (sweep_range_follows_scene(scene) && hide_covers(scene, QUANTITY_PREDICTION)) {
        return "The usual range follows from a hidden value. Set From and To.";
    }
    return NULL;
}

static void draw_chart_card(Frame *frame, const InstrumentLayout *layout, const Results *results,
                            const Onset *onset) {
    Card chart = ui_card(frame->ui, layout->chart, "Bifurcation");
    if (reason_to_hide(frame->scene)) {
        frame_explain(frame, chart.body, reason_to_hide(frame->scene));
        return;
    }
    const double header_width = chart.header.w;
    cascade_zoom_offer_out(frame, &chart.header);
    rect_cut_right(&chart.header, chart.header.w < header_width ? UI_GAP : 0);
    if (layout->brief && results) {
        say_onset(frame, &chart, results, onset);
    }
    if (!sweep_chart_has_titles(frame, chart.body)) {
        const Text note = text_format("%s, against %s", sweep_labels_marks(frame->scene).s,
                                      sweep_labels_symbol(frame->scene));
        instrument_card_note(frame, &chart, note.s);
    }
    start_marks_spins(frame, &chart.body);
    if (results) {
        sweep_chart_draw(frame, chart.body, results, onset->value);
    } else {
        instrument_card_results(frame, INSTRUMENT_SWEEP, chart.body);
    }
}

static const char *hint_of(const Frame *frame, double width) {
    const Ui *ui = frame->ui;
    if (!cascade_zoom_is_possible(frame->scene)) {
        return ui_hint(ui, "Click to release from there.", "Tap to release from there.");
    }
    if (width > 290) {
        return ui_hint(ui, "Click to release. Scroll or drag a box to zoom.",
                       "Tap to release. Pinch or drag a box to zoom.");
    }
    return ui_hint(ui, "Click to release. Drag to zoom.", "Tap to release. Pinch to zoom.");
}

void bifurcation_view_draw(Frame *frame, Rect rect) {
    const bool hidden = reason_to_hide(frame->scene) != NULL;
    const Results *results = hidden ? NULL : analyzer_results(frame->analyzer, INSTRUMENT_SWEEP);
    const Onset onset = results ? onset_find(results) : (Onset){.value = NAN};
    const double height = 106 + (sweep_is_driven(frame->scene) ? INSTRUMENT_CARD_LINE : 0);
    const InstrumentLayout layout =
        instrument_layout_draw_with_remark(frame, rect, 3, height, onset.remark.s);
    if (layout.chart.w > 0) {
        draw_chart_card(frame, &layout, results, &onset);
    }
    if (layout.results.w == 0 || hidden) {
        return;
    }
    Card card = ui_card(frame->ui, layout.results, "Onset of chaos");
    if (results) {
        draw_results(frame, &card.body, results, &onset);
    }
    const bool is_full = frame->ui->compact && card.body.h < INSTRUMENT_CARD_LINE;
    instrument_card_foot(frame, card.body, INSTRUMENT_SWEEP,
                         is_full ? "" : hint_of(frame, card.body.w));
}
