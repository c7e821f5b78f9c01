#include "views/sheets/help_sheet.h"

#include "views/sheets/sheet.h"

enum { LEFT_KEYS_WIDTH = 150, RIGHT_KEYS_WIDTH = 104 };

typedef struct {
    const char *gesture, *help;
} GestureRow;

static const GestureRow gestures[] = {
    {"Drag a bob", "Set the start; flick to throw"},
    {"Shift while dragging", "Tenths of a degree"},
    {"Right-drag a bob", "The length of its rod"},
    {"Wheel over a bob", "Its mass"},
    {"Click a plot", "Pin its read-out, or go to that time"},
    {"Drop a file", "Open a scene, lesson or picture"},
    {"Tab, Shift+Tab", "Move between controls"},
    {"Arrows; Enter", "Adjust (Shift is finer); type a value"},
};

static void draw_row(Frame *frame, Rect *column, double keys_width, const char *keys,
                     const char *help) {
    Rect row = rect_cut_top(column, 23);
    canvas_text_fit(frame->canvas, rect_cut_left(&row, keys_width),
                    (TextStyle){UI_TEXT - 1, frame->theme->text, .weight = WEIGHT_BOLD}, keys);
    canvas_text_fit(frame->canvas, row, (TextStyle){UI_TEXT - 1, frame->theme->quiet}, help);
}

void help_sheet_draw(Frame *frame) {
    const UiId id = ui_id("help", 0);
    Rect view = sheet_begin(frame, "Mouse and keys", 800, 540);
    Rect buttons = rect_cut_bottom(&view, UI_CONTROL);
    frame_button_left(frame, &buttons, ACTION_THEME, LOOK_SUNKEN);
    frame_button_left(frame, &buttons, ACTION_FULLSCREEN, LOOK_SUNKEN);
    frame_button_left(frame, &buttons, ACTION_CLEAR, LOOK_SUNKEN);
    canvas_text_fit(frame->canvas, buttons, (TextStyle){UI_SMALL, frame->theme->quiet, ALIGN_RIGHT},
                    "Pendula " PENDULA_VERSION);
    rect_cut_bottom(&view, 6);

    Rect right = ui_scroll_begin(frame->ui, id, view);
    Rect left = rect_cut_left(&right, right.w * 0.54);
    for (int i = 0; i < COUNT_OF(gestures); i++) {
        draw_row(frame, &left, LEFT_KEYS_WIDTH, gestures[i].gesture, gestures[i].help);
    }
    for (ActionKind kind = 0; kind < ACTION_COUNT; kind++) {
        const ActionRow *row = action_row(kind);
        if (row->help_column == HELP_LEFT) {
            draw_row(frame, &left, LEFT_KEYS_WIDTH, row->shortcut, row->help);
        } else if (row->help_column == HELP_RIGHT) {
            draw_row(frame, &right, RIGHT_KEYS_WIDTH, row->shortcut, row->help);
        }
    }
    ui_scroll_end(frame->ui, id, view, left.y > right.y ? left : right);
}
