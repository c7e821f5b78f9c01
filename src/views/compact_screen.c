#include "views/compact_screen.h"

#include "ui/target.h"
#include "views/chrome/compact_caption.h"
#include "views/chrome/compact_top_bar.h"
#include "views/chrome/compact_transport.h"
#include "views/chrome/panel.h"
#include "views/chrome/pen_layer.h"
#include "views/chrome/stopwatch_bar.h"
#include "views/common/panes.h"

enum { MARGIN = 6, DRAWER_WIDTH = 300 }; // layout units

static Rect cut_drawer(const Frame *frame, Rect *area) {
    Rect drawer;
    if (panes_screen_is_narrow(frame)) {
        drawer = rect_cut_bottom(area, 0.5 * area->h);
        rect_cut_bottom(area, MARGIN);
    } else {
        drawer = rect_cut_right(area, DRAWER_WIDTH);
        rect_cut_right(area, UI_GAP);
    }
    return drawer;
}

Rect compact_screen_draw(Frame *frame, ViewDraw *view) {
    Ui *ui = frame->ui;
    const Status *status = frame->status;
    bool *drawer_wanted = ui_memory(ui, ui_id("drawer", 0), sizeof *drawer_wanted, NULL);
    if (panel_is_wanted(frame)) {
        *drawer_wanted = true;
    }
    frame->drawer_open = *drawer_wanted;

    Rect area = rect_inset(ui->bounds, UI_GAP, MARGIN);
    const Rect top = rect_cut_top(&area, TARGET_LEAST);
    const Rect bottom = rect_cut_bottom(&area, compact_transport_height(frame));
    rect_cut_top(&area, MARGIN);
    rect_cut_bottom(&area, panes_screen_is_narrow(frame) ? 0 : MARGIN);

    // A value is typed in the top bar's place, where no on-screen keyboard reaches.
    const bool typing = frame->drawer_open && ui->edit.id && status->sheet == SHEET_NONE;
    if (!typing) {
        compact_top_bar_draw(frame, top);
    }
    const Rect reach = area;
    if (status->lesson && (!frame->drawer_open || panes_all_fit(frame, area))) {
        const bool was_blocked = pen_layer_cover(frame);
        compact_caption_draw(frame, &area);
        pen_layer_uncover(frame, was_blocked);
    }
    const Rect drawer = frame->drawer_open ? cut_drawer(frame, &area) : (Rect){0};
    stopwatch_bar_draw(frame, &area);
    pen_layer_draw_under(frame, view, area);
    if (frame->drawer_open) {
        panel_draw(frame, drawer, typing ? &top : NULL);
    }
    const bool toggled = compact_transport_draw(frame, bottom);
    pen_layer_draw(frame, area, frame->drawer_open ? area : reach);
    if (toggled || (frame->drawer_open && !ui->active && ui_key(ui, SDLK_ESCAPE))) {
        *drawer_wanted = !frame->drawer_open;
        ui_animate(ui);
    }
    return area;
}
