#include "views/presenter_screen.h"

#include "ui/target.h"
#include "views/chrome/caption.h"
#include "views/chrome/compact_caption.h"
#include "views/chrome/pen_layer.h"
#include "views/chrome/presenter_bar.h"
#include "views/chrome/stopwatch_bar.h"
#include "views/chrome/title_bar.h"

enum { TITLE_HEIGHT = 32, MARGIN = 6 }; // layout units

Rect presenter_screen_draw(Frame *frame, ViewDraw *view) {
    const Ui *ui = frame->ui;
    Rect area = rect_inset(ui->bounds, UI_GAP, 0);
    rect_cut_top(&area, ui->compact ? 2 : 0);
    const Rect top = rect_cut_top(&area, target_size(ui, TITLE_HEIGHT));
    rect_cut_top(&area, ui->compact ? MARGIN : 0); // a target reaches beyond its control
    rect_cut_bottom(&area, MARGIN);
    const Rect bar = rect_cut_bottom(&area, presenter_bar_height(frame));
    rect_cut_bottom(&area, MARGIN);
    const Rect reach = rect_inset(area, -UI_GAP, 0);

    title_bar_draw(frame, top);
    const bool was_blocked = pen_layer_cover(frame);
    if (frame->status->lesson && ui->compact) {
        compact_caption_draw(frame, &area);
    } else if (frame->status->lesson) {
        caption_draw(frame, &area);
    }
    pen_layer_uncover(frame, was_blocked);
    stopwatch_bar_draw(frame, &area);
    pen_layer_draw_under(frame, view, area);
    presenter_bar_draw(frame, bar);
    pen_layer_draw(frame, area, reach);
    return area;
}

void presenter_screen_draw_blank(Frame *frame) {
    const Color black = {0, 0, 0, 255};
    canvas_box(frame->canvas, frame->ui->bounds, 0, black);
    if (frame->ui->input.pressed) {
        frame_act(frame, (Action){.kind = ACTION_BLANK});
    }
}
