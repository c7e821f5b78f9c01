// The page's script makes SDL's finger events. SDL's own would report a cancelled touch as a lifted
// one, and bear the time at which the page got round to them, which misjudges flicks and taps.
#include "app/window.h"

#include <SDL.h>
#include <emscripten.h>
#include <emscripten/html5.h>

// Stops SDL from listening.
EMSCRIPTEN_KEEPALIVE void page_take_over_touch(Window *window);
// `name` is that of the browser's event. The place is in shares of the canvas, and the time in ms.
EMSCRIPTEN_KEEPALIVE void page_touch(Window *window, const char *name, double id, double x,
                                     double y, double time);

void page_take_over_touch(Window *window) {
    (void)window;
    const char *canvas = "#canvas";
    emscripten_set_touchstart_callback(canvas, NULL, false, NULL);
    emscripten_set_touchmove_callback(canvas, NULL, false, NULL);
    emscripten_set_touchend_callback(canvas, NULL, false, NULL);
    emscripten_set_touchcancel_callback(canvas, NULL, false, NULL);
}

static SDL_EventType type_of(const char *name) {
    if (text_same(name, "touchstart")) {
        return SDL_FINGERDOWN;
    }
    return text_same(name, "touchmove") ? SDL_FINGERMOTION : SDL_FINGERUP;
}

void page_touch(Window *window, const char *name, double id, double x, double y, double time) {
    (void)window;
    const bool cancelled = text_same(name, "touchcancel");
    SDL_Event event = {.tfinger = {.type = type_of(name),
                                   .timestamp = (Uint32)(Sint64)time,
                                   .fingerId = (SDL_FingerID)id,
                                   .x = (float)x,
                                   .y = (float)y,
                                   .pressure = cancelled ? TOUCH_CANCEL_PRESSURE : 1}};
    SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0); // SDL_PushEvent would replace the time
}
