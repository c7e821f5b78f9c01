// A current OpenGL 3.3 context: in an SDL window, or off screen for pictures.
#pragma once

#include "base/error.h"
#include "base/os/offscreen.h"
#include "gfx/geometry.h"

#include <SDL_video.h>

typedef struct {
    bool started_sdl;
    SDL_Window *window;
    SDL_GLContext context; // the window's
    OsOffscreen offscreen;
} Surface;

// The window starts hidden. Fails if there is no display.
bool surface_open_window(Surface *surface, Size size, Error *error);

// Needs no display, and leaves Ctrl-C alone.
bool surface_open_offscreen(Surface *surface, Error *error);

// Whether an open surface of either kind is there to draw with.
bool surface_is_any_current(void);

// Safe on a zeroed surface.
void surface_close(Surface *surface);
