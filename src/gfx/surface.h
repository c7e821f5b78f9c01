// An SDL window with a current OpenGL 3.3 context: on the display, or off screen for pictures.
#pragma once

#include "base/error.h"
#include "gfx/geometry.h"

#include <SDL_video.h>

typedef struct {
    SDL_Window *window;
    SDL_GLContext context;
} Surface;

// The window starts hidden. Fails if there is no display.
bool surface_open_window(Surface *surface, Size size, Error *error);

// Shrinks a window that is larger than its display, as on an old projector.
void surface_fit_display(const Surface *surface);

// Needs no display, and leaves Ctrl-C alone.
bool surface_open_offscreen(Surface *surface, Error *error);

// Safe on a zeroed surface.
void surface_close(Surface *surface);
