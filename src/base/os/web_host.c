// The page's script sets `Module.host` once the window is open.
#include "base/os/host.h"

#include <emscripten.h>

// clang-format off
EM_JS(void, script_set_fullscreen, (bool fullscreen), {
    if (Module.host) {
        Module.host.fullscreen.set(Boolean(fullscreen));
    }
})

EM_JS(void, script_keep_display_on, (bool on), {
    if (Module.host) {
        Module.host.wakeLock.set(Boolean(on));
    }
})

EM_JS(void, script_show_field, (uint32_t id, const char *text, int x, int y, int height), {
    Module.host.field.show(id, UTF8ToString(text), {x: x, y: y, height: height});
})

EM_JS(void, script_hide_field, (void), {
    if (Module.host) {
        Module.host.field.hide();
    }
})
// clang-format on

bool os_host_is_browser(void) {
    return true;
}

// SDL would enlarge the canvas alone, and the browser's field could then not be typed in.
void os_set_fullscreen(SDL_Window *window, bool fullscreen) {
    (void)window;
    script_set_fullscreen(fullscreen);
}

void os_keep_display_on(bool on) {
    script_keep_display_on(on);
}

void os_show_field(const OsField *field) {
    script_show_field(field->id, field->text, field->caret.x, field->caret.y, field->caret.h);
}

void os_hide_field(void) {
    script_hide_field();
}
