#include "views/chrome/panel.h"

#include "views/chrome/panel_rows.h"
#include "views/instruments/instrument_controls.h"

static void draw_title(Frame *frame, Rect row, const PanelGroup *group, Color color) {
    canvas_text_fit(frame->canvas, row, (TextStyle){UI_SMALL, color, .weight = WEIGHT_BOLD},
                    group->title);
}

// A title that shows or hides its group. Returns whether the group is shown.
static bool draw_folding_title(Frame *frame, Rect row, const PanelGroup *group) {
    Ui *ui = frame->ui;
    const UiId id = ui_id(group->title, 0);
    bool *open = ui_memory(ui, id, sizeof *open, NULL);
    const Interaction interaction = ui_interact(ui, id, row);
    ui_tip(ui, id, row, "Show or hide these controls  (Enter)");
    const bool entered = ui_focusable(ui, id, rect_inset(row, -4, 2)) && ui_key(ui, SDLK_RETURN);
    if (entered || interaction.clicked) {
        *open = !*open;
    }
    const Color color = interaction.hovered ? frame->theme->text : frame->theme->quiet;
    icon_draw(frame->canvas, *open ? ICON_UP : ICON_DOWN, rect_centre(rect_cut_right(&row, 12)),
              color);
    if (interaction.clicked && *open) {
        // Scrolls what has just opened into view.
        ui->focus = id;
        ui->focus_moved = true;
        ui->focus_seen = true;
        ui->focus_rect = (Rect){row.x, row.y, row.w, row.h + 50 * group->count};
    }
    draw_title(frame, row, group, color);
    return *open;
}

static void draw_group(Frame *frame, Rect *column, const PanelGroup *group) {
    if (group->count == 0) {
        return;
    }
    const Rect row = rect_cut_top(column, 25);
    if (!group->folds) {
        draw_title(frame, row, group, frame->theme->quiet);
    } else if (!draw_folding_title(frame, row, group)) {
        return;
    }
    for (int i = 0; i < group->count; i++) {
        control_draw(frame, column, group->controls[i]);
    }
}

void panel_draw(Frame *frame, Rect rect) {
    const UiId id = ui_id("panel", 0);
    const PanelRows rows = panel_rows(frame->scene);
    const PanelGroup instrument = instrument_controls(frame->scene);
    const Rect view = rect_inset(rect, 0, 4);
    canvas_box(frame->canvas, rect, UI_ROUND + 2, frame->theme->card);
    Rect column = rect_inset(ui_scroll_begin(frame->ui, id, view), 17, 4);
    draw_group(frame, &column, &instrument);
    for (int i = 0; i < rows.count; i++) {
        draw_group(frame, &column, &rows.groups[i]);
    }
    ui_scroll_end(frame->ui, id, view, column);
}
