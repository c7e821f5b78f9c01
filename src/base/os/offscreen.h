// An OpenGL 3.3 context that needs no display. It draws only into framebuffer objects.
//
// SDL's own driver for this is missing from most builds before 2.26.
#pragma once

#include "base/error.h"

// A zeroed one is closed.
typedef struct {
    void *display, *context;
} OsOffscreen;

// Makes the context current. The error says why not, and what the user can do about it.
bool os_offscreen_open(OsOffscreen *offscreen, Error *error);
void os_offscreen_close(OsOffscreen *offscreen);

// Whether such a context is current on this thread.
bool os_offscreen_is_current(void);

// How to get OpenGL 3.3, on or off screen, where the driver offers less.
const char *os_opengl_advice(void);
