#include "views/sheets/sheet.h"

#include "ui/target.h"

// In layout units.
enum { TITLE_ROOM = 70, SCROLL_MARGIN = 11, RING_MARGIN = 5 };

typedef struct {
    double outside, side, top;
} Margins;

static Margins margins_of(const Ui *ui) {
    return ui->compact ? (Margins){.outside = 6, .side = 12, .top = 8}
                       : (Margins){.outside = 16, .side = 22, .top = 16};
}

double sheet_row(const Frame *frame) {
    return target_size(frame->ui, UI_CONTROL);
}

static double card_width(const Ui *ui, double width) {
    return fmin(width, ui->bounds.w - 2 * margins_of(ui).outside);
}

double sheet_inside_width(const Frame *frame, double width) {
    return card_width(frame->ui, width) - 2 * margins_of(frame->ui).side;
}

// How far the card moves up, so that the field being typed in stays in the upper half.
static double lift_for_typing(Ui *ui) {
    double *lift = ui_memory(ui, ui_id("sheet lift", 0), sizeof *lift, NULL);
    if (ui->edit.id) {
        const Rect caret = ui->edit.caret_box;
        const double hidden = caret.y + caret.h + UI_GAP - ui->bounds.h / 2;
        *lift += fmax(0, floor(hidden));
    } else if (*lift > 0 && !ui->active) { // else a button would move from under the press
        *lift = 0;
    }
    return *lift;
}

static Rect place_card(Ui *ui, double width, double height) {
    const double margin = margins_of(ui).outside;
    Rect card = rect_around(rect_centre(ui->bounds), card_width(ui, width),
                            fmin(height, ui->bounds.h - 2 * margin));
    if (ui->compact) {
        card.y = margin - lift_for_typing(ui);
    }
    return card;
}

static Rect draw_card(Frame *frame, const char *title, Rect card) {
    Ui *ui = frame->ui;
    canvas_box(frame->canvas, ui->bounds, 0, color_faded(frame->theme->background, 0.75));
    canvas_box(frame->canvas, card, 2 * UI_ROUND, frame->theme->card);
    canvas_outline(frame->canvas, card, 2 * UI_ROUND, (Pen){1, frame->theme->line});
    if (ui->input.pressed && !ui->menu.id && !rect_contains(card, ui->pointer)) {
        frame_act(frame, (Action){.kind = ACTION_CLOSE});
    }
    Rect inside = rect_inset(card, margins_of(ui).side, margins_of(ui).top);
    Rect header = rect_cut_top(&inside, sheet_row(frame));
    frame_button(frame, rect_cut_right(&header, UI_CONTROL), ACTION_CLOSE,
                 (ButtonSpec){.icon = ICON_CLOSE, .look = LOOK_BARE});
    canvas_text_fit(frame->canvas, header,
                    (TextStyle){UI_LARGE, frame->theme->text, .weight = WEIGHT_BOLD}, title);
    rect_cut_top(&inside, UI_GAP);
    return inside;
}

Rect sheet_begin(Frame *frame, const char *title, double width, double height) {
    const double growth = sheet_row(frame) / UI_CONTROL;
    return draw_card(frame, title, place_card(frame->ui, width, growth * height));
}

Rect sheet_begin_for_text(Frame *frame, const char *title, double width, double inside_height) {
    const double rest = 2 * margins_of(frame->ui).top + sheet_row(frame) + UI_GAP;
    return draw_card(frame, title, place_card(frame->ui, width, inside_height + rest));
}

Rect sheet_title_row(const Frame *frame, Rect *inside, double width) {
    const double height = sheet_row(frame);
    if (inside->w >= width + 2 * TITLE_ROOM) {
        return (Rect){rect_centre(*inside).x - width / 2, inside->y - height - UI_GAP, width,
                      height};
    }
    Rect row = rect_cut_top(inside, height);
    row.y -= UI_GAP / 2.0;
    return row;
}

static Rect scroll_view(Rect inside) {
    return (Rect){inside.x - SCROLL_MARGIN, inside.y - RING_MARGIN, inside.w + 2 * SCROLL_MARGIN,
                  inside.h};
}

Rect sheet_scroll_begin(Frame *frame, UiId id, Rect inside) {
    const Rect rest = ui_scroll_begin(frame->ui, id, scroll_view(inside));
    return (Rect){inside.x, rest.y + RING_MARGIN, inside.w, rest.h};
}

void sheet_scroll_end(Frame *frame, UiId id, Rect inside, Rect rest) {
    ui_scroll_end(frame->ui, id, scroll_view(inside), rest);
}

bool sheet_is_new(Frame *frame) {
    uint64_t *seen = ui_memory(frame->ui, ui_id("sheet", 0), sizeof *seen, NULL);
    const bool fresh = *seen != frame->status->sheets;
    *seen = frame->status->sheets;
    return fresh;
}

bool sheet_buttons(Frame *frame, Rect row, UiId id, const char *label, const char *tip) {
    const bool pressed = ui_button(
        frame->ui, id, rect_cut_right(&row, 96),
        (ButtonSpec){.label = label, .tip = ui_hint(frame->ui, tip, NULL), .look = LOOK_ACCENT});
    rect_cut_right(&row, 6);
    frame_button(frame, rect_cut_right(&row, 96), ACTION_CLOSE,
                 (ButtonSpec){.label = "Cancel", .look = LOOK_SUNKEN});
    return pressed;
}

bool sheet_entered(Frame *frame) {
    return !frame->ui->focus && ui_key(frame->ui, SDLK_RETURN);
}

void sheet_note(Frame *frame, Rect rect, Color color, const char *text) {
    const Rect outer = canvas_clip(frame->canvas, rect);
    canvas_text_paragraph(frame->canvas, rect, (TextStyle){UI_TEXT - 1, color}, text);
    canvas_unclip(frame->canvas, outer);
}

void sheet_take_note(Frame *frame, Rect *rest, Color color, const char *text) {
    rect_cut_top(rest, 2);
    rect_cut_top(
        rest, canvas_text_paragraph(frame->canvas, *rest, (TextStyle){UI_TEXT - 1, color}, text));
}
