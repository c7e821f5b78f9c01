#include "views/instruments/instrument_card.h"

#include "base/number.h"
#include "ui/shrunk_text.h"
#include "views/common/wording.h"
#include "views/stage/refusal.h"

enum { REMARK_GAP = 4 };

Card instrument_card_draw(Frame *frame, Rect rect, const char *title, const char *note) {
    Card card = ui_card(frame->ui, rect, title);
    const TextStyle style = {UI_SMALL + 1, frame->theme->quiet, ALIGN_RIGHT};
    if (canvas_text_width(frame->canvas, style, note) <= card.header.w) {
        const double width = canvas_text_fit(frame->canvas, card.header, style, note);
        rect_cut_right(&card.header, UI_GAP + width);
    } else if (frame->ui->compact) {
        // The note names the axes.
        shrunk_text_fit(frame->canvas, rect_cut_top(&card.body, INSTRUMENT_CARD_LINE - 3),
                        (TextStyle){style.size, style.color}, note);
    }
    return card;
}

bool instrument_card_button(Frame *frame, Rect *header, const char *label, const char *tip) {
    if (frame->status->mode == MODE_PICTURE) {
        return false;
    }
    const Rect rect = rect_cut_right(header, ui_button_width(frame->ui, label));
    return ui_button(frame->ui, ui_id(label, 0), rect_inset(rect, 0, 2),
                     (ButtonSpec){.label = label, .tip = tip, .look = LOOK_SUNKEN});
}

void instrument_card_line(Frame *frame, Rect *body, Color color, const char *text) {
    const Rect row = rect_cut_top(body, INSTRUMENT_CARD_LINE);
    canvas_text_fit(frame->canvas, row, (TextStyle){UI_SMALL + 1, color}, text);
}

static TextStyle remark_style(const Frame *frame) {
    return (TextStyle){UI_SMALL, frame->theme->text};
}

double instrument_card_remark_height(Frame *frame, double width, const char *remark) {
    if (!remark[0]) {
        return 0;
    }
    return REMARK_GAP + canvas_text_height(frame->canvas, width, remark_style(frame),
                                           wording_sentence(remark).s);
}

void instrument_card_remark(Frame *frame, Rect *body, const char *remark) {
    if (remark[0]) {
        Rect rect = rect_cut_top(body, instrument_card_remark_height(frame, body->w, remark));
        rect_cut_top(&rect, REMARK_GAP);
        canvas_text_paragraph(frame->canvas, rect, remark_style(frame), wording_sentence(remark).s);
    }
}

Text instrument_card_rate(double rate, int decimals, double pace) {
    return pace < 1 ? number_short(rate, 2) : number_fixed(rate, decimals);
}

const Results *instrument_card_results(Frame *frame, InstrumentKind kind, Rect rect) {
    const Results *results = analyzer_results(frame->analyzer, kind);
    const Error *refusal = analyzer_refusal(frame->analyzer, kind);
    if (!results) {
        frame_explain(frame, rect,
                      refusal ? wording_sentence(refusal_text(frame->scene, refusal).s).s
                              : "Measuring…");
    }
    return results;
}

static void draw_warning(Frame *frame, Rect row, const char *text) {
    if (frame->status->mode == MODE_PICTURE) {
        // A picture's card has no row for its foot, so this covers the last line.
        canvas_box(frame->canvas, row, 0, frame->theme->card);
    }
    canvas_text_fit(frame->canvas, row, (TextStyle){UI_SMALL, frame->theme->bad}, text);
}

void instrument_card_foot(Frame *frame, Rect body, InstrumentKind kind, const char *hint) {
    const Results *results = analyzer_results(frame->analyzer, kind);
    Rect row = rect_cut_bottom(&body, INSTRUMENT_CARD_FOOT);
    if (results && results->blown_up) {
        draw_warning(frame, row, "The motion blew up: use a smaller step.");
        return;
    }
    if (results && results->drift > RUN_ENERGY_WARNING) {
        draw_warning(frame, row, "Energy drifts: use a smaller step.");
        return;
    }
    if (frame->status->mode == MODE_PICTURE || analyzer_refusal(frame->analyzer, kind)) {
        return;
    }
    const double progress = analyzer_progress(frame->analyzer, kind);
    const TextStyle style = {UI_SMALL, frame->theme->quiet};
    if (progress < 1) {
        canvas_text_fit(frame->canvas, rect_cut_left(&row, 96), style,
                        text_format("Refining, %d%%", (int)(100 * progress)).s);
        ui_progress(frame->ui, row, progress, frame->theme->a);
    } else {
        canvas_text_fit(frame->canvas, row, style, hint);
    }
}
