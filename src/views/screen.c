#include "views/screen.h"

#include "ui/menu.h"
#include "views/chrome/caption.h"
#include "views/chrome/notice.h"
#include "views/chrome/pen_layer.h"
#include "views/chrome/side_column.h"
#include "views/chrome/stopwatch_bar.h"
#include "views/chrome/title_bar.h"
#include "views/chrome/top_bar.h"
#include "views/chrome/transport.h"
#include "views/compact_screen.h"
#include "views/equations/equations_view.h"
#include "views/instruments/instrument_views.h"
#include "views/part_view.h"
#include "views/presenter_screen.h"
#include "views/recording/recording_view.h"
#include "views/screen_scale.h"
#include "views/sheets/export_progress.h"
#include "views/sheets/export_sheet.h"
#include "views/sheets/gallery.h"
#include "views/sheets/help_sheet.h"
#include "views/sheets/save_sheet.h"
#include "views/sheets/share_sheet.h"
#include "views/sheets/trust_sheet.h"
#include "views/swing_view.h"

static ViewDraw *const views[VIEW_COUNT] = {
    [VIEW_SWING] = swing_view_draw,         [VIEW_DIVERGENCE] = divergence_view_draw,
    [VIEW_POINCARE] = poincare_view_draw,   [VIEW_BIFURCATION] = bifurcation_view_draw,
    [VIEW_FLIPMAP] = flipmap_view_draw,     [VIEW_MODES] = modes_view_draw,
    [VIEW_EQUATIONS] = equations_view_draw, [VIEW_RESONANCE] = resonance_view_draw,
    [VIEW_RECORDING] = recording_view_draw,
};

static void (*const sheets[SHEET_COUNT])(Frame *frame) = {
    [SHEET_HELP] = help_sheet_draw,     [SHEET_GALLERY] = gallery_draw,
    [SHEET_LESSONS] = gallery_draw,     [SHEET_SAVE] = save_sheet_draw,
    [SHEET_EXPORT] = export_sheet_draw, [SHEET_TRUST] = trust_sheet_draw,
    [SHEET_SHARE] = share_sheet_draw,
};

// Draws the view and the chrome. Returns the view's area.
static Rect draw_full_layout(Frame *frame, ViewDraw *view) {
    if (frame->status->only.kind != PART_ALL) {
        return part_view_draw(frame, view);
    }
    const bool controls = frame->status->mode == MODE_CONTROLS;
    Rect area = rect_inset(frame->ui->bounds, UI_GAP, 0);
    const Rect top = rect_cut_top(&area, controls ? 50 : 44);
    const Rect bottom = rect_cut_bottom(&area, controls ? 58 : UI_GAP);
    const Rect panel = rect_cut_right(&area, controls ? 266 : 0);
    rect_cut_right(&area, controls ? UI_GAP : 0);

    if (controls) {
        top_bar_draw(frame, top);
    } else {
        title_bar_draw(frame, top);
    }
    const Rect reach = area;
    if (frame->status->lesson) {
        const bool was_blocked = pen_layer_cover(frame);
        caption_draw(frame, &area);
        pen_layer_uncover(frame, was_blocked);
    }
    stopwatch_bar_draw(frame, &area);
    // The view comes before the panel, which shows the pose that is being dragged.
    pen_layer_draw_under(frame, view, area);
    if (controls) {
        side_column_draw(frame, panel);
        transport_draw(frame, bottom);
    }
    pen_layer_draw(frame, area, reach);
    return area;
}

static Rect draw_layout(Frame *frame, ViewDraw *view) {
    if (frame->status->mode == MODE_PRESENTER) {
        return presenter_screen_draw(frame, view);
    }
    return frame->ui->compact ? compact_screen_draw(frame, view) : draw_full_layout(frame, view);
}

void screen_draw(Frame *frame, Size size, double now, ViewDraw *view) {
    const Status *status = frame->status;
    Ui *ui = frame->ui;
    static const KeptRuns none = {0};
    if (!frame->kept) {
        frame->kept = &none;
    }
    frame->theme = theme_get(status->theme);
    frame->scene = &frame->experiment->scene;
    const ScreenScale scale = screen_scale(frame->canvas, size, status);
    const Rect bounds = canvas_begin(frame->canvas, size, scale.pixels, frame->theme->background);
    ui_begin(ui, frame->canvas, frame->theme, bounds, now);
    ui->compact = scale.compact;
    ui->titles_axes = status->mode != MODE_CONTROLS;
    ui->input_blocked = status->sheet != SHEET_NONE || status->mode == MODE_PICTURE;

    if (status->blank) {
        presenter_screen_draw_blank(frame);
        ui_end(ui);
        return;
    }
    const Rect area = draw_layout(frame, view ? view : views[frame->scene->view]);
    export_progress_draw(frame, area);

    ui->input_blocked = false;
    if (status->sheet != SHEET_NONE) {
        sheets[status->sheet](frame);
    }
    notice_draw(frame, area);
    ui_menu_finish(ui);
    ui_end(ui);
}
