#include "ui/menu.h"

enum { ROW = 27, MARGIN = 4 };

int ui_menu(Ui *ui, UiId id, Rect rect, Look look, const char *label, const Choices *choices) {
    UiMenu *menu = &ui->menu;
    if (ui_button(ui, id, rect,
                  (ButtonSpec){label ? label : choices->labels[choices->current], ICON_DOWN,
                               choices->tip, look})) {
        *menu = (UiMenu){id, .count = choices->count, .current = choices->current,
                         .lit = choices->current};
        for (int i = 0; i < choices->count; i++) {
            menu->items[i] = text_format("%s", choices->labels[i]);
        }
    }
    if (menu->id == id) {
        menu->seen = !ui->input_blocked;
        menu->anchor = rect;
    }
    if (menu->answered == id) {
        menu->answered = 0;
        return menu->lit < choices->count ? menu->lit : -1;
    }
    const int next = choices->current - (ui->focus == id && !ui->input_blocked ? ui_arrows(ui) : 0);
    return next != choices->current && next >= 0 && next < choices->count ? next : -1;
}

static Rect list_box(Ui *ui) {
    const UiMenu *menu = &ui->menu;
    Rect box = {menu->anchor.x, menu->anchor.y + menu->anchor.h + MARGIN, menu->anchor.w,
                menu->count * ROW + 2 * MARGIN};
    for (int i = 0; i < menu->count; i++) {
        box.w = fmax(box.w, ui_button_width(ui, menu->items[i].s) + 2 * MARGIN);
    }
    if (box.y + box.h > ui->bounds.h) {
        box.y = menu->anchor.y - box.h - MARGIN;
    }
    return rect_kept_in(box, rect_inset(ui->bounds, MARGIN, MARGIN));
}

void ui_menu_finish(Ui *ui) {
    UiMenu *menu = &ui->menu;
    const UiId id = menu->seen ? menu->id : 0;
    menu->id = menu->answered = 0; // lets the list itself hear the input
    if (!id) {
        return;
    }
    ui->input_blocked = false;
    const Theme *theme = ui->theme;
    const Rect box = list_box(ui);
    canvas_box(ui->canvas, box, UI_ROUND + 2, theme->card);
    canvas_outline(ui->canvas, box, UI_ROUND + 2,
                   (Pen){1, color_mix(theme->line, theme->quiet, 0.3)});

    const int step = ui_arrows(ui);
    menu->lit = step ? (int)clamp(menu->lit - step, 0, menu->count - 1) : menu->lit;
    ui->input.inside = ui->input.inside && !step;
    bool picked = ui->active == 0 && ui_key(ui, SDLK_RETURN);
    Rect rows = rect_inset(box, MARGIN, MARGIN);
    for (int i = 0; i < menu->count; i++) {
        const Rect row = rect_cut_top(&rows, ROW);
        const Interaction interaction = ui_interact(ui, ui_id("menu item", i), row);
        menu->lit = interaction.hovered ? i : menu->lit;
        picked = picked || interaction.clicked;
        if (i == menu->lit) {
            canvas_box(ui->canvas, row, UI_ROUND - 1, theme->line);
        }
        canvas_text_fit(ui->canvas, rect_inset(row, UI_GAP, 0),
                        (TextStyle){UI_TEXT, theme->text,
                                    .weight = i == menu->current ? WEIGHT_BOLD : WEIGHT_REGULAR},
                        menu->items[i].s);
    }
    const bool dismissed = ui_key(ui, SDLK_ESCAPE) || ui->input.key == SDLK_TAB ||
                           (ui->input.pressed && !rect_contains(box, ui->pointer));
    menu->id = picked || dismissed ? 0 : id;
    menu->answered = picked ? id : 0;
    if (!menu->id) {
        ui_animate(ui);
    }
}
