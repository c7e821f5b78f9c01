// What the page's script calls with the input that it takes in SDL's place.
#include "app/presenting.h"
#include "app/window.h"
#include "ui/field.h"

#include <SDL.h>
#include <emscripten.h>

// Keys go by SDL's names for them. `command` is Ctrl or Cmd.
EMSCRIPTEN_KEEPALIVE bool page_is_shortcut(Window *window, const char *key, bool command,
                                           bool shift);
EMSCRIPTEN_KEEPALIVE void page_press_key(Window *window, const char *key, bool command, bool shift,
                                         bool repeated);
EMSCRIPTEN_KEEPALIVE void page_hold_shift(Window *window, bool shift);
// Whether a lesson is open, or presenter mode has been used.
EMSCRIPTEN_KEEPALIVE bool page_expects_remote(Window *window);
// Whether Tab would go round from the last control to the first, or Shift+Tab the other way.
EMSCRIPTEN_KEEPALIVE bool page_tab_leaves(Window *window, bool backward);
EMSCRIPTEN_KEEPALIVE void page_drop_focus(Window *window);
// `before_caret` is the start of `text`.
EMSCRIPTEN_KEEPALIVE void page_edit_field(Window *window, const char *text,
                                          const char *before_caret, bool selected);
// SDL ignores a mouse beyond the canvas. These take CSS pixels.
EMSCRIPTEN_KEEPALIVE void page_move_mouse(Window *window, int x, int y);
EMSCRIPTEN_KEEPALIVE void page_release_mouse(Window *window, int x, int y, bool right);
// Tells how things stand. Returns what the application believed or wanted until now.
EMSCRIPTEN_KEEPALIVE bool page_note_fullscreen(Window *window, bool fullscreen);
// The browser has ended full screen unasked, as it does for Esc.
EMSCRIPTEN_KEEPALIVE void page_note_fullscreen_escape(Window *window);

// The script passes the window to every function, and SDL's queue has no use for it.
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

// With no scancode, the key stands for itself: the script has allowed for the layout.
static SDL_Event key_event(SDL_EventType type, const char *key, bool command, bool shift) {
    const int modifiers = (command ? KMOD_LCTRL : 0) | (shift ? KMOD_LSHIFT : 0);
    return (SDL_Event){
        .key = {.type = type,
                .keysym = {.sym = SDL_GetKeyFromName(key), .mod = (Uint16)modifiers}}};
}

bool page_is_shortcut(Window *window, const char *key, bool command, bool shift) {
    const SDL_Event event = key_event(SDL_KEYDOWN, key, command, shift);
    Input input = {0};
    input_take(&input, &event, 1);
    const bool presenting = window_app(window)->status.mode == MODE_PRESENTER;
    return action_of_input(&input, presenting).kind != ACTION_NONE;
}

void page_press_key(Window *window, const char *key, bool command, bool shift, bool repeated) {
    SDL_Event event = key_event(SDL_KEYDOWN, key, command, shift);
    event.key.repeat = repeated;
    SDL_PushEvent(&event);
}

void page_hold_shift(Window *window, bool shift) {
    SDL_Event event = key_event(SDL_KEYUP, "", false, shift);
    SDL_PushEvent(&event);
}

bool page_expects_remote(Window *window) {
    const Status *status = &window_app(window)->status;
    return status->lesson || status->presentations > 0;
}

bool page_tab_leaves(Window *window, bool backward) {
    const App *app = window_app(window);
    const UiTabOrder *order = &app->ui.tab_order;
    if (app->status.sheet != SHEET_NONE) {
        return false; // a sheet keeps the keyboard until it is closed
    }
    if (backward) {
        return !order->before_focus;
    }
    return app->ui.focus_seen ? !order->after_focus : !order->first;
}

void page_drop_focus(Window *window) {
    window_app(window)->ui.focus = 0;
    window_redraw_soon(window);
}

void page_edit_field(Window *window, const char *text, const char *before_caret, bool selected) {
    ui_field_take(&window_app(window)->ui.edit, text, SDL_strlen(before_caret), selected);
    window_redraw_soon(window);
}

void page_move_mouse(Window *window, int x, int y) {
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
}

void page_release_mouse(Window *window, int x, int y, bool right) {
    const Uint8 button = right ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
    SDL_PushEvent(
        &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = button, .x = x, .y = y}});
}

bool page_note_fullscreen(Window *window, bool fullscreen) {
    App *app = window_app(window);
    const bool before = app->fullscreen;
    app->fullscreen = fullscreen;
    window_redraw_soon(window);
    return before;
}

void page_note_fullscreen_escape(Window *window) {
    presenting_note_fullscreen_escape(window_app(window));
}
// NOLINTEND(misc-unused-parameters)
