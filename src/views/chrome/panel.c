// The panel of controls, which scrolls.
#include "views/chrome/chrome.h"

#include "views/instruments/instrument_views.h"
#include "views/systems/panel_rows.h"

// Returns whether the group is open.
static bool draw_heading(Frame *frame, Rect *column, const PanelGroup *group) {
    Ui *ui = frame->ui;
    const UiId id = ui_id(group->title, 0);
    Rect row = rect_cut_top(column, 25);
    Color color = frame->theme->quiet;
    bool open = true;
    if (group->folds) {
        bool *unfolded = ui_memory(ui, id, sizeof *unfolded, NULL);
        const Interaction interaction = ui_interact(ui, id, row);
        ui_tip(ui, id, row, "Show or hide these controls  (Enter)");
        *unfolded ^= (ui_focusable(ui, id, rect_inset(row, -4, 2)) && ui_key(ui, SDLK_RETURN)) ||
                     interaction.clicked;
        open = *unfolded;
        color = interaction.hovered ? frame->theme->text : color;
        icon_draw(frame->canvas, open ? ICON_UP : ICON_DOWN, rect_centre(rect_cut_right(&row, 12)),
                  color);
        if (interaction.clicked && open) {
            // Brings the top of what has just opened into view.
            ui->focus = id;
            ui->focus_moved = ui->focus_seen = true;
            ui->focus_rect = (Rect){row.x, row.y, row.w, row.h + 50 * group->count};
        }
    }
    canvas_text_fit(frame->canvas, row, (TextStyle){UI_SMALL, color, .weight = WEIGHT_BOLD},
                    group->title);
    return open;
}

static void draw_group(Frame *frame, Rect *column, const PanelGroup *group) {
    if (group->count > 0 && draw_heading(frame, column, group)) {
        for (int i = 0; i < group->count; i++) {
            control_draw(frame, column, group->controls[i]);
        }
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
