#include "views/chrome/top_bar.h"

#include "base/os/page.h"
#include "ui/menu.h"

static const ActionKind commands[] = {ACTION_LESSONS, ACTION_PRESENT, ACTION_SAVE, ACTION_EXPORT,
                                      ACTION_HELP};

// Where there is a Share sheet, it leads on to Export.
static ActionKind command_at(int index) {
    return commands[index] == ACTION_EXPORT && os_can_share() ? ACTION_SHARE : commands[index];
}

// They share out the `spare` width, which may be a little below zero. Returns the one just picked,
// or −1.
static int draw_view_tabs(Ui *ui, Rect row, const Choices *views, double spare) {
    int picked = -1;
    for (int view = 0; view < views->count; view++) {
        const Text tip = text_format("Show this view  (%d)", view + 1);
        const ButtonSpec spec = {.label = views->labels[view],
                                 .tip = tip.s,
                                 .look = view == views->current ? LOOK_SELECTED : LOOK_BARE};
        const double width = ui_button_width(ui, spec.label) + fmin(6, spare / views->count);
        if (ui_button(ui, ui_id("view", view), rect_cut_left(&row, width), spec)) {
            picked = view;
        }
    }
    return picked;
}

// Tabs where they fit, else a menu.
static void draw_views(Frame *frame, Rect row) {
    Ui *ui = frame->ui;
    const Text tip = action_tip(ACTION_VIEW);
    Choices views = {.count = VIEW_COUNT, .current = (int)frame->scene->view, .tip = tip.s};
    double spare = row.w;
    for (int view = 0; view < VIEW_COUNT; view++) {
        views.labels[view] = key_row(KEY_VIEW)->words[view].label;
        spare -= ui_button_width(ui, views.labels[view]);
    }
    int picked = -1;
    if (spare >= -8 * VIEW_COUNT) {
        picked = draw_view_tabs(ui, row, &views, spare);
    } else {
        picked =
            ui_menu(ui, ui_id("views", 0), rect_cut_left(&row, 128), LOOK_FILLED, NULL, &views);
    }
    if (picked >= 0) {
        frame_set(frame, KEY_VIEW, picked);
    }
}

static double commands_width(Ui *ui) {
    double width = 2 * UI_CONTROL + 4; // undo and redo
    for (int i = 0; i < COUNT_OF(commands); i++) {
        width += ui_button_width(ui, action_row(command_at(i))->label);
    }
    return width;
}

static void draw_commands(Frame *frame, Rect row) {
    const Status *status = frame->status;
    frame_button(frame, rect_cut_left(&row, UI_CONTROL), ACTION_UNDO,
                 (ButtonSpec){.icon = ICON_UNDO, .look = LOOK_BARE, .disabled = !status->can_undo});
    frame_button(frame, rect_cut_left(&row, UI_CONTROL), ACTION_REDO,
                 (ButtonSpec){.icon = ICON_REDO, .look = LOOK_BARE, .disabled = !status->can_redo});
    rect_cut_left(&row, 4);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        frame_button_left(frame, &row, command_at(i), LOOK_BARE);
    }
}

// Drawn from left to right, which is the order for Tab.
void top_bar_draw(Frame *frame, Rect rect) {
    Rect row = rect_around(rect_centre(rect), rect.w, UI_CONTROL);
    rect_cut_left(&row, 8);
    const TextStyle style = {UI_LARGE, frame->theme->text, .weight = WEIGHT_BOLD};
    rect_cut_left(&row, 16 + canvas_text_draw(frame->canvas, rect_left(row), style, "Pendula"));
    const char *title = frame->scene->title[0] ? frame->scene->title : "Untitled";
    frame_button(frame, rect_cut_left(&row, clamp(rect.w * 0.14, 150, 240)), ACTION_GALLERY,
                 (ButtonSpec){.label = title, .icon = ICON_DOWN});
    rect_cut_left(&row, UI_PAD);

    const Rect right = rect_cut_right(&row, commands_width(frame->ui));
    rect_cut_right(&row, 6);
    draw_views(frame, row);
    draw_commands(frame, right);
}
