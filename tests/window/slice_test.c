// The frame loop, called a slice at a time as a browser would call it.
#include "app/window.h"
#include "scene/scene_load.h"
#include "support/check.h"
#include "support/desktop.h"

#include <SDL_keyboard.h>
#include <stdlib.h>

static void push_key(SDL_Keycode key, Uint16 modifiers) {
    SDL_Event event = {.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

static WindowWait run_slice(Window *window) {
    WindowWait wait = {0};
    Error error;
    assert_true(window_slice(window, &wait, &error));
    return wait;
}

static bool is_idle(Window *window) {
    const WindowWait wait = run_slice(window);
    return wait.until_event && wait.seconds > 0.1;
}

static Window *open_idle(Desktop *desktop) {
    putenv(desktop->server.setting.s);
    setenv("XDG_CACHE_HOME", BUILD_DIR "/test-cache", 1);
    Error error;
    Document document = {0};
    assert_true(scene_load(&document.lesson, "twins", NULL, &error));
    const WindowOptions options = {.paused = true, .quit_after = INFINITY};
    Window *window = window_open(&document, &(Settings){.size = {640, 480}}, &options, &error);
    assert_non_null(window);
    AWAIT(is_idle(window));
    return window;
}

TEST(a_slice_takes_bounded_work_and_says_how_long_to_wait) {
    Desktop *desktop = desktop_create();
    Window *window = open_idle(desktop);
    push_key(SDLK_SPACE, KMOD_NONE);
    for (int frame = 0; frame < 3; frame++) {
        const WindowWait wait = run_slice(window);
        assert_false(wait.until_event);
        assert_true(wait.seconds >= 0 && wait.seconds <= 1.0 / 24);
    }

    // More events than one slice takes, and behind them the key that quits.
    for (int i = 0; i < 600; i++) {
        assert_int_equal(SDL_PushEvent(&(SDL_Event){.type = SDL_MOUSEMOTION}), 1);
    }
    push_key(SDLK_q, KMOD_LCTRL);
    run_slice(window);
    assert_false(window_has_ended(window));
    run_slice(window);
    assert_true(window_has_ended(window));
    Error error;
    assert_true(window_finish(window, &error));
    window_close(window);
    desktop_destroy(desktop);
}

static bool takes_text_after(Window *window, SDL_Keycode key) {
    push_key(key, KMOD_NONE);
    run_slice(window);
    return SDL_IsTextInputActive();
}

// While SDL takes text, it offers every key to the input method first.
TEST(text_input_is_on_only_in_a_field) {
    Desktop *desktop = desktop_create();
    Window *window = open_idle(desktop);
    assert_false(SDL_IsTextInputActive());
    assert_false(takes_text_after(window, SDLK_RIGHT));
    assert_false(takes_text_after(window, SDLK_m));
    assert_true(takes_text_after(window, SDLK_RETURN));
    assert_true(takes_text_after(window, SDLK_5));
    assert_false(takes_text_after(window, SDLK_ESCAPE));
    window_close(window);
    desktop_destroy(desktop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slice_takes_bounded_work_and_says_how_long_to_wait),
        cmocka_unit_test(text_input_is_on_only_in_a_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
