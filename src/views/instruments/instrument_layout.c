#include "views/instruments/instrument_layout.h"

#include "base/number.h"
#include "views/stage/stage.h"

#include <ctype.h>
#include <string.h>

enum { FOOT = 24, LINE = 19 };

InstrumentLayout instrument_layout_draw(Frame *frame, Rect rect, double aspect, double findings) {
    const double height = findings + (frame->status->mode == MODE_PICTURE ? 0 : FOOT);
    InstrumentLayout layout;
    if (rect.w < 0.9 * rect.h) {
        layout.chart = rect_cut_top(&rect, rect.h - fmax(height, 0.3 * rect.h) - UI_GAP);
        rect_cut_top(&rect, UI_GAP);
        Rect side = rect_cut_right(&rect, 0.55 * rect.w);
        layout.findings = rect_cut_top(&side, height);
    } else {
        const double side = clamp(0.34 * rect.w, 250, 400);
        layout.chart = rect_cut_left(&rect, fmin(aspect * rect.h, rect.w - side - UI_GAP));
        rect_cut_left(&rect, UI_GAP);
        // Where it is low and wide, the card would squeeze the pendulum less from the side.
        Rect column = rect.w - 290 > rect.h - height ? rect_cut_right(&rect, 290) : (Rect){0};
        layout.findings = rect_cut_bottom(column.w > 0 ? &column : &rect, height);
    }
    stage_draw(frame, rect);
    return layout;
}

Card instrument_layout_card(Frame *frame, Rect rect, const char *title, const char *note) {
    Card card = ui_card(frame->ui, rect, title);
    const TextStyle style = {UI_SMALL + 1, frame->theme->quiet, ALIGN_RIGHT};
    if (canvas_text_width(frame->canvas, style, note) <= card.header.w) {
        rect_cut_right(&card.header,
                       UI_GAP + canvas_text_fit(frame->canvas, card.header, style, note));
    }
    return card;
}

Text instrument_layout_sentence(const char *message) {
    Text text = text_format("%s.", message);
    // One that starts with the name of a key keeps that as it is typed.
    if (text.s[strcspn(text.s, ": ")] != ':') {
        text.s[0] = (char)toupper((unsigned char)text.s[0]);
    }
    return text;
}

const Results *instrument_layout_results(Frame *frame, InstrumentKind slot, Rect rect) {
    const Results *results = analyzer_results(frame->analyzer, slot);
    const Error *refusal = analyzer_refusal(frame->analyzer, slot);
    if (!results) {
        frame_explain(frame, rect,
                      refusal ? instrument_layout_sentence(refusal->message).s : "Measuring…");
    }
    return results;
}

void instrument_layout_foot(Frame *frame, Rect body, InstrumentKind slot, const char *hint) {
    const Results *results = analyzer_results(frame->analyzer, slot);
    const double progress = analyzer_progress(frame->analyzer, slot);
    const bool picture = frame->status->mode == MODE_PICTURE;
    Rect row = rect_cut_bottom(&body, FOOT);
    TextStyle style = {UI_SMALL, frame->theme->quiet};
    if (results && (results->blown_up || results->drift > RUN_ENERGY_WARNING)) {
        style.color = frame->theme->bad;
        if (picture) {
            canvas_box(frame->canvas, row, 0, frame->theme->card); // it has no row of its own
        }
        canvas_text_fit(frame->canvas, row, style,
                        results->blown_up ? "The motion blew up: use a smaller step."
                                          : "Energy drifts: use a smaller step.");
    } else if (picture || analyzer_refusal(frame->analyzer, slot)) {
        return;
    } else if (progress < 1) {
        canvas_text_fit(frame->canvas, rect_cut_left(&row, 96), style,
                        text_format("Refining, %d%%", (int)(100 * progress)).s);
        ui_progress(frame->ui, row, progress, frame->theme->a);
    } else {
        canvas_text_fit(frame->canvas, row, style, hint);
    }
}

bool instrument_layout_button(Frame *frame, Rect *header, const char *label, const char *tip) {
    if (frame->status->mode == MODE_PICTURE) {
        return false;
    }
    const Rect rect = rect_cut_right(header, ui_button_width(frame->ui, label));
    return ui_button(frame->ui, ui_id(label, 0), rect_inset(rect, 0, 2),
                     (ButtonSpec){label, .tip = tip, .look = LOOK_SUNKEN});
}

void instrument_layout_spins(Frame *frame, Rect *body) {
    Action action = {ACTION_EDIT, .scene = frame->experiment->scene};
    Scene *scene = &action.scene;
    if (scene->omega1 == 0 && scene->omega2 == 0) {
        return;
    }
    const Text spins =
        text_format("Thrown at ω₁ = %s°/s, ω₂ = %s°/s", number_short(scene->omega1, 3).s,
                    number_short(scene->omega2, 3).s);
    Rect row = rect_cut_top(body, 28);
    scene->omega1 = scene->omega2 = 0;
    if (instrument_layout_button(frame, &row, "From rest", "Set both start spins to zero")) {
        frame_act(frame, action);
    }
    canvas_text_fit(frame->canvas, row, (TextStyle){UI_SMALL + 1, frame->theme->text}, spins.s);
}

Rect instrument_layout_area(Frame *frame, Rect rect, Axis x, Axis y) {
    const Rect outer = canvas_clip(frame->canvas, (Rect){0});
    const Rect area = axes_draw(frame->ui, rect, x, y).area;
    canvas_unclip(frame->canvas, outer);
    return area;
}

void instrument_layout_plot(Frame *frame, const Axes *axes, const DataSeries *trace,
                            Plotted plotted) {
    const double column = (axes->x.high - axes->x.low) / (axes->area.w * frame->canvas->scale);
    const DataPoint *end = trace->marks + trace->count;
    const double until = fmin(plotted.until, axes->x.high);
    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes->area, -1, -1));
    for (const DataPoint *mark = trace->marks; mark < end && mark->t <= until;) {
        const DataPoint *extremes[] = {mark, mark};
        for (const double stop = fmin(until, mark->t + column); mark < end && mark->t <= stop;
             mark++) {
            const double value = mark->values[plotted.value];
            extremes[0] = value < extremes[0]->values[plotted.value] ? mark : extremes[0];
            extremes[1] = value > extremes[1]->values[plotted.value] ? mark : extremes[1];
        }
        for (int i = 0; i < 2; i++) {
            const DataPoint *shown = extremes[i ^ (extremes[0] > extremes[1])];
            const double value = shown->values[plotted.value];
            const double y = plotted.logarithmic ? log10(value) : value;
            const double reach = axes->y.high - axes->y.low;
            canvas_to(
                frame->canvas,
                axes_point(axes, shown->t, clamp(y, axes->y.low - reach, axes->y.high + reach)),
                plotted.pen);
        }
    }
    canvas_lift(frame->canvas);
    canvas_unclip(frame->canvas, outer);
}

void instrument_layout_marker(Frame *frame, Point at) {
    canvas_ring(frame->canvas, at, 7, (Pen){4.5, color_faded(frame->theme->background, 0.8)});
    canvas_ring(frame->canvas, at, 7, (Pen){2, frame->theme->text});
}

void instrument_layout_line(Frame *frame, Rect *body, Color color, const char *text) {
    canvas_text_fit(frame->canvas, rect_cut_top(body, LINE), (TextStyle){UI_SMALL + 1, color},
                    text);
}

const DataPoint *instrument_layout_mark_at(const DataSeries *trace, double t) {
    const DataPoint *mark = trace->marks;
    while (mark->t < t && mark + 1 < trace->marks + trace->count) {
        mark++;
    }
    return mark;
}
