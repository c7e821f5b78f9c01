#include "views/chrome/compact_caption.h"

#include "ui/shrunk_text.h"
#include "ui/target.h"
#include "views/chrome/caption.h"
#include "views/chrome/step_text.h"
#include "views/common/panes.h"

enum { STEPS_WIDTH = 140, PAD = 12, MARGIN = 6, LOW_BELOW = 330 }; // layout units

void compact_caption_draw_steps(Frame *frame, Rect row) {
    const Status *status = frame->status;
    const Look look = panes_screen_is_narrow(frame) ? LOOK_FILLED : LOOK_SUNKEN;
    frame_button(
        frame, rect_cut_left(&row, TARGET_LEAST), ACTION_PREVIOUS_STEP,
        (ButtonSpec){.icon = ICON_LEFT, .look = look, .disabled = !caption_can_go_back(status)});
    frame_button(frame, rect_cut_right(&row, TARGET_LEAST), ACTION_NEXT_STEP,
                 (ButtonSpec){.icon = ICON_RIGHT, .look = look});
    const char *space = row.w < 48 ? "" : " ";
    const Text count =
        text_format("%d%s/%s%d", status->step + 1, space, space, status->lesson->step_count);
    shrunk_text_fit(frame->canvas, row, (TextStyle){UI_TEXT, frame->theme->quiet, ALIGN_CENTRE},
                    count.s);
}

// While presenting, they are in the presenter's bar.
static bool has_steps(const Frame *frame) {
    return frame->status->mode == MODE_CONTROLS && !panes_screen_is_narrow(frame);
}

static void draw_beside(Frame *frame, Rect *area) {
    Rect card = rect_cut_right(area, clamp(0.34 * area->w, 220, 300));
    rect_cut_right(area, UI_GAP);
    canvas_box(frame->canvas, card, UI_ROUND + 2, frame->theme->card);
    card = rect_inset(card, 0, MARGIN);
    if (has_steps(frame)) {
        compact_caption_draw_steps(frame,
                                   rect_inset(rect_cut_bottom(&card, TARGET_LEAST), MARGIN, 0));
    }
    const Rect view = rect_inset(card, 0, 4);
    step_text_draw(frame, view, PAD, step_text_fit(frame, view.w - 2 * PAD, view.h, view.h));
}

static void draw_below(Frame *frame, Rect *area) {
    const double steps_width = has_steps(frame) ? STEPS_WIDTH + PAD : 0;
    const double most = 0.42 * area->h;
    const StepText text =
        step_text_fit(frame, area->w - steps_width - 2 * PAD, 0.13 * area->h, 0.3 * area->h);
    const double height = fmin(ceil(text.height), most);
    Rect card = rect_cut_bottom(area, fmax(height, TARGET_LEAST) + 2 * MARGIN + 4);
    rect_cut_bottom(area, MARGIN);
    canvas_box(frame->canvas, card, UI_ROUND + 2, frame->theme->card);
    if (steps_width > 0) {
        const Point centre = rect_centre(rect_cut_right(&card, steps_width));
        compact_caption_draw_steps(
            frame, rect_around(point_moved(centre, -PAD / 2.0, 0), STEPS_WIDTH, TARGET_LEAST));
    }
    step_text_draw(frame, rect_around(rect_centre(card), card.w, height), PAD, text);
}

void compact_caption_draw(Frame *frame, Rect *area) {
    if (!panes_screen_is_narrow(frame) && area->h < LOW_BELOW) {
        draw_beside(frame, area);
    } else {
        draw_below(frame, area);
    }
}
