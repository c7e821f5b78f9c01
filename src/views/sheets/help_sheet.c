#include "views/sheets/help_sheet.h"

#include "views/sheets/gesture_rows.h"
#include "views/sheets/sheet.h"

// In layout units.
enum { LEFT_KEYS_WIDTH = 150, RIGHT_KEYS_WIDTH = 104, WIDTH = 800, HEIGHT = 664, ROW = 22 };

// They follow the row of ACTION_PREVIOUS_STEP.
static const GestureRow arrow_rows[] = {
    {"Right, Down", "While presenting: as Page Down"},
    {"Left, Up", "While presenting: as Page Up"},
};

static int arrow_rows_after(ActionKind kind) {
    return kind == ACTION_PREVIOUS_STEP ? COUNT_OF(arrow_rows) : 0;
}

static void draw_row(Frame *frame, Rect *column, double keys_width, const char *keys,
                     const char *help) {
    Rect row = rect_cut_top(column, ROW);
    canvas_text_fit(frame->canvas, rect_cut_left(&row, keys_width),
                    (TextStyle){UI_TEXT - 1, frame->theme->text, .weight = WEIGHT_BOLD}, keys);
    canvas_text_fit(frame->canvas, row, (TextStyle){UI_TEXT - 1, frame->theme->quiet}, help);
}

static Rect draw_two_columns(Frame *frame, Rect right) {
    Rect left = rect_cut_left(&right, right.w * 0.54);
    const GestureRows gestures = gesture_rows(frame->ui);
    for (int i = 0; i < gestures.count; i++) {
        draw_row(frame, &left, LEFT_KEYS_WIDTH, gestures.rows[i].gesture, gestures.rows[i].help);
    }
    for (ActionKind kind = 0; kind < ACTION_COUNT; kind++) {
        const ActionRow *row = action_row(kind);
        if (row->help_column == HELP_LEFT) {
            draw_row(frame, &left, LEFT_KEYS_WIDTH, row->shortcut, row->help);
        } else if (row->help_column == HELP_RIGHT) {
            draw_row(frame, &right, RIGHT_KEYS_WIDTH, row->shortcut, row->help);
        }
        for (int i = 0; i < arrow_rows_after(kind); i++) {
            draw_row(frame, &right, RIGHT_KEYS_WIDTH, arrow_rows[i].gesture, arrow_rows[i].help);
        }
    }
    return left.y > right.y ? left : right;
}

static void draw_wrapped_row(Frame *frame, Rect *column, const char *keys, const char *help) {
    const TextStyle bold = {UI_TEXT, frame->theme->text, .weight = WEIGHT_BOLD};
    const TextStyle quiet = {UI_TEXT, frame->theme->quiet};
    Rect right = *column;
    const Rect left = rect_cut_left(&right, fmin(0.38 * right.w, 180));
    rect_cut_left(&right, UI_GAP);
    const double keys_height = canvas_text_paragraph(frame->canvas, left, bold, keys);
    const double help_height = canvas_text_paragraph(frame->canvas, right, quiet, help);
    rect_cut_top(column, fmax(keys_height, help_height) + 8);
}

static Rect draw_one_column(Frame *frame, Rect column) {
    column.w -= UI_GAP; // for the scroll bar
    const GestureRows gestures = gesture_rows(frame->ui);
    for (int i = 0; i < gestures.count; i++) {
        draw_wrapped_row(frame, &column, gestures.rows[i].gesture, gestures.rows[i].help);
    }
    for (ActionKind kind = 0; kind < ACTION_COUNT; kind++) {
        const ActionRow *row = action_row(kind);
        if (row->help_column != HELP_UNLISTED) {
            draw_wrapped_row(frame, &column, row->shortcut, row->help);
        }
        for (int i = 0; i < arrow_rows_after(kind); i++) {
            draw_wrapped_row(frame, &column, arrow_rows[i].gesture, arrow_rows[i].help);
        }
    }
    return column;
}

static void draw_buttons(Frame *frame, Rect *row) {
    static const ActionKind kinds[] = {ACTION_THEME, ACTION_FULLSCREEN, ACTION_CLEAR};
    const double gap = 6;
    double spare = row->w + gap;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        spare -= ui_button_width(frame->ui, action_row(kinds[i])->label) + gap;
    }
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const double width = ui_button_width(frame->ui, action_row(kinds[i])->label);
        frame_button(frame, rect_cut_left(row, width + fmin(0, spare / 3)), kinds[i],
                     (ButtonSpec){.look = LOOK_SUNKEN});
        rect_cut_left(row, gap);
    }
}

void help_sheet_draw(Frame *frame) {
    const UiId id = ui_id("help", 0);
    const char *version = "Pendula " PENDULA_VERSION;
    const TextStyle small = {UI_SMALL, frame->theme->quiet, ALIGN_RIGHT};
    Rect view = sheet_begin(frame, gesture_rows(frame->ui).title, WIDTH, HEIGHT);
    Rect buttons = rect_cut_bottom(&view, sheet_row(frame));
    draw_buttons(frame, &buttons);
    const bool version_fits = canvas_text_width(frame->canvas, small, version) <= buttons.w;
    if (version_fits) {
        canvas_text_fit(frame->canvas, buttons, small, version);
    }
    rect_cut_bottom(&view, 6);

    Rect rest = ui_scroll_begin(frame->ui, id, view);
    const bool narrow = frame->ui->compact || frame->ui->bounds.w < WIDTH;
    rest = narrow ? draw_one_column(frame, rest) : draw_two_columns(frame, rest);
    if (!version_fits) {
        canvas_text_fit(frame->canvas, rect_cut_top(&rest, UI_CONTROL), small, version);
    }
    ui_scroll_end(frame->ui, id, view, rest);
}
