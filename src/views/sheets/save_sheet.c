#include "views/sheets/save_sheet.h"

#include "base/os/page.h"
#include "ui/field.h"
#include "views/sheets/sheet.h"

#include <string.h>

// True when Enter has been pressed in it.
static bool draw_name(Ui *ui, UiId id, Rect box, Text *name, bool fresh) {
    const bool enter = ui->input.key == SDLK_RETURN;
    const bool opened = ui_focusable(ui, id, box) && ui->edit.id != id && ui_key(ui, SDLK_RETURN);
    const FieldSpec spec = {.shown = name->s, .editable = name->s, .open = opened || fresh};
    const bool ended = ui_field(ui, id, box, spec);
    if (ui->edit.id == id) {
        *name = ui->edit.text;
    }
    if (ended && enter && !ui->input.by_finger) {
        ui_field_stay_open(ui); // for another name, should this one be refused
    }
    return ended && enter;
}

static const char *replace_question(Loss loss) {
    switch (loss) {
    case LOSS_COMMENTS:
        return "A scene of that name is there already, with comments in it. Replace deletes its "
               "comments and its values for good. To keep them, change the name.";
    case LOSS_UNREADABLE:
        return "A file of that name is there already, and Pendula cannot read it. Replace deletes "
               "all its text for good. To keep it, change the name.";
    default:
        return "A scene of that name is there already. Replace deletes its values for good. To "
               "keep them, change the name.";
    }
}

static void draw_note(Frame *frame, Rect rect, bool taken) {
    if (taken) {
        sheet_note(frame, rect, frame->theme->b, replace_question(frame->status->taken_loss));
        return;
    }
    const bool in_lesson = frame->status->lesson != NULL;
    if (!os_has_folders()) {
        sheet_note(frame, rect, frame->theme->quiet,
                   in_lesson ? "This downloads only the present step's scene. For the whole "
                               "lesson, use Share."
                             : "It is downloaded, and the gallery lists it if this browser allows "
                               "storage.");
        return;
    }
    Error note; // a Text is too short for a path
    error_input(&note, "%s goes into %s, and the gallery lists it.",
                in_lesson ? "Only this step's scene" : "It", os_user_folder().s);
    sheet_note(frame, rect, frame->theme->quiet, note.message);
}

void save_sheet_draw(Frame *frame) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("save name", 0);
    Text *name = ui_memory(ui, id, sizeof *name, NULL);
    Rect inside = sheet_begin(frame, "Save the scene", 500, 226);
    const bool fresh = sheet_is_new(frame);
    if (fresh) {
        *name = path_name_from_title(frame->scene->title);
        ui->focus = id;
    }

    const bool escape = ui->input.key == SDLK_ESCAPE;
    const Rect field = rect_cut_top(&inside, fmax(UI_CONTROL + 4, sheet_row(frame)));
    const bool entered = draw_name(ui, id, field, name, fresh);
    const bool taken = name->s[0] && strcmp(name->s, frame->status->taken_name.s) == 0;
    const Rect buttons = rect_cut_bottom(&inside, sheet_row(frame));
    rect_cut_top(&inside, UI_GAP);
    draw_note(frame, inside, taken);
    const bool pressed = sheet_buttons(frame, buttons, ui_id("save", 0), taken ? "Replace" : "Save",
                                       taken ? "Tab, then Enter" : "Enter");
    if (entered || pressed) {
        // Only the button replaces a file: Enter twice in the name does not.
        const bool replace = pressed && taken;
        frame_act_on_text(frame, ACTION_SAVE_AS, name->s, replace ? 1 : 0);
    } else if (escape && ui->input.key != SDLK_ESCAPE) {
        // The field has taken the Esc that was meant for the sheet.
        frame_act(frame, (Action){.kind = ACTION_CLOSE});
    }
}
