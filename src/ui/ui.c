#include "ui/ui.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const double tip_delay_s = 0.7;

void ui_begin(Ui *ui, Canvas *canvas, const Theme *theme, Rect bounds, double now) {
    const Point pixels = input_pointer(&ui->input, 0);
    ui->canvas = canvas;
    ui->theme = theme;
    ui->bounds = bounds;
    ui->pointer = (Point){pixels.x / canvas->scale, pixels.y / canvas->scale};
    ui->elapsed = clamp(now - ui->now, 0, 0.05);
    ui->now = now;
    ui->input_blocked = ui->active_seen = ui->focus_seen = ui->edit.seen = ui->menu.seen = false;
    ui->first = ui->last = ui->before_focus = ui->after_focus = ui->tip_wanted = 0;
    ui->cursor = CURSOR_ARROW;
    ui->wake = INFINITY;
    ui->typed_at = ui->input.key ? ui->input.fixes : ui->typed_at;
    if (ui->input.pressed && !ui->menu.id) {
        ui->focus = 0;
        ui->focus_shown = false;
    }
}

static void show_tip(Ui *ui) {
    if (ui->tip_wanted != ui->tip_id || ui->input.held || ui->input.key) {
        ui->tip_id = ui->tip_wanted;
        ui->tip_since = ui->now;
    }
    const double age = ui->now - ui->tip_since;
    const double lasts_s = 5;
    if (ui->tip_id && !ui->edit.id && !ui->menu.id && age < lasts_s) {
        ui->wake = fmin(ui->wake, ui->tip_since + (age < tip_delay_s ? tip_delay_s : lasts_s));
        if (age >= tip_delay_s) {
            ui_bubble(ui, ui->tip_anchor, ui->bounds, ui->tip.s);
        }
    }
}

void ui_end(Ui *ui) {
    ui->input_blocked = false;
    ui->focus_moved = ui->focus_moved && !ui->focus_seen;
    if (ui_key(ui, SDLK_TAB)) {
        const UiId next = ui->input.shift ? ui->before_focus : ui->after_focus;
        ui_set_focus(ui, ui->focus_seen && next ? next : ui->input.shift ? ui->last : ui->first);
    }
    // What is no longer on screen gives up its hold on the input.
    ui->active = ui->active_seen && ui->input.held ? ui->active : 0;
    ui->edit.id = ui->edit.seen ? ui->edit.id : 0;
    show_tip(ui);
    canvas_end(ui->canvas);
}

void ui_destroy(Ui *ui) {
    for (UiMemory *memory = ui->memories; memory < ui->memories + UI_MEMORIES; memory++) {
        if (memory->release) {
            memory->release(memory->data);
        }
        free(memory->data);
        *memory = (UiMemory){0};
    }
}

UiId ui_id(const char *name, int index) {
    UiId id = 2166136261U;
    for (; *name; name++) {
        id = (id ^ (unsigned char)*name) * 16777619U;
    }
    return ((id ^ (UiId)index) * 16777619U) | 1U << 31U;
}

void *ui_memory(Ui *ui, UiId id, size_t size, UiRelease *release) {
    for (UiMemory *memory = ui->memories; memory < ui->memories + UI_MEMORIES; memory++) {
        if (!memory->id) {
            *memory = (UiMemory){id, memory_zeroed(1, size), release};
        }
        if (memory->id == id) {
            return memory->data;
        }
    }
    abort(); // the ids are fixed in the code, so only a new view can get here: raise UI_MEMORIES
}

void ui_animate(Ui *ui) {
    ui->wake = ui->now;
}

double ui_ease(Ui *ui, double value, double goal) {
    if (ui->canvas->use != CANVAS_LIVE || !(fabs(goal - value) > 1e-3 * fabs(goal) + 1e-6)) {
        return goal;
    }
    ui_animate(ui);
    return lerp(goal, value, exp(-ui->elapsed / 0.06));
}

static bool listens(const Ui *ui) {
    return !ui->input_blocked && !ui->menu.id;
}

bool ui_hovers(const Ui *ui, Rect rect) {
    const Point pixels = {ui->pointer.x * ui->canvas->scale, ui->pointer.y * ui->canvas->scale};
    return listens(ui) && ui->input.inside && !ui->active && rect_contains(rect, ui->pointer) &&
           rect_contains(ui->canvas->clip, pixels);
}

Interaction ui_grip(Ui *ui, UiId id, bool over) {
    Interaction interaction = {.hovered = over && ui_hovers(ui, ui->bounds)};
    if (interaction.hovered && ui->input.pressed) {
        interaction.pressed = true;
        ui->active = id;
    }
    if (ui->active == id && listens(ui)) {
        ui->active_seen = interaction.held = true;
        interaction.hovered = over;
        interaction.released = ui->input.released != BUTTON_NONE;
        interaction.clicked = interaction.released && over;
    }
    if (interaction.hovered || interaction.held) {
        ui->cursor = CURSOR_HAND;
    }
    return interaction;
}

Interaction ui_interact(Ui *ui, UiId id, Rect rect) {
    return ui_grip(ui, id, rect_contains(rect, ui->pointer) && ui->input.pressed != BUTTON_RIGHT);
}

void ui_let_go(Ui *ui) {
    ui->active = 0;
}

bool ui_focusable(Ui *ui, UiId id, Rect rect) {
    if (ui->input_blocked) {
        return false;
    }
    if (ui->focus == id) {
        ui->focus_seen = true;
        ui->focus_rect = rect;
        ui->before_focus = ui->last;
        if (ui->focus_shown) {
            canvas_outline(ui->canvas, rect_inset(rect, -3, -3), UI_ROUND + 3,
                           (Pen){2, ui->theme->a});
        }
    } else if (ui->focus_seen && !ui->after_focus) {
        ui->after_focus = id;
    }
    ui->first = ui->first ? ui->first : id;
    ui->last = id;
    return ui->focus == id && listens(ui);
}

void ui_set_focus(Ui *ui, UiId id) {
    ui->focus = id;
    ui->focus_shown = ui->focus_moved = true;
    ui_animate(ui);
}

bool ui_key(Ui *ui, SDL_Keycode key) {
    const bool pressed = listens(ui) && ui->input.key == key;
    ui->input.key = pressed ? SDLK_UNKNOWN : ui->input.key;
    return pressed;
}

int ui_arrows(Ui *ui) {
    return (ui_key(ui, SDLK_RIGHT) || ui_key(ui, SDLK_UP)) -
           (ui_key(ui, SDLK_LEFT) || ui_key(ui, SDLK_DOWN));
}

double ui_wheel(Ui *ui, Rect rect) {
    const double wheel = ui_hovers(ui, rect) ? ui->input.wheel : 0;
    ui->input.wheel -= wheel;
    return wheel;
}

void ui_tip(Ui *ui, UiId id, Rect rect, const char *text) {
    if (text && ((ui_hovers(ui, rect) && ui->input.fixes != ui->typed_at) ||
                 (!ui->tip_wanted && listens(ui) && ui->focus_shown && ui->focus == id))) {
        ui->tip_wanted = id;
        ui->tip = text_format("%s", text);
        ui->tip_anchor = rect;
    }
}

static Text take_line(const char **lines) {
    const size_t length = strcspn(*lines, "\n");
    const Text line = text_format("%.*s", (int)length, *lines);
    *lines += length + ((*lines)[length] != '\0');
    return line;
}

void ui_bubble(Ui *ui, Rect anchor, Rect bounds, const char *lines) {
    enum { LINE = 17, MARGIN = 8 };
    const TextStyle style = {UI_SMALL, ui->theme->text};
    Rect box = {.h = MARGIN};
    for (const char *rest = lines; *rest; box.h += LINE) {
        box.w = fmax(box.w, canvas_text_width(ui->canvas, style, take_line(&rest).s) + 2 * MARGIN);
    }
    // Under a control or above it; beside a point, on its roomier side.
    const bool low = anchor.y + anchor.h + box.h + MARGIN > bounds.y + bounds.h;
    const bool right = anchor.x > rect_centre(bounds).x;
    box.x = anchor.w > 0 ? rect_centre(anchor).x - box.w / 2
            : right      ? anchor.x - box.w - MARGIN
                         : anchor.x + MARGIN;
    box.y = low ? anchor.y - box.h - MARGIN : anchor.y + anchor.h + MARGIN;
    box = rect_kept_in(box, rect_inset(bounds, 2, 2));
    canvas_box(ui->canvas, box, UI_ROUND, ui->theme->background);
    canvas_outline(ui->canvas, box, UI_ROUND,
                   (Pen){1, color_mix(ui->theme->line, ui->theme->quiet, 0.3)});
    box = rect_inset(box, MARGIN, MARGIN / 2.0);
    for (const char *rest = lines; *rest;) {
        canvas_text_draw(ui->canvas, rect_left(rect_cut_top(&box, LINE)), style,
                         take_line(&rest).s);
    }
}
