#include "ui/input.h"

#include <string.h>

static void add_fix(Input *input, int x, int y, uint32_t milliseconds, double density) {
    input->track[++input->fixes % INPUT_TRACK] =
        (PointerFix){{x * density, y * density}, milliseconds / 1000.0};
    input->inside = true;
}

// One button at a time: a second one is ignored until the first is let go.
static bool take_button(Input *input, const SDL_MouseButtonEvent *event, double density) {
    const Button button = event->button == SDL_BUTTON_LEFT    ? BUTTON_LEFT
                          : event->button == SDL_BUTTON_RIGHT ? BUTTON_RIGHT
                                                              : BUTTON_NONE;
    const bool down = event->type == SDL_MOUSEBUTTONDOWN;
    if (button == BUTTON_NONE || (input->held != button && !(down && input->held == BUTTON_NONE))) {
        return false;
    }
    add_fix(input, event->x, event->y, event->timestamp, density);
    *(down ? &input->pressed : &input->released) = button;
    input->held = down ? button : BUTTON_NONE;
    return true;
}

static void take_key(Input *input, const SDL_KeyboardEvent *event) {
    const SDL_Keysym key = event->keysym;
    input->shift = key.mod & KMOD_SHIFT;
    if (event->type == SDL_KEYDOWN) {
        const bool foreign =
            key.sym > 127 && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
        input->key = foreign ? SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A)
                     : key.sym == SDLK_KP_ENTER ? SDLK_RETURN
                                                : key.sym;
        input->ctrl = key.mod & (KMOD_CTRL | KMOD_GUI);
        input->repeated = event->repeat;
    }
}

bool input_take(Input *input, const SDL_Event *event, double density) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        add_fix(input, event->motion.x, event->motion.y, event->motion.timestamp, density);
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return take_button(input, &event->button, density);
    case SDL_MOUSEWHEEL:
        input->wheel = event->wheel.preciseY;
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(input, &event->key);
        return event->type == SDL_KEYDOWN;
    case SDL_TEXTINPUT:
        memcpy(input->text, event->text.text, sizeof input->text);
        return true;
    case SDL_WINDOWEVENT:
        input->inside = input->inside && event->window.event != SDL_WINDOWEVENT_LEAVE;
        return false;
    default:
        return false;
    }
}

void input_settle(Input *input) {
    input->pressed = input->released = BUTTON_NONE;
    input->wheel = 0;
    input->key = SDLK_UNKNOWN;
    input->ctrl = input->repeated = false;
    input->text[0] = '\0';
}

Point input_pointer(const Input *input, double ago) {
    const double then = input->track[input->fixes % INPUT_TRACK].time - ago;
    unsigned fix = input->fixes;
    while (fix > 1 && input->fixes - fix < INPUT_TRACK - 1 &&
           input->track[fix % INPUT_TRACK].time > then) {
        fix--;
    }
    return input->track[fix % INPUT_TRACK].at;
}
