#include "ui/input.h"

#include "ui/keyboard.h"

#include <string.h>

static const double velocity_span_s = 0.1;

static void add_sample(Input *input, Point at, uint32_t milliseconds) {
    input->sample_count++;
    input->samples[input->sample_count % INPUT_POINTER_SAMPLES] =
        (PointerSample){.at = at, .time = milliseconds / 1000.0};
    input->inside = true;
}

static void add_mouse_sample(Input *input, int x, int y, uint32_t milliseconds, double density) {
    add_sample(input, (Point){x * density, y * density}, milliseconds);
    input->by_finger = false;
}

// With no release, so that nothing is clicked or thrown.
static void drop_pointer(Input *input) {
    input->held = BUTTON_NONE;
    input->inside = false;
}

// Returns whether one of them was the pointer.
static bool cancel_fingers(Input *input) {
    const bool led = input->touch.leader != 0;
    if (led) {
        drop_pointer(input);
    }
    touch_cancel(&input->touch);
    return led;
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
    if (event->which == SDL_TOUCH_MOUSEID || (input->touch.leader && !down)) {
        return false;
    }
    // A system may fail to tell that a finger has lifted, and that must not lock the mouse out.
    if (down) {
        cancel_fingers(input);
    }
    const bool first_press = down && input->held == BUTTON_NONE;
    if (button == BUTTON_NONE || (!first_press && button != input->held)) {
        return false;
    }
    add_mouse_sample(input, event->x, event->y, event->timestamp, density);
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
        if (input->key == SDLK_TAB) {
            input->by_finger = false;
        }
    }
}

// SDL also reports a finger as a mouse with an id of its own.
static void take_motion(Input *input, const SDL_MouseMotionEvent *event, double density) {
    if (event->which != SDL_TOUCH_MOUSEID && !input->touch.leader) {
        add_mouse_sample(input, event->x, event->y, event->timestamp, density);
    }
}

static bool take_window_change(Input *input, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_LEAVE && !input->touch.leader) {
        input->inside = false;
    }
    return event->event == SDL_WINDOWEVENT_FOCUS_LOST && cancel_fingers(input);
}

bool input_take(Input *input, const SDL_Event *event, double density) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        take_motion(input, &event->motion, density);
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
        return take_window_change(input, &event->window);
    default:
        return false;
    }
}

// A finger comes from nowhere, so the pointer's earlier places must not count as its motion.
static void press_finger(Input *input) {
    const PointerSample first = input->samples[input->sample_count % INPUT_POINTER_SAMPLES];
    for (int i = 0; i < INPUT_POINTER_SAMPLES; i++) {
        input->samples[i] = first;
    }
    input->pressed = BUTTON_LEFT;
    input->held = BUTTON_LEFT;
    input->by_finger = true;
}

bool input_take_finger(Input *input, const SDL_TouchFingerEvent *event, TouchContext context) {
    const bool mouse_drags = input->held && !input->touch.leader;
    if (mouse_drags || event->touchId == SDL_MOUSE_TOUCHID) {
        return false;
    }
    const TouchChange change = touch_take(&input->touch, event, context);
    if (change == TOUCH_UNCHANGED || change == TOUCH_OTHER) {
        return change == TOUCH_OTHER;
    }
    add_sample(input, touch_leader(&input->touch)->at, event->timestamp);
    if (change == TOUCH_PRESSED) {
        press_finger(input);
    } else if (change == TOUCH_RELEASED) {
        input->released = BUTTON_LEFT;
        input->held = BUTTON_NONE;
    } else if (change == TOUCH_CANCELLED) {
        drop_pointer(input);
    }
    return change != TOUCH_MOVED;
}

void input_settle(Input *input) {
    // A finger that has lifted points at nothing.
    if (input->touch.leader && !input->held) {
        input->inside = false;
    }
    touch_settle(&input->touch);
    input->pressed = input->released = BUTTON_NONE;
    input->wheel = 0;
    input->ctrl = input->repeated = false;
    input_use_up_key(input);
}

void input_use_up_key(Input *input) {
    input->key = SDLK_UNKNOWN;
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

static PointerSample sample_before(const Input *input, double ago) {
    const double then = sample_at(input, 0).time - ago;
    const unsigned kept = SDL_min(input->sample_count, INPUT_POINTER_SAMPLES);
    unsigned age = 0;
    while (age + 1 < kept && sample_at(input, age).time > then) {
        age++;
    }
    return sample_at(input, age);
}

Point input_pointer(const Input *input, double ago) {
    return sample_before(input, ago).at;
}

double input_time(const Input *input) {
    return sample_at(input, 0).time;
}

Point input_velocity(const Input *input) {
    const PointerSample from = sample_before(input, velocity_span_s);
    const PointerSample to = sample_at(input, 0);
    const double seconds = to.time - from.time;
    if (seconds <= 0) {
        return (Point){0};
    }
    return (Point){(to.at.x - from.at.x) / seconds, (to.at.y - from.at.y) / seconds};
}
