#include "views/instruments/instrument_card.h"

#include "base/number.h"
#include "views/common/wording.h"
#include "views/stage/refusal.h"

enum { REMARK_GAP = 4 };

// False if there is no room.
static bool write_in_header(Frame *frame, Card *card, Color color, const char *text) {
    const TextStyle style = {UI_SMALL + 1, color, ALIGN_RIGHT};
    if (canvas_text_width(frame->canvas, style, text) > card->header.w) {
        return false;
    }
    rect_cut_right(&card->header,
                   UI_GAP + canvas_text_fit(frame->canvas, card->header, style, text));
    return true;
}

static void write_in_body(Frame *frame, Card *card, Color color, const char *text) {
    const TextStyle style = {UI_SMALL, color};
    rect_cut_top(&card->body, 2 + canvas_text_paragraph(frame->canvas, card->body, style, text));
}

void instrument_card_note(Frame *frame, Card *card, const char *note) {
    if (!write_in_header(frame, card, frame->theme->quiet, note) && frame->ui->compact) {
        write_in_body(frame, card, frame->theme->quiet, note);
    }
}

void instrument_card_say(Frame *frame, Card *chart, Color color, const char *text) {
    if (text[0] && frame_shows_readouts(frame) && !write_in_header(frame, chart, color, text)) {
        write_in_body(frame, chart, color, text);
    }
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

// NULL if there is none.
static const char *warning_of(const Frame *frame, InstrumentKind kind) {
    const Results *results = analyzer_results(frame->analyzer, kind);
    if (results && results->outran_step) {
        return "Driven too fast: use a smaller step.";
    }
    if (results && results->blown_up) {
        return "The motion blew up: use a smaller step.";
    }
    return results && results->drift > RUN_ENERGY_WARNING ? "Energy drifts: use a smaller step."
                                                          : NULL;
}

void instrument_card_end_brief(Frame *frame, Card *chart, InstrumentKind kind, const char *remark) {
    if (remark[0] && frame_shows_readouts(frame)) {
        write_in_body(frame, chart, frame->theme->text, wording_sentence(remark).s);
    }
    if (warning_of(frame, kind) && !frame->status->clean) {
        write_in_body(frame, chart, frame->theme->bad, warning_of(frame, kind));
    }
    const double progress = analyzer_progress(frame->analyzer, kind);
    if (progress < 1 && frame->status->mode != MODE_PICTURE &&
        !analyzer_refusal(frame->analyzer, kind)) {
        const Rect margin = {chart->body.x, chart->body.y + chart->body.h, chart->body.w, 6};
        ui_progress(frame->ui, margin, progress, frame->theme->a);
    }
}

static void draw_warning(Frame *frame, Rect row, const char *text) {
    if (frame->status->mode == MODE_PICTURE) {
        // A picture's card has no row for its foot, so this covers the last line.
        canvas_box(frame->canvas, row, 0, frame->theme->card);
    }
    canvas_text_fit(frame->canvas, row, (TextStyle){UI_SMALL, frame->theme->bad}, text);
}

void instrument_card_foot(Frame *frame, Rect body, InstrumentKind kind, const char *hint) {
    Rect row = rect_cut_bottom(&body, INSTRUMENT_CARD_FOOT);
    if (warning_of(frame, kind)) {
        draw_warning(frame, row, warning_of(frame, kind));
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
