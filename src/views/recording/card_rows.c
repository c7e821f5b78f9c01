#include "views/recording/card_rows.h"

#include "ui/shrunk_text.h"
#include "ui/target.h"

enum { HEADING_ROW = 24, VALUE_ROW = 25, GAP = 6 }; // layout units

void card_rows_heading(Frame *frame, Rect *column, const char *heading) {
    rect_cut_top(column, GAP);
    canvas_text_fit(frame->canvas, rect_cut_top(column, HEADING_ROW),
                    (TextStyle){UI_SMALL, frame->theme->quiet, .weight = WEIGHT_BOLD}, heading);
}

void card_rows_value(Frame *frame, Rect *column, const char *label, const char *value,
                     const char *tip) {
    Rect row = rect_cut_top(column, VALUE_ROW);
    ui_tip(frame->ui, ui_id(label, 0), row, tip);
    rect_cut_left(&row, GAP + canvas_text_fit(frame->canvas, row,
                                              (TextStyle){UI_TEXT - 1, frame->theme->text}, label));
    const TextStyle style = {UI_TEXT, frame->theme->text, ALIGN_RIGHT, WEIGHT_BOLD};
    if (shrunk_text_style(frame->canvas, row.w, style, value).size < UI_SMALL) {
        row = rect_cut_top(column, VALUE_ROW - GAP);
    }
    shrunk_text_fit(frame->canvas, row, style, value);
}

void card_rows_note(Frame *frame, Rect *column, const char *text) {
    rect_cut_top(column, 3);
    rect_cut_top(column,
                 3 + canvas_text_paragraph(frame->canvas, *column,
                                           (TextStyle){UI_SMALL, frame->theme->quiet}, text));
}

Rect card_rows_control(const Frame *frame, Rect *column) {
    if (frame->status->mode == MODE_PICTURE) {
        return (Rect){0};
    }
    rect_cut_top(column, GAP);
    return rect_cut_top(column, target_size(frame->ui, UI_CONTROL));
}
