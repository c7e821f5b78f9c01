#include "ui/keyboard.h"

#include "base/util.h"

static const struct {
    SDL_Scancode place;
    SDL_Keycode key;
} punctuation[] = {
    {SDL_SCANCODE_COMMA, SDLK_COMMA},
    {SDL_SCANCODE_PERIOD, SDLK_PERIOD},
    {SDL_SCANCODE_LEFTBRACKET, SDLK_LEFTBRACKET},
    {SDL_SCANCODE_RIGHTBRACKET, SDLK_RIGHTBRACKET},
};

// What a US keyboard has there, if a shortcut may use it; else SDLK_UNKNOWN.
static SDL_Keycode us_key_at(SDL_Scancode place) {
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
        return SDLK_a + (SDL_Keycode)(place - SDL_SCANCODE_A);
    }
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) {
        return SDLK_1 + (SDL_Keycode)(place - SDL_SCANCODE_1);
    }
    for (int i = 0; i < COUNT_OF(punctuation); i++) {
        if (punctuation[i].place == place) {
            return punctuation[i].key;
        }
    }
    return SDLK_UNKNOWN;
}

static bool may_be_shortcut(SDL_Keycode key) {
    for (int i = 0; i < COUNT_OF(punctuation); i++) {
        if (punctuation[i].key == key) {
            return true;
        }
    }
    return (key >= SDLK_a && key <= SDLK_z) || (key >= SDLK_0 && key <= SDLK_9);
}

static bool is_ascii(SDL_Keycode key) {
    return key <= SDLK_DELETE;
}

// The keyboards of other scripts are printed with the US characters as well.
static bool layout_is_latin(void) {
    return is_ascii(SDL_GetKeyFromScancode(SDL_SCANCODE_D));
}

static bool layout_has(SDL_Keycode key) {
    return SDL_GetScancodeFromKey(key) != SDL_SCANCODE_UNKNOWN;
}

// SDL reports AltGr as either of the last two.
static SDL_Keymod modifiers_of(SDL_Keysym press) {
    return (SDL_Keymod)(press.mod & (KMOD_SHIFT | KMOD_CTRL | KMOD_GUI | KMOD_ALT | KMOD_MODE));
}

static bool is_question_mark(SDL_Keysym press) {
    const SDL_Keymod modifiers = modifiers_of(press);
    return press.sym == SDLK_SLASH && press.scancode == SDL_SCANCODE_SLASH &&
           (modifiers == KMOD_LSHIFT || modifiers == KMOD_RSHIFT);
}

SDL_Keycode keyboard_key(SDL_Keysym press) {
    if (press.sym == SDLK_KP_ENTER) {
        return SDLK_RETURN;
    }
    if (is_question_mark(press)) {
        return SDLK_QUESTION;
    }
    const SDL_Keycode us_key = us_key_at(press.scancode);
    if (us_key == SDLK_UNKNOWN) {
        return press.sym;
    }
    if (!is_ascii(press.sym) || !layout_is_latin()) {
        return us_key;
    }
    return may_be_shortcut(press.sym) || layout_has(us_key) ? press.sym : us_key;
}

bool keyboard_names_character(SDL_Keysym press) {
    const SDL_Keycode key = keyboard_key(press);
    const bool printable = key >= SDLK_SPACE && key < SDLK_DELETE;
    return is_question_mark(press) || (printable && modifiers_of(press) == KMOD_NONE);
}
