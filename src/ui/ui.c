#include "ui/ui.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const double tip_delay_s = 0.7;
static const double tip_end_s = 5;
static const double longest_pass_s = 0.05; // so that an animation does not jump after a rest
static const double ease_s = 0.06;         // the time constant
static const double wheel_slack = 1e-3;    // notches; rounded fractions may sum to just under one

// In layout units.
enum { FINGER_SLOP = 9, FINGER_RADIUS = 32 };

void ui_begin(Ui *ui, Canvas *canvas, const Theme *theme, Rect bounds, double now) {
    const Point pixels = input_pointer(&ui->input, 0);
    ui->canvas = canvas;
    ui->theme = theme;
    ui->bounds = bounds;
    ui->pointer = (Point){pixels.x / canvas->scale, pixels.y / canvas->scale};
    ui->elapsed = clamp(now - ui->now, 0, longest_pass_s);
    ui->now = now;

    // What each pass finds out afresh.
    ui->input_blocked = false;
    ui->active_seen = false;
    ui->focus_seen = false;
    ui->edit.seen = false;
    ui->menu.seen = false;
    ui->tab_order = (UiTabOrder){0};
    ui->area_count = 0;
    ui->tip.wanted = 0;
    ui->cursor = CURSOR_ARROW;
    ui->wake = INFINITY;

    if (ui->input.key) {
        ui->tip.samples_at_key = ui->input.sample_count;
    }
    if (ui->input.pressed && !ui->menu.id) {
        ui->focus = 0;
        ui->focus_shown = false;
    }
}

static void show_tip(Ui *ui) {
    UiTip *tip = &ui->tip;
    const bool mouse_held = ui->input.held && !ui_touched(ui);
    if (tip->wanted != tip->id || mouse_held || ui->input.pressed || ui->input.key) {
        tip->id = tip->wanted;
        tip->since = ui->now;
    }
    const double delay = ui_touched(ui) ? TOUCH_HOLD_S : tip_delay_s;
    const double end = ui_touched(ui) ? INFINITY : tip_end_s;
    const double age = ui->now - tip->since;
    if (!tip->id || ui->edit.id || ui->menu.id || age >= end) {
        return;
    }
    if (age < delay) {
        ui->wake = fmin(ui->wake, tip->since + delay);
    } else {
        ui->wake = fmin(ui->wake, tip->since + end);
        ui_bubble(ui, tip->anchor, ui->bounds, tip->text.s);
    }
}

// From either end, or with no focus, Tab goes round.
static UiId tab_target(const UiTabOrder *order, bool backward) {
    if (backward) {
        return order->before_focus ? order->before_focus : order->last;
    }
    return order->after_focus ? order->after_focus : order->first;
}

void ui_end(Ui *ui) {
    ui->input_blocked = false;
    if (ui->focus_seen) {
        ui->focus_moved = false;
    }
    if (ui_key(ui, SDLK_TAB)) {
        ui_set_focus(ui, tab_target(&ui->tab_order, ui->input.shift));
    }
    // What is no longer on screen gives up its hold on the input.
    if (!ui->active_seen || !ui->input.held) {
        ui->active = 0;
    }
    if (!ui->edit.seen) {
        ui->edit.id = 0;
    }
    show_tip(ui);
    canvas_end(ui->canvas);
}

void ui_destroy(Ui *ui) {
    for (int i = 0; i < UI_MEMORIES; i++) {
        UiMemory *memory = &ui->memories[i];
        if (memory->release) {
            memory->release(memory->data);
        }
        free(memory->data);
        *memory = (UiMemory){0};
    }
}

static bool is_finger_event(const SDL_Event *event) {
    return event->type == SDL_FINGERDOWN || event->type == SDL_FINGERMOTION ||
           event->type == SDL_FINGERUP;
}

bool ui_take_event(Ui *ui, const SDL_Event *event, double density) {
    Input *input = &ui->input;
    const bool touched = ui_touched(ui);
    bool needs_pass = false;
    if (is_finger_event(event)) {
        const TouchContext context = {.size = ui->canvas->size,
                                      .slop = FINGER_SLOP * ui->canvas->scale,
                                      .busy = ui->active != 0};
        needs_pass = input_take_finger(input, &event->tfinger, context);
    } else {
        needs_pass = input_take(input, event, density);
    }
    // A touch that ends with no release lets go of its control.
    const bool cancelled = !input->held && !input->released;
    if (touched && (cancelled || input->pressed)) {
        ui_cancel_drag(ui);
    }
    return needs_pass;
}

// An FNV-1a hash, with the top bit set so that it is never zero.
UiId ui_id(const char *name, int index) {
    const UiId prime = 16777619U;
    UiId id = 2166136261U;
    for (const char *c = name; *c; c++) {
        id = (id ^ (unsigned char)*c) * prime;
    }
    return ((id ^ (UiId)index) * prime) | 1U << 31U;
}

void *ui_memory(Ui *ui, UiId id, size_t size, UiRelease *release) {
    for (int i = 0; i < UI_MEMORIES; i++) {
        UiMemory *memory = &ui->memories[i];
        if (!memory->id) {
            *memory = (UiMemory){.id = id, .data = memory_zeroed(1, size), .release = release};
        }
        if (memory->id == id) {
            return memory->data;
        }
    }
    abort(); // the ids are fixed in the code, so only a new view can get here: raise UI_MEMORIES
}

void ui_note_area(Ui *ui, UiId id, Rect rect) {
    if (ui->area_count < UI_AREAS && rect.w > 0 && rect.h > 0) {
        ui->areas[ui->area_count++] = (UiArea){id, rect};
    }
}

void ui_animate(Ui *ui) {
    ui->wake = ui->now;
}

double ui_ease(Ui *ui, double value, double goal) {
    const bool far = fabs(goal - value) > 1e-3 * fabs(goal) + 1e-6; // false for NaN
    if (ui->canvas->use != CANVAS_LIVE || !far) {
        return goal;
    }
    ui_animate(ui);
    return lerp(goal, value, exp(-ui->elapsed / ease_s));
}

static bool takes_input(const Ui *ui) {
    return !ui->input_blocked && !ui->menu.id;
}

bool ui_touched(const Ui *ui) {
    return ui->input.touch.leader != 0;
}

const char *ui_hint(const Ui *ui, const char *for_mouse, const char *for_finger) {
    return ui->input.by_finger ? for_finger : for_mouse;
}

static bool points_at(const Ui *ui, Rect rect) {
    const Point pixels = {ui->pointer.x * ui->canvas->scale, ui->pointer.y * ui->canvas->scale};
    return takes_input(ui) && ui->input.inside && rect_contains(rect, ui->pointer) &&
           rect_contains(ui->canvas->clip, pixels);
}

bool ui_hovers(const Ui *ui, Rect rect) {
    return !ui->active && points_at(ui, rect);
}

Interaction ui_interact_shape(Ui *ui, UiId id, bool over) {
    Interaction interaction = {.hovered = over && ui_hovers(ui, ui->bounds)};
    if (interaction.hovered && ui->input.pressed) {
        interaction.pressed = true;
        ui->active = id;
    }
    if (ui->active == id && takes_input(ui)) {
        ui->active_seen = true;
        interaction.held = true;
        interaction.hovered = over;
        interaction.released = ui->input.released != BUTTON_NONE;
        interaction.clicked =
            interaction.released && over && (!ui_touched(ui) || touch_is_tap(&ui->input.touch));
    }
    if (interaction.hovered || interaction.held) {
        ui->cursor = CURSOR_HAND;
    }
    return interaction;
}

Interaction ui_interact(Ui *ui, UiId id, Rect rect) {
    return ui_interact_shape(ui, id,
                             rect_contains(rect, ui->pointer) && ui->input.pressed != BUTTON_RIGHT);
}

void ui_cancel_drag(Ui *ui) {
    ui->active = 0;
}

bool ui_focusable(Ui *ui, UiId id, Rect rect) {
    if (ui->input_blocked) {
        return false;
    }
    UiTabOrder *order = &ui->tab_order;
    if (ui->focus == id) {
        ui->focus_seen = true;
        ui->focus_rect = rect;
        order->before_focus = order->last;
        if (ui->focus_shown) {
            canvas_outline(ui->canvas, rect_inset(rect, -3, -3), UI_ROUND + 3,
                           (Pen){2, ui->theme->a});
        }
    } else if (ui->focus_seen && !order->after_focus) {
        order->after_focus = id;
    }
    if (!order->first) {
        order->first = id;
    }
    order->last = id;
    return ui->focus == id && takes_input(ui);
}

void ui_set_focus(Ui *ui, UiId id) {
    ui->focus = id;
    ui->focus_shown = true;
    ui->focus_moved = true;
    ui_animate(ui);
}

bool ui_key(Ui *ui, SDL_Keycode key) {
    if (!takes_input(ui) || ui->input.key != key) {
        return false;
    }
    ui->input.key = SDLK_UNKNOWN;
    return true;
}

int ui_arrows(Ui *ui) {
    if (ui_key(ui, SDLK_RIGHT) || ui_key(ui, SDLK_UP)) {
        return 1;
    }
    if (ui_key(ui, SDLK_LEFT) || ui_key(ui, SDLK_DOWN)) {
        return -1;
    }
    return 0;
}

double ui_wheel(Ui *ui, Rect rect) {
    if (!ui_hovers(ui, rect)) {
        return 0;
    }
    const double notches = ui->input.wheel;
    ui->input.wheel = 0;
    return notches;
}

int ui_wheel_steps(Ui *ui, UiId id, Rect rect) {
    const double notches = ui_wheel(ui, rect);
    UiWheel *wheel = &ui->wheel;
    if (notches == 0) {
        return 0;
    }
    if (wheel->id != id || notches * wheel->part < 0) {
        *wheel = (UiWheel){.id = id};
    }
    wheel->part += notches;
    const double steps = trunc(wheel->part + copysign(wheel_slack, notches));
    wheel->part -= steps;
    return (int)steps;
}

// Returns the first line, and moves `lines` past it.
static Text take_line(const char **lines) {
    const size_t length = strcspn(*lines, "\n");
    const Text line = text_format("%.*s", (int)length, *lines);
    *lines += length;
    if (**lines == '\n') {
        (*lines)++;
    }
    return line;
}

static Text without_keys(const char *lines) {
    Text text = {""};
    for (const char *rest = lines; *rest;) {
        Text line = take_line(&rest);
        char *keys = strstr(line.s, "  (");
        if (keys) {
            *keys = '\0';
        }
        text_append(text.s, sizeof text.s, "%s\n", line.s);
    }
    return text;
}

static bool rests_on(const Ui *ui, Rect rect) {
    const Input *input = &ui->input;
    if (ui_touched(ui)) {
        return input->held && input->touch.stroke == STROKE_STILL && points_at(ui, rect);
    }
    return ui_hovers(ui, rect) && input->sample_count != ui->tip.samples_at_key;
}

void ui_tip(Ui *ui, UiId id, Rect rect, const char *text) {
    UiTip *tip = &ui->tip;
    const bool by_finger = ui->input.by_finger;
    const bool focused = takes_input(ui) && ui->focus_shown && ui->focus == id && !by_finger;
    // The pointer's tip wins over that of the focus.
    if (text && (rests_on(ui, rect) || (focused && !tip->wanted))) {
        tip->wanted = id;
        tip->text = by_finger ? without_keys(text) : text_format("%s", text);
        tip->anchor = rect;
    }
}

enum { BUBBLE_LINE = 17, BUBBLE_MARGIN = 8 };

// Under a control or above it; beside a point, on its roomier side.
static Rect place_bubble(Rect box, Rect anchor, Rect bounds) {
    if (anchor.w > 0) {
        box.x = rect_centre(anchor).x - box.w / 2;
    } else if (anchor.x > rect_centre(bounds).x) {
        box.x = anchor.x - box.w - BUBBLE_MARGIN;
    } else {
        box.x = anchor.x + BUBBLE_MARGIN;
    }
    const bool above = anchor.y + anchor.h + box.h + BUBBLE_MARGIN > bounds.y + bounds.h;
    box.y = above ? anchor.y - box.h - BUBBLE_MARGIN : anchor.y + anchor.h + BUBBLE_MARGIN;
    return rect_kept_in(box, rect_inset(bounds, 2, 2));
}

// Above the finger, if that or the hand below it would hide the box.
static Rect clear_of_finger(Rect box, Point finger, Rect bounds) {
    const Rect hidden = {finger.x - FINGER_RADIUS, finger.y - FINGER_RADIUS, 2 * FINGER_RADIUS,
                         4 * FINGER_RADIUS};
    const Rect overlap = rect_overlap(box, hidden);
    if (overlap.w <= 0 || overlap.h <= 0) {
        return box;
    }
    box.y = hidden.y - box.h;
    if (box.y < bounds.y) {
        // There is no room above, so it goes to the roomier side.
        box.x = finger.x > rect_centre(bounds).x ? hidden.x - box.w : hidden.x + hidden.w;
    }
    return rect_kept_in(box, rect_inset(bounds, 2, 2));
}

// A line that is wider than `room` is broken.
static double bubble_line_height(Ui *ui, TextStyle style, double room, const char *line) {
    const bool fits = canvas_text_width(ui->canvas, style, line) <= room;
    return fits ? BUBBLE_LINE : canvas_text_height(ui->canvas, room, style, line);
}

void ui_bubble(Ui *ui, Rect anchor, Rect bounds, const char *lines) {
    const TextStyle style = {UI_SMALL, ui->theme->text};
    const double room = ui->bounds.w - 3 * BUBBLE_MARGIN;
    Rect box = {.h = BUBBLE_MARGIN};
    for (const char *rest = lines; *rest;) {
        const Text line = take_line(&rest);
        const double width = fmin(room, canvas_text_width(ui->canvas, style, line.s));
        box.w = fmax(box.w, width + 2 * BUBBLE_MARGIN);
        box.h += bubble_line_height(ui, style, room, line.s);
    }
    box = place_bubble(box, anchor, bounds);
    if (ui_touched(ui)) {
        box = clear_of_finger(box, ui->pointer, bounds);
    }
    canvas_box(ui->canvas, box, UI_ROUND, ui->theme->background);
    canvas_outline(ui->canvas, box, UI_ROUND,
                   (Pen){1, color_mix(ui->theme->line, ui->theme->quiet, 0.3)});
    Rect inside = rect_inset(box, BUBBLE_MARGIN, BUBBLE_MARGIN / 2.0);
    for (const char *rest = lines; *rest;) {
        const Text line = take_line(&rest);
        const Rect row = rect_cut_top(&inside, bubble_line_height(ui, style, room, line.s));
        if (canvas_text_width(ui->canvas, style, line.s) <= room) {
            canvas_text_draw(ui->canvas, rect_left(row), style, line.s);
        } else {
            canvas_text_paragraph(ui->canvas, row, style, line.s);
        }
    }
}
