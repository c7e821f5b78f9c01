#include "views/chrome/panel.h"

#include "ui/target.h"
#include "views/chrome/panel_rows.h"
#include "views/chrome/system_chooser.h"
#include "views/chrome/transport.h"
#include "views/instruments/instrument_controls.h"

enum { TITLE_ROW = 25, FOLDING_ROW = 22, CHOOSER_ROW = 24, CHOOSER_GAP = 3 }; // layout units

// A group that an edit brings into use, or out of it, stays as it is under the pointer.
static PanelFold *fold_of(Frame *frame, UiId id, const PanelGroup *group) {
    PanelFold *fold = ui_memory(frame->ui, id, sizeof *fold, NULL);
    if (fold->opened != frame->status->opened + 1 && fold->in_use != group->in_use) {
        fold->open = group->in_use;
        fold->in_use = group->in_use;
    }
    fold->opened = frame->status->opened + 1;
    return fold;
}

static void draw_title(Frame *frame, Rect row, const PanelGroup *group, Color color) {
    canvas_text_fit(frame->canvas, row, (TextStyle){UI_SMALL, color, .weight = WEIGHT_BOLD},
                    group->title);
}

// A title that shows or hides its group. Returns whether the group is shown.
static bool draw_folding_title(Frame *frame, Rect row, const PanelGroup *group) {
    Ui *ui = frame->ui;
    const UiId id = ui_id(group->title, 0);
    bool *open = &fold_of(frame, id, group)->open;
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
        ui->focus_rect = row;
        for (int i = 0; i < group->count; i++) {
            ui->focus_rect.h += control_height(ui, group->controls[i]);
        }
    }
    draw_title(frame, row, group, color);
    return *open;
}

// Returns whether the group is shown.
static bool draw_heading(Frame *frame, Rect *column, const PanelGroup *group) {
    if (group->folds) {
        return draw_folding_title(frame, rect_cut_top(column, target_size(frame->ui, FOLDING_ROW)),
                                  group);
    }
    if (!group->chooses_system) {
        draw_title(frame, rect_cut_top(column, TITLE_ROW), group, frame->theme->quiet);
        return true;
    }
    Rect row = rect_cut_top(column, target_size(frame->ui, CHOOSER_ROW));
    rect_cut_top(column, CHOOSER_GAP);
    system_chooser_draw(frame, &row);
    draw_title(frame, row, group, frame->theme->quiet);
    return true;
}

static void draw_typed_control(Frame *frame, Rect row, Control control) {
    Ui *ui = frame->ui;
    const Rect panel_clip = frame->canvas->clip;
    canvas_unclip(frame->canvas,
                  (Rect){0, 0, frame->canvas->size.width, frame->canvas->size.height});
    canvas_box(frame->canvas, rect_inset(row, -UI_GAP, -UI_GAP), 0, frame->theme->card);
    // Like any press outside the field, this one enters the value. Some keyboards have no Enter.
    ui_button(ui, ui_id("done typing", 0), rect_cut_right(&row, ui_button_width(ui, "Done")),
              (ButtonSpec){.label = "Done", .look = LOOK_ACCENT});
    control_draw_field(frame, rect_inset(row, 6, 0), control);
    canvas_unclip(frame->canvas, panel_clip);
}

static void draw_group(Frame *frame, Rect *column, const PanelGroup *group,
                       const Rect *typing_row) {
    if (group->count == 0) {
        return;
    }
    if (!draw_heading(frame, column, group)) {
        return;
    }
    for (int i = 0; i < group->count; i++) {
        const Control control = group->controls[i];
        if (typing_row && frame->ui->edit.id == control_id(control.key)) {
            draw_typed_control(frame, *typing_row, control);
            control_skip(frame, column, control);
        } else {
            control_draw(frame, column, control);
        }
    }
}

bool panel_is_wanted(const Frame *frame) {
    if (!frame->ui->focus_moved) {
        return false;
    }
    const PanelRows rows = panel_rows(frame->scene);
    for (int group = 0; group < rows.count; group++) {
        for (int i = 0; i < rows.groups[group].count; i++) {
            if (frame->ui->focus == control_id(rows.groups[group].controls[i].key)) {
                return true;
            }
        }
    }
    return false;
}

void panel_draw(Frame *frame, Rect rect, const Rect *typing_row) {
    const UiId id = ui_id("panel", 0);
    const PanelRows rows = panel_rows(frame->scene);
    const PanelGroup instrument = instrument_controls(frame->scene);
    const Rect view = rect_inset(rect, 0, 4);
    canvas_box(frame->canvas, rect, UI_ROUND + 2, frame->theme->card);
    Rect column = rect_inset(ui_scroll_begin(frame->ui, id, view), 17, 4);
    draw_group(frame, &column, &instrument, typing_row);
    for (int i = 0; i < rows.count; i++) {
        draw_group(frame, &column, &rows.groups[i], typing_row);
    }
    if (frame->ui->compact) {
        Rect row = rect_cut_top(&column, UI_CONTROL);
        transport_draw_numerics(frame, &row, false);
    }
    ui_scroll_end(frame->ui, id, view, column);
}
