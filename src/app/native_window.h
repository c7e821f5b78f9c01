// The window as the desktop knows it: its OpenGL surface, title, cursor, size and state.
#pragma once

#include "app/text_input.h"
#include "gfx/surface.h"
#include "ui/ui.h"

#include <SDL_mouse.h>

// A zeroed NativeWindow is closed.
typedef struct {
    Surface surface;
    SDL_Cursor *cursors[CURSOR_COUNT];
    Text title;
    TextInput text_input;
    bool fullscreen, minimized;
    bool awaits_borders; // it has been fitted to the display without them
} NativeWindow;

// It starts hidden. Without `exact_size` it shrinks to fit the display.
bool native_window_open(NativeWindow *native, Size size, bool exact_size, Error *error);
void native_window_close(NativeWindow *native);

// A window manager tells of its title bar and borders only after the window has been shown. The
// first call after that fits the window again.
void native_window_allow_for_borders(NativeWindow *native);

// At least one pixel each way.
Size native_window_pixels(const NativeWindow *native);
// Pixels to a unit of SDL's coordinates.
double native_window_density(const NativeWindow *native);
// The time between two frames of its display, s.
double native_window_frame_period(const NativeWindow *native);

// These do nothing if nothing changes.
void native_window_set_title(NativeWindow *native, const char *title);
void native_window_set_fullscreen(NativeWindow *native, bool fullscreen);
void native_window_set_cursor(const NativeWindow *native, Cursor cursor);
