#include "app/text_input.h"

#include "base/os/host.h"
#include "ui/keyboard.h"

#include <SDL.h>

// SDL reads all waiting input at once, and drops its text unless text events are enabled. So they
// are enabled as it reads a press that may open a field, or whose symbol only its text can tell.
static int SDLCALL expect_text(void *unused, SDL_Event *event) {
    (void)unused;
    const bool key = event->type == SDL_KEYDOWN && !keyboard_names_character(event->key.keysym);
    if (key || event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    }
    return 0;
}

void text_input_prepare(void) {
    SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1"); // it shows an unfinished word itself
    SDL_StopTextInput();
    SDL_AddEventWatch(expect_text, NULL);
}

static SDL_Rect caret_of(const Ui *ui, double density) {
    const double scale = ui->canvas->scale / density;
    const Rect box = ui->edit.caret_box;
    return (SDL_Rect){(int)lround(box.x * scale), (int)lround(box.y * scale),
                      (int)ceil(box.w * scale), (int)ceil(box.h * scale)};
}

static void turn_on(TextInput *text_input, SDL_Rect caret) {
    if (!text_input->on) {
        SDL_StartTextInput();
    }
    if (!text_input->on || !SDL_RectEquals(&caret, &text_input->caret)) {
        SDL_SetTextInputRect(&caret);
    }
    *text_input = (TextInput){.on = true, .caret = caret};
}

void text_input_follow(TextInput *text_input, const Ui *ui, double density) {
    // Stopping discards the text that waits, which may be for a field that is about to open.
    const bool input_waits = SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEBUTTONUP);
    if (ui->edit.id) {
        turn_on(text_input, caret_of(ui, density));
        os_show_field(
            &(OsField){.id = ui->edit.id, .text = ui->edit.text.s, .caret = text_input->caret});
    } else if (!input_waits && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
        os_hide_field();
        text_input->on = false;
    }
}
