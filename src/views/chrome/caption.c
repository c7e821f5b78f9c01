#include "views/chrome/caption.h"

enum { STEPS_WIDTH = 116 };

static void draw_steps(Frame *frame, Rect rect) {
    const Status *status = frame->status;
    Rect row = rect_around(rect_centre(rect), rect.w, UI_CONTROL);
    if (status->mode != MODE_PICTURE) {
        frame_button(
            frame, rect_cut_left(&row, UI_CONTROL), ACTION_PREVIOUS_STEP,
            (ButtonSpec){.icon = ICON_LEFT, .look = LOOK_BARE, .disabled = status->step == 0});
        frame_button(frame, rect_cut_right(&row, UI_CONTROL), ACTION_NEXT_STEP,
                     (ButtonSpec){.icon = ICON_RIGHT, .look = LOOK_BARE});
    }
    canvas_text_draw(frame->canvas, rect_centre(row),
                     (TextStyle){UI_TEXT, frame->theme->quiet, ALIGN_CENTRE},
                     text_format("%d / %d", status->step + 1, status->lesson->step_count).s);
}

void caption_draw(Frame *frame, Rect *area) {
    const Step *step = &frame->status->lesson->steps[frame->status->step];
    const double width = area->w - STEPS_WIDTH - 3 * UI_PAD;
    TextStyle caption = {UI_LARGE + 1, frame->theme->text, .weight = WEIGHT_BOLD};
    TextStyle question = {.color = frame->theme->quiet};
    double height = INFINITY;
    // Long text gets smaller type, so that the pendulum keeps most of the room.
    while (height > area->h * 0.22 && caption.size > UI_SMALL + 1) {
        caption.size--;
        question.size = fmax(UI_SMALL, caption.size - 2);
        height = canvas_text_height(frame->canvas, width, caption, step->caption) +
                 canvas_text_height(frame->canvas, width, question, step->question);
    }
    Rect card = rect_cut_bottom(area, fmax(height, UI_CONTROL) + 2 * UI_GAP);
    rect_cut_bottom(area, UI_GAP);
    canvas_box(frame->canvas, card, UI_ROUND + 2, frame->theme->card);
    rect_cut_right(&card, 6);
    draw_steps(frame, rect_cut_right(&card, STEPS_WIDTH));
    Rect text = {card.x + UI_PAD + 4, rect_centre(card).y - height / 2, width, height};
    text.y += canvas_text_paragraph(frame->canvas, text, caption, step->caption);
    canvas_text_paragraph(frame->canvas, text, question, step->question);
}

const char *caption_next_label(const Status *status) {
    static const char *const labels[] = {
        [NEXT_NOTHING] = "Next",  [NEXT_PLAY] = "Play", [NEXT_FINISH] = "Finish",
        [NEXT_ANSWER] = "Answer", [NEXT_STEP] = "Next", [NEXT_SUMMARY] = "Summary"};
    return labels[status->next];
}
