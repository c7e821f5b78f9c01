// Drives widgets with SDL events and no display, and reads what they drew.
#pragma once

#include "ui/ui.h"

// Draws the widgets under test, and notes what they return in `state`.
typedef void DrawWidgets(Ui *ui, void *state);

typedef struct {
    Ui ui;
    Canvas canvas;
    double now; // s
    DrawWidgets *draw;
    void *state;
} Driver;

// The canvas is 400 by 300, with one pixel to a layout unit. Runs a first pass.
Driver *driver_create(DrawWidgets *draw, void *state);
void driver_destroy(Driver *driver);

// A pass with no input, this much later.
void driver_wait(Driver *driver, double seconds);

// Each of these runs a pass for every event, and one more if a widget asks for it.
void driver_send(Driver *driver, SDL_Event event);
void driver_move(Driver *driver, Point to);
void driver_button(Driver *driver, Uint32 type, Uint8 button, Point at);
void driver_press(Driver *driver, Point at);
void driver_release(Driver *driver, Point at);
void driver_click(Driver *driver, Point at);
void driver_wheel(Driver *driver, Point at, float notches);
void driver_finger(Driver *driver, Uint32 type, int finger, Point at);
void driver_cancel_finger(Driver *driver, int finger, Point at);
void driver_key(Driver *driver, SDL_Keycode key);
void driver_key_with(Driver *driver, SDL_Keycode key, Uint16 modifiers);
void driver_type(Driver *driver, const char *text);

// The labels of the last pass, in the order drawn, each followed by '|'.
Text driver_text(const Driver *driver);
