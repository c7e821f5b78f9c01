#include "app/window_events.h"

static void apply_change(App *app, NativeWindow *native, const SDL_WindowEvent *event) {
    const uint32_t flags = SDL_GetWindowFlags(native->surface.window);
    native->minimized = flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
    const bool fills_display = native->fullscreen || (flags & SDL_WINDOW_MAXIMIZED);
    if (!fills_display) {
        native_window_allow_for_borders(native);
    }
    if (event->event == SDL_WINDOWEVENT_RESIZED && !fills_display) {
        app->settings.size = (Size){event->data1, event->data2};
        app_autosave_soon(app, false);
    }
    // The release of the button may never come.
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST && !SDL_GetMouseState(NULL, NULL)) {
        app->ui.input.held = BUTTON_NONE;
    }
    if (native->minimized) {
        player_hold(&app->player, true);
    }
}

void window_events_apply(App *app, NativeWindow *native, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        app->quitting = true;
        break;
    case SDL_DROPFILE:
        app_open(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        apply_change(app, native, &event->window);
        break;
    default:
        break;
    }
}
