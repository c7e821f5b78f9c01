// The scene, the views and the commands, above everything else.
#include "views/chrome/chrome.h"

#include "base/number.h"
#include "ui/menu.h"

static const ActionKind commands[] = {ACTION_LESSONS, ACTION_PRESENT, ACTION_SAVE, ACTION_EXPORT,
                                      ACTION_HELP};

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
    const bool tabs = spare >= -8 * VIEW_COUNT;
    int picked =
        tabs ? -1
             : ui_menu(ui, ui_id("views", 0), rect_cut_left(&row, 128), LOOK_FILLED, NULL, &views);
    for (int view = 0; view < VIEW_COUNT && tabs; view++) {
        const Text own_tip = text_format("Show this view  (%d)", view + 1);
        const ButtonSpec spec = {views.labels[view], .tip = own_tip.s,
                                 .look = view == views.current ? LOOK_SELECTED : LOOK_BARE};
        const Rect tab =
            rect_cut_left(&row, ui_button_width(ui, spec.label) + fmin(6, spare / VIEW_COUNT));
        picked = ui_button(ui, ui_id("view", view), tab, spec) ? view : picked;
    }
    if (picked >= 0) {
        frame_set(frame, KEY_VIEW, picked);
    }
}

void top_bar_draw(Frame *frame, Rect rect) {
    Rect row = rect_around(rect_centre(rect), rect.w, UI_CONTROL);
    rect_cut_left(&row, 8);
    rect_cut_left(&row, 16 + canvas_text_draw(
                                 frame->canvas, rect_left(row),
                                 (TextStyle){UI_LARGE, frame->theme->text, .weight = WEIGHT_BOLD},
                                 "Pendula"));
    const char *title = frame->scene->title[0] ? frame->scene->title : "Untitled";
    frame_button(frame, rect_cut_left(&row, clamp(rect.w * 0.14, 150, 240)), ACTION_GALLERY,
                 (ButtonSpec){title, ICON_DOWN});
    rect_cut_left(&row, UI_PAD);

    // Drawn from left to right, which is the order for Tab.
    double width = 2 * UI_CONTROL + 4;
    for (int i = 0; i < COUNT_OF(commands); i++) {
        width += ui_button_width(frame->ui, action_row(commands[i])->label);
    }
    Rect right = rect_cut_right(&row, width);
    rect_cut_right(&row, 6);
    draw_views(frame, row);
    frame_button(
        frame, rect_cut_left(&right, UI_CONTROL), ACTION_UNDO,
        (ButtonSpec){.icon = ICON_UNDO, .look = LOOK_BARE, .disabled = !frame->status->can_undo});
    frame_button(
        frame, rect_cut_left(&right, UI_CONTROL), ACTION_REDO,
        (ButtonSpec){.icon = ICON_REDO, .look = LOOK_BARE, .disabled = !frame->status->can_redo});
    rect_cut_left(&right, 4);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        frame_button_left(frame, &right, commands[i], LOOK_BARE);
    }
}

void title_bar_draw(Frame *frame, Rect rect) {
    const bool live = frame->status->mode == MODE_PRESENTER;
    TextStyle style = {UI_LARGE, frame->theme->text, ALIGN_RIGHT, WEIGHT_BOLD};
    Rect row = rect_inset(rect, UI_GAP, 0);
    const Text time =
        text_format("%s s", number_fixed(frame->experiment->shown.moment.t, live ? 1 : 2).s);
    rect_cut_right(&row, fmax(62, canvas_text_fit(frame->canvas, row, style, time.s)) + 6);
    if (live) {
        frame_button(
            frame,
            rect_around(rect_centre(rect_cut_right(&row, UI_CONTROL)), UI_CONTROL, UI_CONTROL),
            ACTION_PLAY,
            (ButtonSpec){.icon = frame->status->playing ? ICON_PAUSE : ICON_PLAY,
                         .look = LOOK_BARE});
    }
    rect_cut_right(&row, 6);
    trust_draw(frame, &row, row.w < 560);
    style.align = ALIGN_LEFT;
    canvas_text_fit(frame->canvas, row, style, frame->scene->title);
}
