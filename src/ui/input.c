#include "ui/input.h"

#include "ui/keyboard.h"

#include <string.h>

static void add_sample(Input *input, int x, int y, uint32_t milliseconds, double density) {
    input->sample_count++;
    input->samples[input->sample_count % INPUT_POINTER_SAMPLES] =
        (PointerSample){.at = {x * density, y * density}, .time = milliseconds / 1000.0};
    input->inside = true;
}

static Button button_of(const SDL_MouseButtonEvent *event) {
    switch (event->button) {
    case SDL_BUTTON_LEFT:
        return BUTTON_LEFT;
    case SDL_BUTTON_RIGHT:
        return BUTTON_RIGHT;
    default:
        return BUTTON_NONE;
    }
}

// One button at a time: a second one is ignored until the first is let go.
static bool take_button(Input *input, const SDL_MouseButtonEvent *event, double density) {
    const Button button = button_of(event);
    const bool down = event->type == SDL_MOUSEBUTTONDOWN;
    const bool first_press = down && input->held == BUTTON_NONE;
    if (button == BUTTON_NONE || (!first_press && button != input->held)) {
        return false;
    }
    add_sample(input, event->x, event->y, event->timestamp, density);
    if (down) {
        input->pressed = button;
        input->held = button;
    } else {
        input->released = button;
        input->held = BUTTON_NONE;
    }
    return true;
}

static void take_key(Input *input, const SDL_KeyboardEvent *event) {
    input->shift = event->keysym.mod & KMOD_SHIFT;
    if (event->type == SDL_KEYDOWN) {
        input->key = keyboard_key(event->keysym);
        input->key_is_character = keyboard_names_character(event->keysym);
        input->ctrl = event->keysym.mod & (KMOD_CTRL | KMOD_GUI);
        input->repeated = event->repeat;
    }
}

bool input_take(Input *input, const SDL_Event *event, double density) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        add_sample(input, event->motion.x, event->motion.y, event->motion.timestamp, density);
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
        if (event->window.event == SDL_WINDOWEVENT_LEAVE) {
            input->inside = false;
        }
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

char input_character(const Input *input) {
    // The text that follows such a key must not count a second time.
    if (input->key_is_character) {
        return (char)input->key;
    }
    return input->text[0];
}

// `age` is 0 for the newest.
static PointerSample sample_at(const Input *input, unsigned age) {
    return input->samples[(input->sample_count - age) % INPUT_POINTER_SAMPLES];
}

Point input_pointer(const Input *input, double ago) {
    const double then = sample_at(input, 0).time - ago;
    const unsigned kept = SDL_min(input->sample_count, INPUT_POINTER_SAMPLES);
    unsigned age = 0;
    while (age + 1 < kept && sample_at(input, age).time > then) {
        age++;
    }
    return sample_at(input, age).at;
}
