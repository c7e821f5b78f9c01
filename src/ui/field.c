#include "ui/field.h"

#include <SDL_clipboard.h>
#include <string.h>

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

static void insert(UiEdit *edit, const char *text) {
    const size_t length = text_valid_length(text, strcspn(text, "\r\n"));
    erase(edit, edit->caret, edit->caret);
    if (strlen(edit->text.s) + length < sizeof edit->text.s - 16) {
        edit->text = text_format("%.*s%.*s%s", (int)edit->caret, edit->text.s, (int)length, text,
                                 edit->text.s + edit->caret);
        edit->caret += length;
    }
}

static void move_caret(UiEdit *edit, size_t caret) {
    edit->caret = caret;
    edit->selected = false;
}

static void take_typing(Ui *ui) {
    UiEdit *edit = &ui->edit;
    const char *text = edit->text.s;
    const size_t before = text_boundary(text, edit->caret ? edit->caret - 1 : 0);
    size_t after = edit->caret + (text[edit->caret] != '\0');
    while (text_boundary(text, after) != after) {
        after++;
    }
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

static void draw_typing(Ui *ui, Rect rect, Align align) {
    const UiEdit *edit = &ui->edit;
    const TextStyle style = {UI_TEXT, ui->theme->text};
    const Rect inside = rect_inset(rect, 8, 4);
    const double width = canvas_text_width(ui->canvas, style, edit->text.s);
    const double caret =
        canvas_text_width(ui->canvas, style, text_format("%.*s", (int)edit->caret, edit->text.s).s);
    const double x = inside.x + (width <= inside.w ? (inside.w - width) * (int)align / 2
                                                   : fmin(0, inside.w - caret));
    canvas_outline(ui->canvas, rect, UI_ROUND, (Pen){1.5, ui->theme->a});
    const Rect outer = canvas_clip(ui->canvas, rect_inset(rect, 4, 0));
    canvas_box(ui->canvas,
               edit->selected ? (Rect){x, inside.y, width, inside.h}
                              : (Rect){x + caret, inside.y, 1.5, inside.h},
               0, color_faded(ui->theme->a, edit->selected ? 0.35 : 1));
    canvas_text_draw(ui->canvas, (Point){x, rect_centre(rect).y}, style, edit->text.s);
    canvas_unclip(ui->canvas, outer);
}

bool ui_field(Ui *ui, UiId id, Rect rect, FieldSpec spec) {
    UiEdit *edit = &ui->edit;
    const Interaction interaction = ui_interact(ui, id, rect);
    ui->cursor = interaction.hovered ? CURSOR_TEXT : ui->cursor;
    canvas_box(ui->canvas, rect, UI_ROUND,
               color_mix(ui->theme->background, ui->theme->text, interaction.hovered ? 0.07 : 0));
    if ((interaction.clicked || spec.open) && edit->id != id) {
        *edit = (UiEdit){id, .selected = true, .text = text_format("%s", spec.editable)};
        edit->caret = strlen(edit->text.s);
    }
    if (edit->id != id || ui->input_blocked) {
        canvas_text_fit(ui->canvas, rect_inset(rect, 8, 0),
                        (TextStyle){UI_TEXT, ui->theme->text, spec.align}, spec.shown);
        return false;
    }
    take_typing(ui);
    draw_typing(ui, rect, spec.align);
    const bool entered = ui_key(ui, SDLK_RETURN);
    const bool left = ui->input.key == SDLK_TAB || (ui->input.pressed && !interaction.pressed);
    edit->seen = !(entered || left || ui_key(ui, SDLK_ESCAPE));
    return entered || (left && edit->changed);
}
