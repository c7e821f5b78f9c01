#include "views/chrome/system_chooser.h"

#include "scene/system_change.h"
#include "ui/menu.h"
#include "views/common/control.h"
#include "views/common/word_menu.h"

enum { ARROW_WIDTH = 12 }; // layout units

void system_chooser_draw(Frame *frame, Rect *row) {
    WordMenu menu;
    word_menu_fill(&menu, frame->scene, KEY_SYSTEM);
    menu.choices.tip = "Choose what swings";
    const char *label = menu.choices.labels[menu.choices.current];
    const Rect box = rect_cut_right(row, ui_button_width(frame->ui, label) + ARROW_WIDTH);
    const int picked =
        ui_menu(frame->ui, control_id(KEY_SYSTEM), box, LOOK_SUNKEN, NULL, &menu.choices);
    if (picked >= 0) {
        const Scene changed = system_change(&frame->experiment->scene, (System)menu.words[picked]);
        frame_act(frame, (Action){.kind = ACTION_EDIT, .scene = changed});
    }
}
