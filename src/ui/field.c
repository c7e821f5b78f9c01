#include "ui/field.h"

#include "ui/shrunk_text.h"

#include <SDL_clipboard.h>
#include <string.h>

enum { SPARE_BYTES = 16 }; // left free in the text, for a caller to add a file's extension

// Erases the selection instead, if there is one.
static void erase(UiEdit *edit, size_t from, size_t to) {
    if (edit->selected) {
        from = 0;
        to = strlen(edit->text.s);
    }
    memmove(edit->text.s + from, edit->text.s + to, strlen(edit->text.s + to) + 1);
    edit->caret = from;
    edit->selected = false;
    edit->changed = true;
}

// Takes the first line only, and nothing if it does not fit.
static void insert(UiEdit *edit, const char *text) {
    const size_t length = text_valid_length(text, strcspn(text, "\r\n"));
    erase(edit, edit->caret, edit->caret);
    if (strlen(edit->text.s) + length < sizeof edit->text.s - SPARE_BYTES) {
        edit->text = text_format("%.*s%.*s%s", (int)edit->caret, edit->text.s, (int)length, text,
                                 edit->text.s + edit->caret);
        edit->caret += length;
    }
}

void ui_field_take(UiEdit *edit, const char *text, size_t caret, bool selected) {
    if (strcmp(text, edit->text.s) != 0) {
        const size_t length = strlen(text);
        if (length >= sizeof edit->text.s - SPARE_BYTES ||
            text_valid_length(text, length) < length) {
            return;
        }
        edit->text = text_format("%s", text);
        edit->changed = true;
    }
    edit->caret = caret;
    edit->selected = selected;
}

static void move_caret(UiEdit *edit, size_t caret) {
    edit->caret = caret;
    edit->selected = false;
}

static size_t previous_character(const char *text, size_t offset) {
    return offset > 0 ? text_boundary(text, offset - 1) : 0;
}

static void take_typing(Ui *ui) {
    UiEdit *edit = &ui->edit;
    const char *text = edit->text.s;
    const size_t before = previous_character(text, edit->caret);
    const size_t after = edit->caret + text_start_length(text + edit->caret, 1);
    if (ui->input.text[0]) {
        insert(edit, ui->input.text);
    } else if (ui_key(ui, SDLK_BACKSPACE)) {
        erase(edit, before, edit->caret);
    } else if (ui_key(ui, SDLK_DELETE)) {
        erase(edit, edit->caret, after);
    } else if (ui_key(ui, SDLK_LEFT)) {
        move_caret(edit, edit->selected ? 0 : before);
    } else if (ui_key(ui, SDLK_RIGHT)) {
        move_caret(edit, after);
    } else if (ui_key(ui, SDLK_HOME)) {
        move_caret(edit, 0);
    } else if (ui_key(ui, SDLK_END)) {
        move_caret(edit, strlen(text));
    } else if (ui->input.ctrl && ui_key(ui, SDLK_a)) {
        edit->selected = true;
    } else if (ui->input.ctrl && edit->selected && ui_key(ui, SDLK_c)) {
        SDL_SetClipboardText(text);
    } else if (ui->input.ctrl && edit->selected && ui_key(ui, SDLK_x)) {
        SDL_SetClipboardText(text);
        erase(edit, 0, strlen(text));
    } else if (ui->input.ctrl && ui_key(ui, SDLK_v)) {
        char *pasted = SDL_GetClipboardText();
        insert(edit, pasted);
        SDL_free(pasted);
    }
    // Plain keys are typing now, not shortcuts.
    ui->input.text[0] = '\0';
    if (!ui->input.ctrl && ui->input.key >= SDLK_SPACE && ui->input.key < SDLK_DELETE) {
        ui->input.key = SDLK_UNKNOWN;
    }
}

// Where the text starts in a space of width `room`. One that is too long slides to show the caret.
static double text_indent(double room, double width, double caret, Align align) {
    static const double shares[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};
    return width <= room ? (room - width) * shares[align] : fmin(0, room - caret);
}

static void draw_typing(Ui *ui, Rect rect, Align align) {
    UiEdit *edit = &ui->edit;
    const TextStyle style = {UI_TEXT, ui->theme->text};
    const Rect inside = rect_inset(rect, 8, 4);
    const double width = canvas_text_width(ui->canvas, style, edit->text.s);
    const double caret = canvas_text_caret(ui->canvas, style, edit->text.s, edit->caret);
    const double x = inside.x + text_indent(inside.w, width, caret, align);
    edit->caret_box = (Rect){x + caret, inside.y, 1.5, inside.h};
    canvas_outline(ui->canvas, rect, UI_ROUND, (Pen){1.5, ui->theme->a});
    const Rect outer = canvas_clip(ui->canvas, rect_inset(rect, 4, 0));
    if (edit->selected) {
        canvas_box(ui->canvas, (Rect){x, inside.y, width, inside.h}, 0,
                   color_faded(ui->theme->a, 0.35));
    } else {
        canvas_box(ui->canvas, edit->caret_box, 0, ui->theme->a);
    }
    canvas_text_draw(ui->canvas, (Point){x, rect_centre(rect).y}, style, edit->text.s);
    canvas_unclip(ui->canvas, outer);
}

// One that the field has no use for, such as Ctrl+S, which must find the typed value in place.
static bool is_shortcut(const Input *input) {
    const bool letter = input->key >= SDLK_a && input->key <= SDLK_z;
    const bool copies = input->key == SDLK_c || input->key == SDLK_x;
    return (input->ctrl && letter && !copies) || (input->key >= SDLK_F1 && input->key <= SDLK_F12);
}

bool ui_field(Ui *ui, UiId id, Rect rect, FieldSpec spec) {
    UiEdit *edit = &ui->edit;
    const Interaction interaction = ui_interact(ui, id, rect);
    if (interaction.hovered) {
        ui->cursor = CURSOR_TEXT;
    }
    canvas_box(ui->canvas, rect, UI_ROUND,
               color_mix(ui->theme->background, ui->theme->text, interaction.hovered ? 0.07 : 0));
    if ((interaction.clicked || spec.open) && edit->id != id) {
        *edit = (UiEdit){.id = id, .selected = true, .text = text_format("%s", spec.editable)};
        edit->caret = strlen(edit->text.s);
    }
    if (edit->id != id || ui->input_blocked) {
        shrunk_text_fit(ui->canvas, rect_inset(rect, 8, 0),
                        (TextStyle){UI_TEXT, ui->theme->text, spec.align}, spec.shown);
        return false;
    }
    take_typing(ui);
    draw_typing(ui, rect, spec.align);
    const bool entered = ui_key(ui, SDLK_RETURN);
    const bool moved_on = ui->input.key == SDLK_TAB || ui_key(ui, SDLK_AC_BACK) ||
                          is_shortcut(&ui->input) || (ui->input.pressed && !interaction.pressed);
    const bool ended = entered || moved_on || ui_key(ui, SDLK_ESCAPE);
    edit->seen = !ended; // ui_end closes a field that is not seen
    return entered || (moved_on && edit->changed);
}

void ui_field_stay_open(Ui *ui) {
    ui->edit.seen = true;
    ui->edit.selected = true;
    ui->edit.caret = strlen(ui->edit.text.s);
}
