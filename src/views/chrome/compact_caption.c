#include "views/chrome/compact_caption.h"

#include "ui/shrunk_text.h"
#include "ui/target.h"
#include "views/common/panes.h"

enum { STEPS_WIDTH = 140, PAD = 12, MARGIN = 6, LOW_BELOW = 330 }; // layout units

typedef struct {
    TextStyle caption, question;
    double height; // of the two together
} Setting;

void compact_caption_draw_steps(Frame *frame, Rect row) {
    const Status *status = frame->status;
    const Look look = panes_screen_is_narrow(frame) ? LOOK_FILLED : LOOK_SUNKEN;
    frame_button(frame, rect_cut_left(&row, TARGET_LEAST), ACTION_PREVIOUS_STEP,
                 (ButtonSpec){.icon = ICON_LEFT, .look = look, .disabled = status->step == 0});
    frame_button(frame, rect_cut_right(&row, TARGET_LEAST), ACTION_NEXT_STEP,
                 (ButtonSpec){.icon = ICON_RIGHT, .look = look});
    const char *space = row.w < 48 ? "" : " ";
    const Text count =
        text_format("%d%s/%s%d", status->step + 1, space, space, status->lesson->step_count);
    shrunk_text_fit(frame->canvas, row, (TextStyle){UI_TEXT, frame->theme->quiet, ALIGN_CENTRE},
                    count.s);
}

// The largest type in which the text fits `room`, down to a size that is still easy to read.
static Setting setting_for(Frame *frame, const Step *step, Rect room) {
    Setting setting = {.caption = {UI_LARGE, frame->theme->text, .weight = WEIGHT_BOLD},
                       .question = {.color = frame->theme->quiet},
                       .height = INFINITY};
    while (setting.height > room.h && setting.caption.size > UI_TEXT) {
        setting.caption.size--;
        setting.question.size = setting.caption.size - 1;
        setting.height =
            canvas_text_height(frame->canvas, room.w, setting.caption, step->caption) +
            canvas_text_height(frame->canvas, room.w, setting.question, step->question);
    }
    return setting;
}

static void draw_text(Frame *frame, Rect view, const Step *step, const Setting *setting) {
    const UiId id = ui_id("caption", 0);
    Rect text = rect_inset(ui_scroll_begin(frame->ui, id, view), PAD, 0);
    rect_cut_top(&text,
                 canvas_text_paragraph(frame->canvas, text, setting->caption, step->caption));
    rect_cut_top(&text,
                 canvas_text_paragraph(frame->canvas, text, setting->question, step->question));
    ui_scroll_end(frame->ui, id, view, text);
}

static void draw_beside(Frame *frame, Rect *area, const Step *step) {
    Rect card = rect_cut_right(area, clamp(0.3 * area->w, 220, 280));
    rect_cut_right(area, UI_GAP);
    canvas_box(frame->canvas, card, UI_ROUND + 2, frame->theme->card);
    card = rect_inset(card, 0, MARGIN);
    compact_caption_draw_steps(frame, rect_inset(rect_cut_bottom(&card, TARGET_LEAST), MARGIN, 0));
    const Rect view = rect_inset(card, 0, 2);
    const Setting setting = setting_for(frame, step, rect_inset(view, PAD, 0));
    draw_text(frame, view, step, &setting);
}

static void draw_below(Frame *frame, Rect *area, const Step *step) {
    const double steps_width = panes_screen_is_narrow(frame) ? 0 : STEPS_WIDTH + PAD;
    const Rect room = {.w = area->w - steps_width - 2 * PAD, .h = 0.13 * area->h};
    const Setting setting = setting_for(frame, step, room);
    const double height = fmin(ceil(setting.height), 0.34 * area->h);
    Rect card = rect_cut_bottom(area, fmax(height, TARGET_LEAST) + 2 * MARGIN + 4);
    rect_cut_bottom(area, MARGIN);
    canvas_box(frame->canvas, card, UI_ROUND + 2, frame->theme->card);
    if (steps_width > 0) {
        const Point centre = rect_centre(rect_cut_right(&card, steps_width));
        compact_caption_draw_steps(
            frame, rect_around(point_moved(centre, -PAD / 2.0, 0), STEPS_WIDTH, TARGET_LEAST));
    }
    draw_text(frame, rect_around(rect_centre(card), card.w, height), step, &setting);
}

void compact_caption_draw(Frame *frame, Rect *area) {
    const Step *step = &frame->status->lesson->steps[frame->status->step];
    if (!panes_screen_is_narrow(frame) && area->h < LOW_BELOW) {
        draw_beside(frame, area, step);
    } else {
        draw_below(frame, area, step);
    }
}
