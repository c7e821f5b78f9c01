// Turns the system's text input on in a field and off elsewhere, where an input method would take
// the shortcuts for spelling.
#pragma once

#include "ui/ui.h"

// A zeroed TextInput is off.
typedef struct {
    bool on;
    SDL_Rect caret; // SDL's coordinates; an input method shows its choices beside it
} TextInput;

// Call it once, when SDL's video has started. SDL_Quit undoes it.
void text_input_prepare(void);

// Call it after each frame. `density` is pixels to a unit of SDL's coordinates.
void text_input_follow(TextInput *text_input, const Ui *ui, double density);
