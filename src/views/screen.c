#include "views/screen.h"

#include "ui/menu.h"
#include "views/chrome/caption.h"
#include "views/chrome/notice.h"
#include "views/chrome/panel.h"
#include "views/chrome/title_bar.h"
#include "views/chrome/top_bar.h"
#include "views/chrome/transport.h"
#include "views/instruments/instrument_views.h"
#include "views/sheets/export_progress.h"
#include "views/sheets/export_sheet.h"
#include "views/sheets/gallery.h"
#include "views/sheets/help_sheet.h"
#include "views/sheets/save_sheet.h"
#include "views/sheets/trust_sheet.h"
#include "views/swing_view.h"

static ViewDraw *const views[VIEW_COUNT] = {
    [VIEW_SWING] = swing_view_draw,       [VIEW_DIVERGENCE] = divergence_view_draw,
    [VIEW_POINCARE] = poincare_view_draw, [VIEW_BIFURCATION] = bifurcation_view_draw,
    [VIEW_FLIPMAP] = flipmap_view_draw,   [VIEW_MODES] = modes_view_draw,
};

static void (*const sheets[SHEET_COUNT])(Frame *frame) = {
    [SHEET_HELP] = help_sheet_draw,     [SHEET_GALLERY] = gallery_draw,
    [SHEET_LESSONS] = gallery_draw,     [SHEET_SAVE] = save_sheet_draw,
    [SHEET_EXPORT] = export_sheet_draw, [SHEET_TRUST] = trust_sheet_draw,
};

// Pixels to a layout unit. A class gets large type. Otherwise type has a least size, and in a small
// window the layout gives way instead.
static double scale_of(Size size, const Status *status) {
    if (status->mode == MODE_PRESENTER || (status->mode == MODE_PICTURE && status->lesson)) {
        return fmin(size.width / 820.0, size.height / 490.0);
    }
    const double fit = fmin(size.width / 1280.0, size.height / 720.0);
    const double least = fmin(0.86, fmin(size.width / 900.0, size.height / 560.0));
    return fmax(fit, least);
}

void screen_draw(Frame *frame, Size size, double now, ViewDraw *view) {
    const Status *status = frame->status;
    const bool controls = status->mode == MODE_CONTROLS;
    Ui *ui = frame->ui;
    frame->theme = theme_get(status->theme);
    frame->scene = &frame->experiment->scene;
    const Rect bounds =
        canvas_begin(frame->canvas, size, scale_of(size, status), frame->theme->background);
    ui_begin(ui, frame->canvas, frame->theme, bounds, now);
    ui->input_blocked = status->sheet != SHEET_NONE || status->mode == MODE_PICTURE;

    Rect area = rect_inset(bounds, UI_GAP, 0);
    const Rect top = rect_cut_top(&area, controls ? 50 : 44);
    const Rect bottom = rect_cut_bottom(&area, controls ? 58 : UI_GAP);
    const Rect panel = rect_cut_right(&area, controls ? 266 : 0);
    rect_cut_right(&area, controls ? UI_GAP : 0);

    if (controls) {
        top_bar_draw(frame, top);
    } else {
        title_bar_draw(frame, top);
    }
    if (status->lesson) {
        caption_draw(frame, &area);
    }
    // The view comes before the panel, which shows the pose that is being dragged.
    ViewDraw *draw_view = view ? view : views[frame->scene->view];
    draw_view(frame, area);
    if (controls) {
        panel_draw(frame, panel);
        transport_draw(frame, bottom);
    }
    export_progress_draw(frame, area);

    ui->input_blocked = false;
    if (status->sheet != SHEET_NONE) {
        sheets[status->sheet](frame);
    }
    notice_draw(frame, area);
    ui_menu_finish(ui);
    ui_end(ui);
}
