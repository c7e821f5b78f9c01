#include "ui/scroll.h"

enum { WHEEL_SCROLL = 48 }; // layout units for each notch

static const double glide_s = 0.33; // the time constant with which a glide slows down

// In layout units a second.
static const double slowest_flick = 120;
static const double fastest_flick = 6000;
static const double slowest_glide = 15;

typedef struct {
    double speed; // at its start, in layout units a second; 0 if there is no glide
    double from;  // the offset then
    double since; // s, wall clock
} Glide;

typedef struct {
    double offset; // layout units
    double range;  // the largest offset, as of the last pass
    Rect outer_clip;
    bool focus_earlier; // the focused control was drawn before this area began

    unsigned finger; // the number of the last one that came down here
    double finger_y; // where it was in the last pass that it scrolled, or where it came down
    Glide glide;
} Scroll;

static double glide_speed(const Glide *glide, double now) {
    return glide->speed * exp((glide->since - now) / glide_s);
}

static void glide_on(Ui *ui, Scroll *scroll) {
    Glide *glide = &scroll->glide;
    if (glide->speed == 0) {
        return;
    }
    const double speed = glide_speed(glide, ui->now);
    const double wanted = glide->from + (glide->speed - speed) * glide_s;
    scroll->offset = clamp(wanted, 0, scroll->range);
    if (scroll->offset != wanted || fabs(speed) < slowest_glide) {
        glide->speed = 0;
    } else {
        ui_animate(ui);
    }
}

static void start_glide(Ui *ui, Scroll *scroll) {
    const double speed = -input_velocity(&ui->input).y / ui->canvas->scale;
    if (fabs(speed) >= slowest_flick) {
        scroll->glide = (Glide){.speed = clamp(speed, -fastest_flick, fastest_flick),
                                .from = scroll->offset,
                                .since = ui->now};
        ui_animate(ui);
    }
}

// This comes before the controls in the area, so that it can take a finger away from them.
static void follow_finger(Ui *ui, UiId id, Scroll *scroll, Rect view) {
    const Touch *touch = &ui->input.touch;
    bool catches = false; // a touch that stops a glide presses nothing
    if (ui->input.pressed && ui_hovers(ui, view)) {
        catches = fabs(glide_speed(&scroll->glide, ui->now)) >= slowest_flick;
        scroll->glide.speed = 0;
        scroll->finger = touch->leader;
        scroll->finger_y = ui->pointer.y;
    }
    if (!ui_touched(ui) || touch->leader != scroll->finger || !ui->input.inside) {
        return;
    }
    const bool slides = touch->stroke == STROKE_HORIZONTAL && ui->active && ui->active == ui->track;
    if (catches || (touch_has_moved(touch) && !slides)) {
        ui->active = id;
    }
    if (!ui_interact_shape(ui, id, false).held || !touch_has_moved(touch)) {
        return;
    }
    scroll->offset = clamp(scroll->offset + scroll->finger_y - ui->pointer.y, 0, scroll->range);
    scroll->finger_y = ui->pointer.y;
    if (ui->input.released) {
        start_glide(ui, scroll);
    }
}

Rect ui_scroll_begin(Ui *ui, UiId id, Rect view) {
    Scroll *scroll = ui_memory(ui, id, sizeof *scroll, NULL);
    scroll->outer_clip = canvas_clip(ui->canvas, view);
    scroll->focus_earlier = ui->focus_seen;
    glide_on(ui, scroll);
    follow_finger(ui, id, scroll, view);
    return (Rect){view.x, view.y - round(scroll->offset), view.w, 1e6};
}

// Draws the thumb at the offset `shown`, for content of this height. A drag sets `wanted`. A
// finger moves the content here as anywhere else, since the bar is too thin to be meant.
static void scroll_bar(Ui *ui, UiId id, Rect view, double height, double shown, double *wanted) {
    const double range = height - view.h;
    const Rect bar = {view.x + view.w - 9, view.y + 4, 9, view.h - 8};
    const double length = bar.h * view.h / height;
    const Interaction interaction = ui_touched(ui) ? (Interaction){0} : ui_interact(ui, id, bar);
    if (interaction.held) {
        *wanted = (ui->pointer.y - bar.y - length / 2) / (bar.h - length) * range;
    }
    const Rect thumb = {bar.x + 3, bar.y + (bar.h - length) * shown / range, 4, length};
    const double opacity = interaction.hovered || ui->active == id ? 0.9 : 0.4;
    canvas_box(ui->canvas, thumb, 2, color_faded(ui->theme->quiet, opacity));
}

void ui_scroll_end(Ui *ui, UiId id, Rect view, Rect rest) {
    Scroll *scroll = ui_memory(ui, id, sizeof *scroll, NULL);
    const double height = rest.y - (view.y - round(scroll->offset));
    scroll->range = fmax(0, height - view.h);
    double offset = scroll->offset - WHEEL_SCROLL * ui_wheel(ui, view);
    const bool focus_inside = ui->focus_seen && !scroll->focus_earlier;
    if (focus_inside && ui->focus_moved) {
        const Rect wanted = rect_inset(ui->focus_rect, 0, -UI_PAD);
        offset += wanted.y - rect_kept_in(wanted, view).y;
    }
    if (scroll->range > 0) {
        scroll_bar(ui, id, view, height, scroll->offset, &offset);
    }
    offset = clamp(offset, 0, scroll->range);
    if (offset != scroll->offset) {
        scroll->offset = offset;
        scroll->glide.speed = 0;
        ui_animate(ui);
    }
    canvas_unclip(ui->canvas, scroll->outer_clip);
}
