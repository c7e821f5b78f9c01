#include "views/chrome/notice.h"

void notice_draw(Frame *frame, Rect area) {
    const Notice *notice = &frame->status->notice;
    if (frame->ui->now >= notice->until) {
        return;
    }
    frame->ui->wake = fmin(frame->ui->wake, notice->until);
    const TextStyle style = {UI_TEXT, frame->theme->text, ALIGN_CENTRE};
    const double width = fmin(canvas_text_width(frame->canvas, style, notice->text) + 1,
                              fmin(620, area.w - 4 * UI_PAD));
    const double height = canvas_text_height(frame->canvas, width, style, notice->text);
    const Rect text = {rect_centre(area).x - width / 2, area.y + 46, width, height};
    canvas_box(frame->canvas, rect_inset(text, -UI_PAD, -UI_GAP), UI_ROUND + 2, frame->theme->card);
    canvas_outline(frame->canvas, rect_inset(text, -UI_PAD, -UI_GAP), UI_ROUND + 2,
                   (Pen){1.5, notice->bad ? frame->theme->bad : frame->theme->good});
    canvas_text_paragraph(frame->canvas, text, style, notice->text);
}
