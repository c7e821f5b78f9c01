#include "views/chrome/command_menu.h"

#include "ui/menu.h"

void command_menu_add(CommandMenu *menu, ActionKind kind, const char *label) {
    menu->kinds[menu->choices.count] = kind;
    menu->choices.labels[menu->choices.count++] = label ? label : action_row(kind)->label;
}

void command_menu_add_tools(CommandMenu *menu, const Frame *frame) {
    const Status *status = frame->status;
    command_menu_add(menu, ACTION_KEEP, "Keep this run");
    if (frame->kept->count > 0) {
        command_menu_add(menu, ACTION_DROP_KEPT, "Drop kept runs");
    }
    command_menu_add(menu, ACTION_PEN, status->pen ? "Put down the pen" : NULL);
    command_menu_add(menu, ACTION_STOPWATCH, status->stopwatch.shown ? "Hide stopwatch" : NULL);
}

void command_menu_draw(Frame *frame, UiId id, Rect rect, ButtonSpec spec, CommandMenu menu) {
    menu.choices.current = -1;
    const int picked = ui_menu_button(frame->ui, id, rect, spec, &menu.choices);
    if (picked >= 0) {
        frame_act(frame, (Action){.kind = menu.kinds[picked]});
    }
}
