#include "views/sheets/save_sheet.h"

#include "base/os/page.h"
#include "ui/field.h"
#include "views/sheets/add_step_form.h"
#include "views/sheets/offered_name.h"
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
    case LOSS_STEPS:
        return "A scene of that name is there already, with a lesson's summary in it. Replace "
               "deletes "
               "that and its values for good. To keep them, change the name.";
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

static void draw_scene_form(Frame *frame, Rect inside, bool fresh) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("save name", 0);
    Text *name = ui_memory(ui, id, sizeof *name, NULL);
    if (fresh) {
        *name = offered_name(frame->scene);
        ui->focus = id;
    }

    const Rect field = rect_cut_top(&inside, fmax(UI_CONTROL + 4, sheet_row(frame)));
    const bool entered = draw_name(ui, id, field, name, fresh);
    const bool taken = name->s[0] && strcmp(name->s, frame->status->taken_name.s) == 0;
    const Rect buttons = rect_cut_bottom(&inside, sheet_row(frame));
    rect_cut_top(&inside, UI_GAP);
    draw_note(frame, inside, taken);
    const bool pressed = sheet_buttons(frame, buttons, ui_id("save", 0), taken ? "Replace" : "Save",
                                       taken ? "Tab, then Enter" : "Enter");
    if (entered || pressed || sheet_entered(frame)) {
        // Only the button replaces a file: Enter twice in the name does not.
        const bool replace = pressed && taken;
        frame_act_on_text(frame, ACTION_SAVE_AS, name->s, replace ? 1 : 0);
    }
}

typedef struct {
    bool adds_step;
    bool turned; // to that form, which has yet to be drawn
} Forms;

void save_sheet_draw(Frame *frame) {
    Ui *ui = frame->ui;
    Forms *forms = ui_memory(ui, ui_id("save forms", 0), sizeof *forms, NULL);
    if (sheet_is_new(frame)) {
        *forms = (Forms){.turned = true};
    }
    const bool escape = ui->input.key == SDLK_ESCAPE;
    const Rect inside = forms->adds_step ? sheet_begin(frame, "Add the scene to a lesson", 560, 268)
                                         : sheet_begin(frame, "Save the scene", 500, 226);
    (forms->adds_step ? add_step_form_draw : draw_scene_form)(frame, inside, forms->turned);
    forms->turned = false;
    if (!forms->adds_step) {
        const ButtonSpec spec = {.label = "Add as a step",
                                 .tip = "Add this scene to a lesson of your own",
                                 .look = LOOK_SUNKEN};
        const Rect rect = {inside.x, inside.y + inside.h - sheet_row(frame),
                           ui_button_width(ui, spec.label), sheet_row(frame)};
        if (ui_button(ui, ui_id("add as a step", 0), rect, spec)) {
            *forms = (Forms){.adds_step = true, .turned = true};
            ui_animate(ui);
        }
    }
    if (escape && ui->input.key != SDLK_ESCAPE) {
        // A field has taken the Esc that was meant for the sheet.
        frame_act(frame, (Action){.kind = ACTION_CLOSE});
    }
}
