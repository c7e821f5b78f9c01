#include "gfx/surface.h"

#include "base/text.h"
#include "gfx/gl.h"

#include <SDL.h>

static bool open_context(Surface *surface, Size size) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, CONTEXT_MAJOR);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, CONTEXT_MINOR);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, CONTEXT_PROFILE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    surface->window = SDL_CreateWindow(
        "Pendula", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!surface->window) {
        return false;
    }
    surface->context = SDL_GL_CreateContext(surface->window);
    return surface->context != NULL;
}

// With no display, SDL quietly picks a driver whose windows nobody sees.
static bool has_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return !text_same(driver, "offscreen") && !text_same(driver, "dummy");
}

bool surface_open_window(Surface *surface, Size size, Error *error) {
    *surface = (Surface){.started_sdl = true};
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_display()) {
        error_failed(error, "there is no display to open the window on; 'pendula render -o "
                            "picture.png' and 'pendula run' need none");
    } else if (!open_context(surface, size)) {
        error_failed(error,
                     "the window needs OpenGL 3.3, which this display does not offer (%s); %s; "
                     "'pendula render -o picture.svg' and 'pendula run' work without OpenGL",
                     SDL_GetError(), os_opengl_advice());
    } else {
        return true;
    }
    surface_close(surface);
    return false;
}

bool surface_open_offscreen(Surface *surface, Error *error) {
    *surface = (Surface){0};
    Error cause;
    if (!os_offscreen_open(&surface->offscreen, &cause)) {
        return error_failed(error,
                            "this picture needs OpenGL 3.3, but %s; .svg and .pdf work without "
                            "OpenGL, as does 'pendula run' for a table",
                            cause.message);
    }
    return true;
}

bool surface_is_any_current(void) {
    return SDL_GL_GetCurrentContext() || os_offscreen_is_current();
}

void surface_close(Surface *surface) {
    os_offscreen_close(&surface->offscreen);
    if (surface->context) {
        SDL_GL_DeleteContext(surface->context);
    }
    if (surface->window) {
        SDL_DestroyWindow(surface->window);
    }
    if (surface->started_sdl) {
        SDL_Quit();
    }
    *surface = (Surface){0};
}
