#include "views/common/panes.h"

#include "ui/menu.h"
#include "ui/target.h"

enum { NARROW_BELOW = 600, TAB_MARGIN = 4, TAB_HEIGHT = 32 }; // layout units

bool panes_screen_is_narrow(const Frame *frame) {
    return frame->ui->compact && frame->ui->bounds.w < NARROW_BELOW;
}

bool panes_all_fit(const Frame *frame, Rect rect) {
    return !frame->ui->compact || (rect.w >= NARROW_BELOW && rect.h >= 520);
}

static double least_tab_width(Ui *ui, const char *label) {
    const double text = canvas_text_width(ui->canvas, (TextStyle){UI_TEXT}, label);
    return fmax(TARGET_LEAST, text + 2 * TAB_MARGIN);
}

int panes_tabs(Frame *frame, UiId id, Rect *rect, const Choices *tabs) {
    Ui *ui = frame->ui;
    Rect row = rect_inset(rect_cut_top(rect, TARGET_LEAST), 0, (TARGET_LEAST - TAB_HEIGHT) / 2.0);
    rect_cut_top(rect, PANE_TABS - TARGET_LEAST); // for the buttons in a card's header
    double spare = row.w;
    for (int i = 0; i < tabs->count; i++) {
        spare -= least_tab_width(ui, tabs->labels[i]);
    }
    if (spare < 0) {
        return ui_menu(ui, id, row, LOOK_FILLED, NULL, tabs);
    }
    int picked = -1;
    for (int i = 0; i < tabs->count; i++) {
        const ButtonSpec spec = {.label = tabs->labels[i],
                                 .tip = tabs->tip,
                                 .look = i == tabs->current ? LOOK_SELECTED : LOOK_BARE};
        const double width = least_tab_width(ui, spec.label) + spare / tabs->count;
        if (ui_button(ui, id + 1 + (UiId)i, rect_cut_left(&row, width), spec)) {
            picked = i;
        }
    }
    return picked;
}

int panes_choose(Frame *frame, UiId id, Rect *rect, Choices tabs) {
    // By name, since a tab's place changes with the room.
    Text *chosen = ui_memory(frame->ui, id, sizeof *chosen, NULL);
    tabs.current = 0;
    for (int i = 0; i < tabs.count; i++) {
        if (text_same(tabs.labels[i], chosen->s)) {
            tabs.current = i;
        }
    }
    const int picked = panes_tabs(frame, id, rect, &tabs);
    if (picked >= 0) {
        *chosen = text_format("%s", tabs.labels[picked]);
        ui_animate(frame->ui);
    }
    return tabs.current;
}
