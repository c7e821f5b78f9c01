#include "ui/menu.h"

#include "ui/target.h"

enum { ROW = 27, FINGER_ROW = 40, MARGIN = 4 };

static void open_list(Ui *ui, UiId id, const Choices *choices) {
    UiMenu *menu = &ui->menu;
    const double room = ui->bounds.h - 4 * MARGIN;
    const double height = target_size(ui, ui_touched(ui) ? FINGER_ROW : ROW);
    const double columns = ui->compact ? ceil(choices->count / floor(room / height)) : 1;
    const int rows = (int)ceil(choices->count / columns);
    *menu = (UiMenu){.id = id,
                     .count = choices->count,
                     .current = choices->current,
                     .highlighted = choices->current,
                     .rows = rows,
                     .row_height = fmin(height, floor(room / rows))};
    for (int i = 0; i < choices->count; i++) {
        menu->items[i] = text_format("%s", choices->labels[i]);
    }
}

int ui_menu(Ui *ui, UiId id, Rect rect, Look look, const char *label, const Choices *choices) {
    const ButtonSpec spec = {.label = label ? label : choices->labels[choices->current],
                             .icon = ICON_DOWN,
                             .tip = choices->tip,
                             .look = look};
    return ui_menu_button(ui, id, rect, spec, choices);
}

int ui_menu_button(Ui *ui, UiId id, Rect rect, ButtonSpec spec, const Choices *choices) {
    UiMenu *menu = &ui->menu;
    if (ui_button(ui, id, rect, spec)) {
        open_list(ui, id, choices);
    }
    if (menu->id == id) {
        menu->seen = !ui->input_blocked;
        menu->anchor = rect;
    }
    if (menu->picked_for == id) {
        menu->picked_for = 0;
        return menu->highlighted < choices->count ? menu->highlighted : -1;
    }
    // The arrows move through a closed menu too; down is further down the list.
    const int step = ui->focus == id && choices->current >= 0 ? ui_arrows(ui) : 0;
    const int next = choices->current - step;
    return step != 0 && next >= 0 && next < choices->count ? next : -1;
}

static int column_count(const UiMenu *menu) {
    return (menu->count + menu->rows - 1) / menu->rows;
}

// Below the button, or above it where there is no room.
static Rect list_box(Ui *ui) {
    const UiMenu *menu = &ui->menu;
    Rect box = {menu->anchor.x, menu->anchor.y + menu->anchor.h + MARGIN, menu->anchor.w,
                menu->rows * menu->row_height + 2 * MARGIN};
    for (int i = 0; i < menu->count; i++) {
        const double width = ui_button_width(ui, menu->items[i].s) + (ui->compact ? UI_PAD : 0);
        box.w = fmax(box.w, column_count(menu) * width + 2 * MARGIN);
    }
    if (box.y + box.h > ui->bounds.h) {
        box.y = menu->anchor.y - box.h - MARGIN;
    }
    return rect_kept_in(box, rect_inset(ui->bounds, MARGIN, MARGIN));
}

// True if an item has been clicked; it is then the highlighted one.
static bool draw_list(Ui *ui, Rect box) {
    UiMenu *menu = &ui->menu;
    const Theme *theme = ui->theme;
    canvas_box(ui->canvas, box, UI_ROUND + 2, theme->card);
    canvas_outline(ui->canvas, box, UI_ROUND + 2,
                   (Pen){1, color_mix(theme->line, theme->quiet, 0.3)});
    bool clicked = false;
    Rect columns = rect_inset(box, MARGIN, MARGIN);
    const double width = columns.w / column_count(menu);
    Rect rows = {0};
    for (int i = 0; i < menu->count; i++) {
        if (i % menu->rows == 0) {
            rows = rect_cut_left(&columns, width);
        }
        const Rect row = rect_cut_top(&rows, menu->row_height);
        const Interaction interaction = ui_interact(ui, ui_id("menu item", i), row);
        if (interaction.hovered) {
            menu->highlighted = i;
        }
        if (interaction.clicked) {
            clicked = true;
        }
        if (i == menu->highlighted) {
            canvas_box(ui->canvas, row, UI_ROUND - 1, theme->line);
        }
        const TextStyle style = {UI_TEXT, theme->text,
                                 .weight = i == menu->current ? WEIGHT_BOLD : WEIGHT_REGULAR};
        canvas_text_fit(ui->canvas, rect_inset(row, UI_GAP, 0), style, menu->items[i].s);
    }
    return clicked;
}

void ui_menu_finish(Ui *ui) {
    UiMenu *menu = &ui->menu;
    const UiId id = menu->id;
    menu->id = 0; // an open menu blocks all input, and now the list itself needs it
    menu->picked_for = 0;
    if (!id || !menu->seen) {
        return;
    }
    ui->input_blocked = false;
    const int step = ui_arrows(ui);
    if (step != 0) {
        menu->highlighted = (int)clamp(menu->highlighted - step, 0, menu->count - 1);
        ui->input.inside = false; // or a resting pointer would take the highlight back
    }
    const bool entered = !ui->active && ui_key(ui, SDLK_RETURN);
    const Rect box = list_box(ui);
    const bool clicked = draw_list(ui, box);
    const bool dismissed = ui_key(ui, SDLK_ESCAPE) || ui->input.key == SDLK_TAB ||
                           (ui->input.pressed && !rect_contains(box, ui->pointer));
    if (entered || clicked) {
        menu->picked_for = id;
        ui_animate(ui);
    } else if (dismissed) {
        ui_animate(ui);
    } else {
        menu->id = id;
    }
}
