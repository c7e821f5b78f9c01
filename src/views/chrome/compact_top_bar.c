#include "views/chrome/compact_top_bar.h"

#include "base/os/page.h"
#include "scene/hide.h"
#include "ui/menu.h"
#include "ui/target.h"
#include "views/chrome/view_tabs.h"
#include "views/common/panes.h"

enum { GAP = 6, VIEW_WIDTH = 112, MOST_SCENE_WIDTH = 290 }; // layout units

typedef struct {
    ActionKind kinds[UI_MENU_ITEMS];
    Choices choices;
} Commands;

static void add_command(Commands *commands, ActionKind kind, const char *label) {
    commands->kinds[commands->choices.count] = kind;
    commands->choices.labels[commands->choices.count++] = label ? label : action_row(kind)->label;
}

// Those that have no button of their own.
static Commands menu_commands(const Frame *frame) {
    Commands commands = {.choices = {.current = -1}};
    if (panes_screen_is_narrow(frame)) {
        add_command(&commands, ACTION_UNDO, NULL);
        add_command(&commands, ACTION_REDO, NULL);
    }
    add_command(&commands, ACTION_LESSONS, NULL);
    add_command(&commands, ACTION_PRESENT, NULL);
    add_command(&commands, ACTION_SAVE, NULL);
    if (os_can_share()) {
        add_command(&commands, ACTION_SHARE, NULL);
    }
    add_command(&commands, ACTION_EXPORT, NULL);
    add_command(&commands, ACTION_HELP, NULL);
    if (panes_screen_is_narrow(frame) && frame->status->lesson) {
        add_command(&commands, ACTION_STEP_BACK, action_row(ACTION_STEP_BACK)->help);
        add_command(&commands, ACTION_STEP, action_row(ACTION_STEP)->help);
    }
    return commands;
}

static void draw_menu(Frame *frame, Rect rect) {
    const Commands commands = menu_commands(frame);
    const ButtonSpec spec = {.icon = ICON_MORE, .tip = "More commands"};
    const int picked = ui_menu_button(frame->ui, ui_id("more", 0), rect, spec, &commands.choices);
    if (picked >= 0) {
        frame_act(frame, (Action){.kind = commands.kinds[picked]});
    }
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
static void draw_controls(Frame *frame, Rect row) {
    const bool narrow = panes_screen_is_narrow(frame);
    const Rect menu = rect_cut_right(&row, TARGET_LEAST);
    rect_cut_right(&row, GAP);
    const Rect undo = rect_cut_right(&row, narrow ? 0 : 2 * TARGET_LEAST);
    if (!narrow) {
        rect_cut_left(&row, draw_heading(frame, row, "Pendula") + GAP + UI_PAD);
    }
    const char *title = frame->scene->title[0] ? hide_title(frame->scene) : "Untitled";
    const double width = fmin(row.w - GAP - VIEW_WIDTH, narrow ? INFINITY : MOST_SCENE_WIDTH);
    frame_button(frame, rect_cut_left(&row, width), ACTION_GALLERY,
                 (ButtonSpec){.label = title, .icon = ICON_DOWN});
    rect_cut_left(&row, GAP);
    view_tabs_draw_menu(frame, rect_cut_left(&row, VIEW_WIDTH));
    if (!narrow) {
        draw_undo(frame, undo);
    }
    draw_menu(frame, menu);
}

void compact_top_bar_draw(Frame *frame, Rect row) {
    if (frame->status->mode == MODE_CONTROLS) {
        draw_controls(frame, row);
        return;
    }
    frame_button(frame, rect_cut_right(&row, ui_button_width(frame->ui, "Exit")), ACTION_PRESENT,
                 (ButtonSpec){.label = "Exit", .tip = "Leave presenter mode  (Esc)"});
    draw_heading(frame, row, hide_title(frame->scene));
}
