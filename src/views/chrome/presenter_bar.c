#include "views/chrome/presenter_bar.h"

#include "ui/target.h"
#include "views/chrome/caption.h"
#include "views/chrome/timeline.h"
#include "views/chrome/transport.h"
#include "views/common/panes.h"

// In layout units.
enum { ROW = 36, GAP = 4, SPEED_WIDTH = 46, COUNT_WIDTH = 48, MAIN_WIDTH = 78, WORDS_FROM = 760 };

static const double rest_s = 5; // unused for this long, it begins to fade
static const double fade_s = 0.5;
static const double waking_s = 0.2; // a board that acts as a mouse moves and presses at once

// The times are s, wall clock.
typedef struct {
    uint64_t presentation; // status.presentations when it was last drawn
    unsigned sample_count; // of the pointer then
    double used_at;
    double deaf_until;
    bool in_use;
    bool focused; // by the keyboard
} Fade;

static double row_height(const Frame *frame) {
    return target_size(frame->ui, ROW);
}

double presenter_bar_height(const Frame *frame) {
    return panes_screen_is_narrow(frame) ? 2 * row_height(frame) + GAP : row_height(frame);
}

static bool has_room_for_words(const Frame *frame) {
    return frame->ui->bounds.w >= WORDS_FROM;
}

static double button_width(const Frame *frame, const char *label) {
    if (!label) {
        return row_height(frame);
    }
    const double margins = has_room_for_words(frame) ? 0 : -10;
    return fmax(row_height(frame), ui_button_width(frame->ui, label) + margins);
}

static Rect take_left(Rect *row, double width) {
    const Rect rect = rect_cut_left(row, width);
    rect_cut_left(row, GAP);
    return rect;
}

static void draw_button(Frame *frame, Rect *row, ActionKind kind, ButtonSpec spec) {
    frame_button(frame, take_left(row, button_width(frame, spec.label)), kind, spec);
}

// The action's word where there is room, or else the icon.
static ButtonSpec word_or_icon(const Frame *frame, ActionKind kind, Icon icon) {
    if (has_room_for_words(frame)) {
        return (ButtonSpec){.label = action_row(kind)->label};
    }
    return (ButtonSpec){.icon = icon};
}

static void draw_time_buttons(Frame *frame, Rect *row) {
    const Status *status = frame->status;
    draw_button(frame, row, ACTION_PLAY,
                (ButtonSpec){.icon = status->playing ? ICON_PAUSE : ICON_PLAY,
                             .look = status->lesson ? LOOK_FILLED : LOOK_ACCENT});
    draw_button(frame, row, ACTION_RESTART, word_or_icon(frame, ACTION_RESTART, ICON_RESTART));
    transport_draw_speed(frame, take_left(row, SPEED_WIDTH), ICON_NONE);
}

static Look look_of_switch(bool on) {
    return on ? LOOK_SELECTED : LOOK_FILLED;
}

// The timeline takes what the tools leave.
static void draw_timeline_and_tools(Frame *frame, Rect row) {
    const Status *status = frame->status;
    const struct {
        ActionKind kind;
        ButtonSpec spec;
    } tools[] = {
        {ACTION_KEEP, {.label = "Keep"}},
        {ACTION_PEN, {.label = "Pen", .look = look_of_switch(status->pen)}},
        {ACTION_STOPWATCH,
         {.icon = ICON_STOPWATCH, .look = look_of_switch(status->stopwatch.shown)}},
        {ACTION_PRESENT, {.label = "Exit", .tip = "Leave presenter mode  (Esc)"}},
    };
    double width = -GAP;
    for (int i = 0; i < COUNT_OF(tools); i++) {
        width += button_width(frame, tools[i].spec.label) + GAP;
    }
    timeline_draw(frame, rect_inset(rect_cut_left(&row, row.w - width), UI_PAD - 2, 0));
    for (int i = 0; i < COUNT_OF(tools); i++) {
        draw_button(frame, &row, tools[i].kind, tools[i].spec);
    }
}

static double steps_width(const Frame *frame) {
    return row_height(frame) + COUNT_WIDTH + MAIN_WIDTH;
}

static void draw_steps(Frame *frame, Rect row) {
    const Status *status = frame->status;
    const bool ended = status->next == NEXT_NOTHING;
    const bool moves_on = status->next == NEXT_PLAY || status->next == NEXT_STEP;
    const Text label = text_format("%s%s", caption_next_label(status), moves_on ? " →" : "");
    frame_button(frame, rect_cut_left(&row, row_height(frame)), ACTION_PREVIOUS_STEP,
                 (ButtonSpec){.label = "←"});
    frame_button(frame, rect_cut_right(&row, MAIN_WIDTH), ACTION_NEXT_STEP,
                 (ButtonSpec){.label = label.s,
                              .look = ended ? LOOK_FILLED : LOOK_ACCENT,
                              .disabled = ended});
    const int count = status->lesson->step_count;
    const char *space = count < 10 ? " " : "";
    const TextStyle style = {count < 100 ? UI_TEXT : UI_SMALL, frame->theme->quiet, ALIGN_CENTRE};
    canvas_text_draw(frame->canvas, rect_centre(row), style,
                     text_format("%d%s/%s%d", status->step + 1, space, space, count).s);
}

static void draw_controls(Frame *frame, Rect row) {
    const bool narrow = panes_screen_is_narrow(frame);
    if (narrow) {
        draw_timeline_and_tools(frame, rect_cut_top(&row, row_height(frame)));
        rect_cut_top(&row, GAP);
    }
    const Rect steps = rect_cut_right(&row, frame->status->lesson ? steps_width(frame) : 0);
    draw_time_buttons(frame, &row);
    if (!narrow) {
        const double apart = has_room_for_words(frame) ? 2 * UI_GAP : UI_GAP;
        rect_cut_right(&row, frame->status->lesson ? apart : 0);
        draw_timeline_and_tools(frame, row);
    }
    if (frame->status->lesson) {
        draw_steps(frame, steps);
    }
}

static bool is_in_use(const Frame *frame, const Fade *fade, Rect rect) {
    const Ui *ui = frame->ui;
    const Input *input = &ui->input;
    const bool hovered = input->inside && !input->by_finger && rect_contains(rect, ui->pointer);
    return input->held || hovered || fade->focused || ui->menu.id || frame->status->pen;
}

// Returns the opacity. A remote's keys are no use of the bar, so they leave the screen bare.
static double follow_use(Frame *frame, Fade *fade, Rect rect) {
    Ui *ui = frame->ui;
    if (fade->presentation != frame->status->presentations) {
        *fade = (Fade){.presentation = frame->status->presentations, .used_at = ui->now};
    }
    // An idle window draws nothing, so a use such as hovering has lasted since the pass before.
    if (fade->in_use) {
        fade->used_at = ui->now;
    }
    const bool moved = ui->input.sample_count != fade->sample_count;
    fade->sample_count = ui->input.sample_count;
    fade->in_use = is_in_use(frame, fade, rect);
    if (moved || fade->in_use || ui->input.key == SDLK_TAB) {
        if (ui->now >= fade->used_at + rest_s + fade_s) {
            fade->deaf_until = ui->now + waking_s;
        }
        fade->used_at = ui->now;
    }
    const double fades_at = fade->used_at + rest_s;
    const double opacity = clamp(1 - (ui->now - fades_at) / fade_s, 0, 1);
    if (opacity > 0 && !fade->in_use) {
        ui->wake = fmin(ui->wake, fmax(fades_at, ui->now));
    }
    return opacity;
}

void presenter_bar_draw(Frame *frame, Rect rect) {
    Ui *ui = frame->ui;
    Fade *fade = ui_memory(ui, ui_id("presenter bar", 0), sizeof *fade, NULL);
    const double opacity = follow_use(frame, fade, rect);
    if (opacity == 0) {
        return;
    }
    // The press that brings the bar back was aimed at no button.
    const bool was_blocked = ui->input_blocked;
    const bool focus_was_seen = ui->focus_seen;
    ui->input_blocked = was_blocked || (ui->input.pressed && ui->now < fade->deaf_until);
    draw_controls(frame, rect);
    ui->input_blocked = was_blocked;
    fade->focused = ui->focus_seen && !focus_was_seen;
    if (opacity < 1) {
        canvas_box(frame->canvas, rect_inset(rect, -1, -1), 0,
                   color_faded(frame->theme->background, 1 - opacity));
    }
}
