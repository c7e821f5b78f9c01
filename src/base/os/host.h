// What the window needs of its host, a desktop or a browser, where SDL does not serve both.
#pragma once

#include <SDL_video.h>
#include <stdbool.h>
#include <stdint.h>

// A browser keeps keys such as F5 for itself, and closes the window itself.
bool os_host_is_browser(void);

// A browser may refuse, or leave full screen unasked. The page's script then tells the application.
void os_set_fullscreen(SDL_Window *window, bool fullscreen);

// Holds off the screensaver, where the host allows that.
void os_keep_display_on(bool on);

typedef struct {
    uint32_t id; // another one means another field
    const char *text;
    SDL_Rect caret; // SDL's coordinates
} OsField;

// A browser offers its keyboards and its clipboard only to a field of its own, which stands in for
// ours. Call the first after each frame in which a field is being typed in.
void os_show_field(const OsField *field);
void os_hide_field(void);
