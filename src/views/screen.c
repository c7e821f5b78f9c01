#include "views/screen.h"

#include "ui/menu.h"
#include "views/chrome/chrome.h"
#include "views/instruments/instrument_views.h"
#include "views/plots/mechanics_views.h"
#include "views/plots/plots.h"
#include "views/sheets/sheet.h"
#include "views/stage/stage.h"

// The plots go wherever they leave the pendulum larger.
static void swing_view_draw(Frame *frame, Rect rect) {
    const double strip_height = clamp(rect.h * 0.33, 165, 260);
    const double strip_width = clamp(rect.w * 0.42, 250, 520);
    const double twins = frame->scene->twin == TWIN_SIDE ? 2 : 1;
    const double above = fmin(rect.w / twins, rect.h - strip_height);
    const double beside = fmin((rect.w - strip_width) / twins, rect.h);
    Rect strip = {0};
    if (frame->scene->plots.count > 0 &&
        beside >
            above *
                (frame->status->mode == MODE_CONTROLS && frame->scene->plots.count > 1 ? 1.6 : 1)) {
        strip = rect_cut_right(&rect, strip_width);
    } else if (frame->scene->plots.count > 0 && above > 150) {
        strip = rect_cut_bottom(&rect, strip_height);
    }
    stage_draw(frame, rect);
    if (strip.w > 0) {
        plots_draw(frame, strip);
    }
}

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

// Pixels to a layout unit. With controls, type has a least size and the layout gives way instead.
static double scale_of(Size size, const Status *status) {
    const double fit = fmin(size.width / 1280.0, size.height / 720.0);
    const double least = fmin(0.86, fmin(size.width / 900.0, size.height / 560.0));
    if (status->mode == MODE_PRESENTER || (status->mode == MODE_PICTURE && status->lesson)) {
        return fmin(size.width / 820.0, size.height / 490.0);
    }
    return fmax(fit, least);
}

static void draw_notice(Frame *frame, Rect area) {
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

    // The stage comes before the panel, which shows the pose that is being dragged.
    (controls ? top_bar_draw : title_bar_draw)(frame, top);
    if (status->lesson) {
        caption_draw(frame, &area);
    }
    (view ? view : views[frame->scene->view])(frame, area);
    if (controls) {
        panel_draw(frame, panel);
        transport_draw(frame, bottom);
    }
    export_progress_draw(frame, area);

    ui->input_blocked = false;
    if (status->sheet) {
        sheets[status->sheet](frame);
    }
    draw_notice(frame, area);
    ui_menu_finish(ui);
    ui_end(ui);
}
