#include "views/chrome/compact_top_bar.h"

#include "base/os/page.h"
#include "scene/hide.h"
#include "ui/target.h"
#include "views/chrome/command_menu.h"
#include "views/chrome/view_tabs.h"
#include "views/common/panes.h"

enum { GAP = 6, VIEW_WIDTH = 112, MOST_SCENE_WIDTH = 290 }; // layout units

static void draw_menu(Frame *frame, Rect rect) {
    CommandMenu menu = {0};
    if (panes_screen_is_narrow(frame)) {
        command_menu_add(&menu, ACTION_UNDO, NULL);
        command_menu_add(&menu, ACTION_REDO, NULL);
    }
    command_menu_add_tools(&menu, frame);
    command_menu_add(&menu, ACTION_LESSONS, NULL);
    command_menu_add(&menu, ACTION_PRESENT, NULL);
    command_menu_add(&menu, ACTION_SAVE, NULL);
    if (os_can_share()) {
        command_menu_add(&menu, ACTION_SHARE, NULL);
    }
    command_menu_add(&menu, ACTION_EXPORT, NULL);
    command_menu_add(&menu, ACTION_HELP, NULL);
    if (panes_screen_is_narrow(frame) && frame->status->lesson) {
        command_menu_add(&menu, ACTION_STEP_BACK, action_row(ACTION_STEP_BACK)->help);
        command_menu_add(&menu, ACTION_STEP, action_row(ACTION_STEP)->help);
    }
    const ButtonSpec spec = {.icon = ICON_MORE, .tip = "More commands"};
    command_menu_draw(frame, ui_id("more", 0), rect, spec, menu);
}

static void draw_undo(Frame *frame, Rect row) {
    const Status *status = frame->status;
    frame_button(frame, rect_cut_left(&row, TARGET_LEAST), ACTION_UNDO,
                 (ButtonSpec){.icon = ICON_UNDO, .look = LOOK_BARE, .disabled = !status->can_undo});
    frame_button(frame, row, ACTION_REDO,
                 (ButtonSpec){.icon = ICON_REDO, .look = LOOK_BARE, .disabled = !status->can_redo});
}

// Returns its width.
static double draw_heading(Frame *frame, Rect row, const char *text) {
    const TextStyle style = {UI_LARGE, frame->theme->text, .weight = WEIGHT_BOLD};
    return canvas_text_fit(frame->canvas, rect_inset(row, GAP, 0), style, text);
}

// Drawn from left to right, which is the order for Tab.
void compact_top_bar_draw(Frame *frame, Rect row) {
    const bool narrow = panes_screen_is_narrow(frame);
    const Rect menu = rect_cut_right(&row, TARGET_LEAST);
    rect_cut_right(&row, GAP);
    const Rect undo = rect_cut_right(&row, narrow ? 0 : 2 * TARGET_LEAST);
    if (!narrow) {
        rect_cut_left(&row, draw_heading(frame, row, "Pendula") + GAP + UI_PAD);
    }
    const char *title = frame->scene->title[0] ? hide_title(frame->scene) : "Untitled";
    const double view_width = view_tabs_menu_width(frame, VIEW_WIDTH);
    const double width = fmin(row.w - GAP - view_width, narrow ? INFINITY : MOST_SCENE_WIDTH);
    frame_button(frame, rect_cut_left(&row, width), ACTION_GALLERY,
                 (ButtonSpec){.label = title, .icon = ICON_DOWN});
    rect_cut_left(&row, GAP);
    view_tabs_draw_menu(frame, rect_cut_left(&row, view_width));
    if (!narrow) {
        draw_undo(frame, undo);
    }
    draw_menu(frame, menu);
}
