// The pointer and keyboard, as one pass over the interface sees them. The pointer is the mouse, or
// the leading finger, which holds the left button for as long as it is down.
#pragma once

#include "base/text.h"
#include "gfx/geometry.h"
#include "ui/touch.h"

#include <SDL_events.h>

typedef enum { BUTTON_NONE, BUTTON_LEFT, BUTTON_RIGHT } Button;

enum { INPUT_POINTER_SAMPLES = 256 };

typedef struct {
    Point at;    // window pixels
    double time; // s
} PointerSample;

typedef struct {
    // State that lasts from pass to pass.
    bool inside; // the pointer is in the window
    bool shift;
    bool key_is_character; // the latest key pressed, by keyboard_names_character
    bool by_finger;        // one has been used, and neither the mouse nor Tab since
    Button held;
    Touch touch;
    PointerSample samples[INPUT_POINTER_SAMPLES]; // a ring of the latest positions
    unsigned sample_count; // ever taken; the newest lies at this index, wrapped

    // What happened just now: at most one of these in a pass.
    Button pressed, released;
    double wheel;    // notches, positive away from the user
    SDL_Keycode key; // by keyboard_key
    bool ctrl, repeated;
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} Input;

// `density` is pixels to a unit of SDL's coordinates. True if the event needs a pass of its own.
bool input_take(Input *input, const SDL_Event *event, double density);

// The same for a finger's event.
bool input_take_finger(Input *input, const SDL_TouchFingerEvent *event, TouchContext context);

// Forgets what happened just now.
void input_settle(Input *input);

// Keeps the key or text of this pass from having any more effect.
void input_use_up_key(Input *input);

// The character just pressed, or its first byte; 0 if there is none. Each press gives it once,
// whether or not text events are on.
char input_character(const Input *input);

// Where the pointer was `ago` seconds before its last event, in window pixels.
Point input_pointer(const Input *input, double ago);
// When that event was, in s on a clock of the events' own.
double input_time(const Input *input);
// The pointer's velocity just before that event, in window pixels a second.
Point input_velocity(const Input *input);
