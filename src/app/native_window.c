#include "app/native_window.h"

#include "base/os/host.h"

#include <SDL.h>
#include <string.h>

// The thickness of the title bar and borders, in SDL's coordinates.
typedef struct {
    int top, left, bottom, right;
} Borders;

// Shrinks and moves the window until it lies, with its borders, clear of the desktop's panels.
static void fit_display(SDL_Window *window, Borders borders) {
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &room) != 0) {
        return;
    }
    room.x += borders.left;
    room.y += borders.top;
    room.w -= borders.left + borders.right;
    room.h -= borders.top + borders.bottom;
    SDL_Rect now;
    SDL_GetWindowPosition(window, &now.x, &now.y);
    SDL_GetWindowSize(window, &now.w, &now.h);
    SDL_Rect fitted = {.w = SDL_min(now.w, room.w), .h = SDL_min(now.h, room.h)};
    fitted.x = (int)clamp(now.x, room.x, room.x + room.w - fitted.w);
    fitted.y = (int)clamp(now.y, room.y, room.y + room.h - fitted.h);
    if (!SDL_RectEmpty(&fitted) && !SDL_RectEquals(&fitted, &now)) {
        SDL_SetWindowSize(window, fitted.w, fitted.h);
        SDL_SetWindowPosition(window, fitted.x, fitted.y);
    }
}

bool native_window_open(NativeWindow *native, Size size, bool exact_size, Error *error) {
    static const SDL_SystemCursor shapes[CURSOR_COUNT] = {
        [CURSOR_ARROW] = SDL_SYSTEM_CURSOR_ARROW,     [CURSOR_HAND] = SDL_SYSTEM_CURSOR_HAND,
        [CURSOR_MOVE] = SDL_SYSTEM_CURSOR_SIZEALL,    [CURSOR_TEXT] = SDL_SYSTEM_CURSOR_IBEAM,
        [CURSOR_CROSS] = SDL_SYSTEM_CURSOR_CROSSHAIR,
    };
    *native = (NativeWindow){0};
    if (!surface_open_window(&native->surface, size, error)) {
        return false;
    }
    if (!exact_size) {
        fit_display(native->surface.window, (Borders){0});
        native->awaits_borders = true;
    }
    text_input_prepare();
    SDL_SetWindowMinimumSize(native->surface.window, 320, 240);
    SDL_GL_SetSwapInterval(1);
    for (Cursor cursor = 0; cursor < CURSOR_COUNT; cursor++) {
        native->cursors[cursor] = SDL_CreateSystemCursor(shapes[cursor]);
    }
    return true;
}

void native_window_close(NativeWindow *native) {
    surface_close(&native->surface); // frees the cursors too
    *native = (NativeWindow){0};
}

void native_window_allow_for_borders(NativeWindow *native) {
    if (!native->awaits_borders) {
        return;
    }
    SDL_Window *window = native->surface.window;
    Borders borders = {0};
    SDL_GetWindowBordersSize(window, &borders.top, &borders.left, &borders.bottom, &borders.right);
    if (borders.top + borders.left + borders.bottom + borders.right > 0) {
        native->awaits_borders = false;
        fit_display(window, borders);
    }
}

Size native_window_pixels(const NativeWindow *native) {
    Size size;
    SDL_GL_GetDrawableSize(native->surface.window, &size.width, &size.height);
    return (Size){SDL_max(size.width, 1), SDL_max(size.height, 1)};
}

double native_window_density(const NativeWindow *native) {
    int width = 0;
    SDL_GetWindowSize(native->surface.window, &width, NULL);
    return width > 0 ? (double)native_window_pixels(native).width / width : 1;
}

double native_window_frame_period(const NativeWindow *native) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(native->surface.window), &mode);
    const bool known = mode.refresh_rate >= 24; // a virtual display reports 0
    return 1.0 / (known ? mode.refresh_rate : 60);
}

void native_window_set_title(NativeWindow *native, const char *title) {
    if (strcmp(title, native->title.s) != 0) {
        native->title = text_format("%s", title);
        SDL_SetWindowTitle(native->surface.window, title);
    }
}

void native_window_set_fullscreen(NativeWindow *native, bool fullscreen) {
    if (fullscreen != native->fullscreen) {
        native->fullscreen = fullscreen;
        os_set_fullscreen(native->surface.window, fullscreen);
    }
}

void native_window_set_cursor(const NativeWindow *native, Cursor cursor) {
    if (SDL_GetCursor() != native->cursors[cursor]) {
        SDL_SetCursor(native->cursors[cursor]);
    }
}
