#include "views/sheets/export_progress.h"

#include "base/os/process.h"
#include "views/sheets/sheet.h"

static const double refresh_s = 0.1; // progress comes with no event to wake the window

static void draw_progress(Frame *frame, Rect rect, UiId id) {
    const ExportStatus *export = &frame->status->export;
    // Without threads, the work itself is done between frames.
    frame->ui->wake = fmin(frame->ui->wake, frame->ui->now + (os_has_threads() ? refresh_s : 0));
    const Rect button = rect_around(rect_centre(rect_cut_right(&rect, 80)), 80, UI_CONTROL);
    const Text tip =
        text_format("Stop the export (%s, then Enter)", action_row(ACTION_EXPORT)->shortcut);
    if (ui_button(frame->ui, id, button,
                  (ButtonSpec){"Cancel", .tip = tip.s, .look = LOOK_SUNKEN})) {
        frame_act(frame, (Action){ACTION_EXPORT_CANCEL});
    }
    rect_cut_right(&rect, UI_PAD);
    ui_progress(frame->ui, rect_cut_bottom(&rect, 10), export->progress, frame->theme->a);
    canvas_text_fit(frame->canvas, rect_cut_right(&rect, 44),
                    (TextStyle){UI_TEXT - 1, frame->theme->quiet, ALIGN_RIGHT},
                    text_format("%.0f%%", floor(100 * export->progress)).s);
    canvas_text_fit(frame->canvas, rect, (TextStyle){UI_TEXT - 1, frame->theme->text},
                    text_format("Exporting %s", export->file.s).s);
}

void export_waiting_draw(Frame *frame, bool fresh) {
    const UiId id = ui_id("export cancel", 1);
    Rect inside = sheet_begin(frame, "Export", 500, 116);
    if (fresh) {
        ui_set_focus(frame->ui, id);
    }
    draw_progress(frame, rect_cut_top(&inside, 36), id);
    if (!frame->status->export.running) {
        frame_act(frame, (Action){ACTION_CLOSE});
    }
}

void export_progress_draw(Frame *frame, Rect area) {
    if (!frame->status->export.running || frame->status->sheet == SHEET_EXPORT) {
        return;
    }
    Ui *ui = frame->ui;
    const Rect card = rect_around((Point){rect_centre(area).x, area.y + area.h - 42},
                                  fmin(380, area.w - 2 * UI_GAP), 54);
    // The view was drawn first, so a press on the card has to be taken back from it.
    if (!ui->input_blocked && ui->input.pressed && rect_contains(card, ui->pointer)) {
        ui_cancel_drag(ui);
        frame->actions.count = 0;
    }
    canvas_box(frame->canvas, card, UI_ROUND + 2, frame->theme->card);
    canvas_outline(frame->canvas, card, UI_ROUND + 2, (Pen){1, frame->theme->line});
    draw_progress(frame, rect_inset(card, UI_PAD, 9), ui_id("export cancel", 0));
}
