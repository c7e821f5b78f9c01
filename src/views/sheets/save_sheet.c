// Asks for a name to save the scene under, and before a file is replaced.
#include "views/sheets/sheet.h"

#include "ui/field.h"

#include <string.h>

void save_sheet_draw(Frame *frame) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("save name", 0);
    Text *name = ui_memory(ui, id, sizeof *name, NULL);
    Rect inside = sheet_begin(frame, "Save the scene", 500, 226);
    const bool fresh = sheet_is_new(frame);
    if (fresh) {
        *name = text_format("%s", frame->scene->title);
        ui->focus = id;
    }

    const Rect box = rect_cut_top(&inside, UI_CONTROL + 4);
    const bool enter = ui->input.key == SDLK_RETURN;
    const bool escape = ui->input.key == SDLK_ESCAPE;
    const bool open =
        (ui_focusable(ui, id, box) && ui->edit.id != id && ui_key(ui, SDLK_RETURN)) || fresh;
    bool save = ui_field(ui, id, box, (FieldSpec){name->s, name->s, ALIGN_LEFT, open}) && enter;
    *name = ui->edit.id == id ? ui->edit.text : *name;
    const bool taken = name->s[0] && strcmp(name->s, frame->status->taken_name.s) == 0;

    Rect buttons = rect_cut_bottom(&inside, UI_CONTROL);
    rect_cut_top(&inside, UI_GAP);
    Error note;
    error_input(&note,
                taken ? "A scene of that name is already in %s. Replace it, or change the name."
                      : "It goes into %s, and the gallery lists it.",
                os_user_folder().s);
    const Rect outer = canvas_clip(frame->canvas, inside);
    canvas_text_paragraph(frame->canvas, inside,
                          (TextStyle){UI_TEXT - 1, taken ? frame->theme->b : frame->theme->quiet},
                          note.message);
    canvas_unclip(frame->canvas, outer);

    // Only the button replaces a file: Enter twice in the name does not.
    const bool pressed =
        ui_button(ui, ui_id("save", 0), rect_cut_right(&buttons, 96),
                  (ButtonSpec){taken ? "Replace" : "Save",
                               .tip = taken ? "Tab, then Enter" : "Enter", .look = LOOK_ACCENT});
    rect_cut_right(&buttons, 6);
    frame_button(frame, rect_cut_right(&buttons, 96), ACTION_CLOSE,
                 (ButtonSpec){"Cancel", .look = LOOK_SUNKEN});
    if (save || pressed) {
        frame_act_on_text(frame, ACTION_SAVE_AS, name->s, pressed && taken);
    } else if (escape && ui->input.key != SDLK_ESCAPE) {
        frame_act(frame, (Action){ACTION_CLOSE});
    }
}
