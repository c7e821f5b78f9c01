// Endings that the user did not ask for, made to leave time to save.
#pragma once

typedef struct OsEndingWatch OsEndingWatch;

typedef void OsRescue(void *context);

// For a program with an open window. While it is watched:
// - the loss of its terminal comes as SDL_QUIT;
// - if a library ends the program, as Xlib does once its server has gone, `rescue` is called first,
//   from within that library. It must not touch the display or OpenGL.
OsEndingWatch *os_watch_ending(OsRescue *rescue, void *context);

// Safe on NULL.
void os_unwatch_ending(OsEndingWatch *watch);
