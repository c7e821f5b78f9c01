#include "views/sheets/sheet.h"

Rect sheet_begin(Frame *frame, const char *title, double width, double height) {
    Ui *ui = frame->ui;
    const Rect bounds = ui->bounds;
    const Rect card =
        rect_around(rect_centre(bounds), fmin(width, bounds.w - 32), fmin(height, bounds.h - 32));
    canvas_box(frame->canvas, bounds, 0, color_faded(frame->theme->background, 0.75));
    canvas_box(frame->canvas, card, 2 * UI_ROUND, frame->theme->card);
    canvas_outline(frame->canvas, card, 2 * UI_ROUND, (Pen){1, frame->theme->line});
    if (ui->input.pressed && !ui->menu.id && !rect_contains(card, ui->pointer)) {
        frame_act(frame, (Action){.kind = ACTION_CLOSE});
    }
    Rect inside = rect_inset(card, 22, 16);
    Rect header = rect_cut_top(&inside, UI_CONTROL);
    frame_button(frame, rect_cut_right(&header, UI_CONTROL), ACTION_CLOSE,
                 (ButtonSpec){.icon = ICON_CLOSE, .look = LOOK_BARE});
    canvas_text_fit(frame->canvas, header,
                    (TextStyle){UI_LARGE, frame->theme->text, .weight = WEIGHT_BOLD}, title);
    rect_cut_top(&inside, UI_GAP);
    return inside;
}

bool sheet_is_new(Frame *frame) {
    uint64_t *seen = ui_memory(frame->ui, ui_id("sheet", 0), sizeof *seen, NULL);
    const bool fresh = *seen != frame->status->sheets;
    *seen = frame->status->sheets;
    return fresh;
}

bool sheet_buttons(Frame *frame, Rect row, UiId id, const char *label, const char *tip) {
    const bool pressed = ui_button(frame->ui, id, rect_cut_right(&row, 96),
                                   (ButtonSpec){.label = label, .tip = tip, .look = LOOK_ACCENT});
    rect_cut_right(&row, 6);
    frame_button(frame, rect_cut_right(&row, 96), ACTION_CLOSE,
                 (ButtonSpec){.label = "Cancel", .look = LOOK_SUNKEN});
    return pressed;
}

void sheet_note(Frame *frame, Rect rect, Color color, const char *text) {
    const Rect outer = canvas_clip(frame->canvas, rect);
    canvas_text_paragraph(frame->canvas, rect, (TextStyle){UI_TEXT - 1, color}, text);
    canvas_unclip(frame->canvas, outer);
}
