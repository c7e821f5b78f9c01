#include "gfx/surface.h"

#include "base/text.h"

#include <SDL.h>

static bool open_context(Surface *surface, Size size) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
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
    *surface = (Surface){0};
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_display()) {
        error_failed(error, "there is no display to open the window on; 'pendula render -o "
                            "picture.png' and 'pendula run' need none");
    } else if (!open_context(surface, size)) {
        error_failed(error,
                     "this display has no OpenGL 3.3 (%s); 'pendula render -o picture.svg' and "
                     "'pendula run' work without it",
                     SDL_GetError());
    } else {
        return true;
    }
    surface_close(surface);
    return false;
}

void surface_fit_display(const Surface *surface) {
    Size size;
    SDL_Rect usable;
    SDL_GetWindowSize(surface->window, &size.width, &size.height);
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(surface->window), &usable) == 0 &&
        (size.width > usable.w || size.height > usable.h)) {
        SDL_SetWindowSize(surface->window, SDL_min(size.width, usable.w),
                          SDL_min(size.height, usable.h));
        SDL_SetWindowPosition(surface->window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
}

bool surface_open_offscreen(Surface *surface, Error *error) {
    *surface = (Surface){0};
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_VIDEO) == 0 && open_context(surface, (Size){16, 16})) {
        return true;
    }
    error_failed(
        error,
        "pictures need OpenGL 3.3 through EGL (%s); install Mesa (libegl1 and libgl1-mesa-dri), "
        "or use .svg or .pdf, or 'pendula run' for a table",
        SDL_GetError());
    surface_close(surface);
    return false;
}

void surface_close(Surface *surface) {
    if (surface->context) {
        SDL_GL_DeleteContext(surface->context);
    }
    if (surface->window) {
        SDL_DestroyWindow(surface->window);
    }
    *surface = (Surface){0};
    SDL_Quit();
}
