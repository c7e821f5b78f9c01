#include "views/sheets/add_step_form.h"

#include "base/os/page.h"
#include "ui/field.h"
#include "views/sheets/sheet.h"

#include <string.h>

enum { FIELD_LESSON, FIELD_CAPTION, FIELD_QUESTION, FIELD_COUNT };
enum { LABEL_WIDTH = 76 }; // layout units

typedef struct {
    Text texts[FIELD_COUNT];
    Text offered; // the open lesson's name, when the form was last begun
} Form;

static UiId field_id(int field) {
    return ui_id("step field", field);
}

// The lesson's name lasts from one step to the next, unless another lesson has been opened.
static void begin(Form *form, const Status *status) {
    const bool lesson_changed = strcmp(form->offered.s, status->lesson_name.s) != 0;
    if (lesson_changed || !form->texts[FIELD_LESSON].s[0]) {
        form->texts[FIELD_LESSON] =
            status->lesson_name.s[0] ? status->lesson_name : text_format("My lesson");
    }
    form->offered = status->lesson_name;
    form->texts[FIELD_CAPTION] = (Text){""};
    form->texts[FIELD_QUESTION] = (Text){""};
}

// True when Enter has been pressed in it.
static bool draw_field(Frame *frame, Rect row, int field, Text *text, bool open) {
    static const char *const labels[FIELD_COUNT] = {"Lesson", "Caption", "Question"};
    Ui *ui = frame->ui;
    const UiId id = field_id(field);
    canvas_text_fit(frame->canvas, rect_cut_left(&row, LABEL_WIDTH),
                    (TextStyle){UI_TEXT, frame->theme->quiet}, labels[field]);
    const bool enter = ui->input.key == SDLK_RETURN;
    const bool arrives = ui->focus_moved;
    const bool opened =
        ui_focusable(ui, id, row) && ui->edit.id != id && (arrives || ui_key(ui, SDLK_RETURN));
    const FieldSpec spec = {.shown = text->s, .editable = text->s, .open = opened || open};
    const bool ended = ui_field(ui, id, row, spec);
    if (ui->edit.id == id) {
        *text = ui->edit.text;
    }
    return ended && enter;
}

static const char *note_for(const Status *status, const Form *form) {
    if (strcmp(form->texts[FIELD_LESSON].s, status->lesson_name.s) == 0 && status->lesson) {
        return "The scene becomes the last step of this lesson, or of your copy if it is built in. "
               "Another name starts a new lesson.";
    }
    return os_has_folders() ? "The scene becomes the last step of your lesson of that name, which "
                              "is made if need be. The gallery lists it under Yours."
                            : "The scene becomes the last step of your lesson of that name, which "
                              "is made if need be, and downloaded.";
}

void add_step_form_draw(Frame *frame, Rect inside, bool fresh) {
    Ui *ui = frame->ui;
    Form *form = ui_memory(ui, ui_id("step form", 0), sizeof *form, NULL);
    if (fresh) {
        begin(form, frame->status);
        ui->focus = field_id(FIELD_CAPTION);
    }
    const Rect buttons = rect_cut_bottom(&inside, sheet_row(frame));
    bool entered = false;
    for (int field = 0; field < FIELD_COUNT; field++) {
        const Rect row = rect_cut_top(&inside, sheet_row(frame));
        rect_cut_top(&inside, 6);
        // Enter goes on to the next field, and from the last it adds the step.
        const bool open = entered || (fresh && field == FIELD_CAPTION);
        if (entered) {
            ui->focus = field_id(field);
        }
        entered = draw_field(frame, row, field, &form->texts[field], open);
    }
    sheet_note(frame, inside, frame->theme->quiet, note_for(frame->status, form));
    if (sheet_buttons(frame, buttons, ui_id("add step", 0), "Add", "Enter, in the question") ||
        entered || sheet_entered(frame)) {
        Action action = {.kind = ACTION_ADD_STEP,
                         .caption = form->texts[FIELD_CAPTION],
                         .question = form->texts[FIELD_QUESTION]};
        text_append(action.text.s, sizeof action.text.s, "%s", form->texts[FIELD_LESSON].s);
        frame_act(frame, action);
    }
}
