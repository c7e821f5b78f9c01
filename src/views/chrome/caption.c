#include "views/chrome/caption.h"

#include "views/chrome/step_text.h"

enum { STEPS_WIDTH = 168, NEXT_WIDTH = 84, COUNT_WIDTH = 56, MARGIN = 8 }; // layout units

static const double wanted_share = 0.24; // of the height, which the words try to keep to
static const double largest_share = 0.5; // beyond which they scroll

static void draw_count(Frame *frame, Rect rect) {
    const Status *status = frame->status;
    canvas_text_draw(frame->canvas, rect_centre(rect),
                     (TextStyle){UI_TEXT, frame->theme->quiet, ALIGN_CENTRE},
                     text_format("%d / %d", status->step + 1, status->lesson->step_count).s);
}

static double steps_height(const Frame *frame) {
    return step_text_has_notes(frame) ? 2 * UI_CONTROL + 4 : UI_CONTROL;
}

// They keep to the card's foot, so that the button stays under the pointer from step to step.
static void draw_steps(Frame *frame, Rect rect) {
    const Status *status = frame->status;
    Rect row = rect_cut_bottom(&rect, UI_CONTROL);
    frame_button(frame, rect_cut_left(&row, UI_CONTROL), ACTION_PREVIOUS_STEP,
                 (ButtonSpec){.icon = ICON_LEFT,
                              .look = LOOK_BARE,
                              .disabled = !caption_can_go_back(status)});
    const ButtonSpec next = {.label = caption_next_label(status),
                             .look = LOOK_SUNKEN,
                             .disabled = status->next == NEXT_NOTHING};
    frame_button(frame, rect_cut_right(&row, NEXT_WIDTH), ACTION_NEXT_STEP, next);
    draw_count(frame, row);
    if (step_text_has_notes(frame)) {
        rect_cut_bottom(&rect, 4);
        Rect above = rect_cut_bottom(&rect, UI_CONTROL);
        step_text_notes_button(frame, rect_cut_right(&above, NEXT_WIDTH));
    }
}

void caption_draw(Frame *frame, Rect *area) {
    static const double side_widths[] = {
        [MODE_PICTURE] = COUNT_WIDTH, [MODE_CONTROLS] = STEPS_WIDTH + MARGIN, [MODE_PRESENTER] = 0};
    const ScreenMode mode = frame->status->mode;
    const double width = area->w - side_widths[mode] - 2 * UI_PAD;
    const StepText text =
        step_text_fit(frame, width, wanted_share * area->h, largest_share * area->h);
    // A picture cannot scroll.
    const double height =
        mode == MODE_PICTURE ? text.height : fmin(text.height, largest_share * area->h);
    Rect card = rect_cut_bottom(area, fmax(height, steps_height(frame)) + 2 * MARGIN);
    rect_cut_bottom(area, MARGIN);
    canvas_box(frame->canvas, card, UI_ROUND + 2, frame->theme->card);
    if (frame->theme->patterned) {
        canvas_outline(frame->canvas, card, UI_ROUND + 2, (Pen){1, frame->theme->line});
    }
    Rect side = rect_cut_right(&card, side_widths[mode]);
    step_text_draw(frame, rect_around(rect_centre(card), card.w, height), UI_PAD, text);
    if (mode == MODE_CONTROLS) {
        rect_cut_right(&side, MARGIN);
        draw_steps(frame, rect_inset(side, 0, MARGIN));
    } else if (mode == MODE_PICTURE) {
        draw_count(frame, side);
    }
}

bool caption_can_go_back(const Status *status) {
    return status->step > 0 || status->answer_shown || status->summary_shown;
}

const char *caption_next_label(const Status *status) {
    static const char *const labels[] = {
        [NEXT_NOTHING] = "Next",  [NEXT_PLAY] = "Play", [NEXT_FINISH] = "Finish",
        [NEXT_ANSWER] = "Answer", [NEXT_STEP] = "Next", [NEXT_SUMMARY] = "Summary"};
    return labels[status->next];
}
