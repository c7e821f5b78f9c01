#include "base/os/host.h"

bool os_host_is_browser(void) {
    return false;
}

void os_set_fullscreen(SDL_Window *window, bool fullscreen) {
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void os_keep_display_on(bool on) {
    if (on) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

// SDL's text events carry all typing here.
void os_show_field(const OsField *field) {
    (void)field;
}

void os_hide_field(void) {
}
