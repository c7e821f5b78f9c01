// offscreen.h on Windows, which gives OpenGL only to a window. This one is never shown.
#include "base/os/offscreen.h"

#include <SDL.h>

bool os_offscreen_open(OsOffscreen *offscreen, Error *error) {
    *offscreen = (OsOffscreen){0};
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_failed(error, "this session has no desktop (%s)", SDL_GetError());
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window *window =
        SDL_CreateWindow("Pendula", 0, 0, 16, 16, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    SDL_GLContext context = window ? SDL_GL_CreateContext(window) : NULL;
    if (!context) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO); // and the window with it
        return error_failed(error, "the graphics driver does not offer it; %s", os_opengl_advice());
    }
    *offscreen = (OsOffscreen){.display = window, .context = context};
    return true;
}

void os_offscreen_close(OsOffscreen *offscreen) {
    if (offscreen->display) {
        SDL_GL_DeleteContext(offscreen->context);
        SDL_DestroyWindow(offscreen->display);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    *offscreen = (OsOffscreen){0};
}

bool os_offscreen_is_current(void) {
    return SDL_GL_GetCurrentContext() != NULL;
}

const char *os_opengl_advice(void) {
    return "update the graphics driver, or open pendula.html in a browser";
}
