#include "views/chrome/top_bar.h"

#include "base/os/page.h"
#include "scene/hide.h"
#include "views/chrome/view_tabs.h"

static const ActionKind commands[] = {ACTION_LESSONS, ACTION_PRESENT, ACTION_SAVE, ACTION_EXPORT,
                                      ACTION_HELP};

// Where there is a Share sheet, it leads on to Export.
static ActionKind command_at(int index) {
    return commands[index] == ACTION_EXPORT && os_can_share() ? ACTION_SHARE : commands[index];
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
    const char *title = frame->scene->title[0] ? hide_title(frame->scene) : "Untitled";
    frame_button(frame, rect_cut_left(&row, clamp(rect.w * 0.14, 150, 240)), ACTION_GALLERY,
                 (ButtonSpec){.label = title, .icon = ICON_DOWN});
    rect_cut_left(&row, UI_PAD);

    const Rect right = rect_cut_right(&row, commands_width(frame->ui));
    rect_cut_right(&row, 6);
    view_tabs_draw(frame, row);
    draw_commands(frame, right);
}
