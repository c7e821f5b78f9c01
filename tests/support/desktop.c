#include "support/desktop.h"

#include "base/memory.h"
#include "support/check.h"

#include <SDL_timer.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WORDS = 256, STILL_FRAMES = 3 };

typedef struct {
    const char *items[MAX_WORDS + 1]; // ends with NULL
    int count;
} Words;

static void append(Words *words, const char *const *list) {
    for (int i = 0; list && list[i]; i++) {
        assert_true(words->count < MAX_WORDS);
        words->items[words->count++] = list[i];
    }
}

// Either list may be NULL.
static Words joined(const char *const *first, const char *const *second) {
    Words words = {0};
    append(&words, first);
    append(&words, second);
    return words;
}

Desktop *desktop_create(void) {
    Desktop *desktop = memory_zeroed(1, sizeof *desktop);
    desktop->sandbox = sandbox_create();
    desktop->server = xserver_start(&desktop->sandbox);
    return desktop;
}

void desktop_destroy(Desktop *desktop) {
    if (desktop->program.id) {
        Outcome outcome = subprocess_kill(&desktop->program, SIGKILL);
        outcome_destroy(&outcome);
    }
    xserver_stop(&desktop->server);
    sandbox_destroy(&desktop->sandbox);
    free(desktop);
}

static unsigned long window_id(const Desktop *desktop) {
    return strtoul(desktop->window.s, NULL, 10);
}

void desktop_xdotool(Desktop *desktop, const char *const *arguments) {
    subprocess_assert_running(&desktop->program);
    Outcome outcome = subprocess_run(
        &desktop->sandbox, (Launch){"xdotool", arguments, ARGS(desktop->server.setting.s)});
    assert_exit(&outcome, 0);
    outcome_destroy(&outcome);
}

// The last pixel that a frame draws. No theme makes it pure black, as the empty screen is.
static PixelBox corner(const Desktop *desktop) {
    const PixelBox box = desktop->box;
    return (PixelBox){box.x + box.width - 1, box.y + box.height - 1, 1, 1};
}

static bool is_drawn(Desktop *desktop) {
    subprocess_assert_running(&desktop->program);
    desktop->box = xserver_box(&desktop->server, window_id(desktop));
    Pixels pixels = xserver_pixels(&desktop->server, corner(desktop));
    const bool drawn = pixels.colours[0] != 0;
    pixels_destroy(&pixels);
    return drawn;
}

void desktop_open_with(Desktop *desktop, const char *const *arguments,
                       const char *const *settings) {
    const Words words = joined(arguments, ARGS("--stats"));
    const Words environment = joined(ARGS(desktop->server.setting.s, NO_LEAK_CHECK), settings);
    desktop->program =
        subprocess_start(&desktop->sandbox, (Launch){PENDULA, words.items, environment.items});
    desktop->window = text_format("%lu", xserver_await_window(&desktop->server, &desktop->program));
    AWAIT(is_drawn(desktop));
    desktop_xdotool(desktop, ARGS("mousemove", "--window", desktop->window.s, "1", "1",
                                  "windowfocus", desktop->window.s));
    // On gaining the focus SDL asks which modifiers are down now. If it asked late, a Ctrl that
    // belongs to a later key would apply to all the keys before it.
    desktop_sync(desktop);
}

void desktop_open(Desktop *desktop, const char *const *arguments) {
    desktop_open_with(desktop, arguments, NULL);
}

Outcome desktop_quit(Desktop *desktop) {
    desktop_keys(desktop, ARGS("ctrl+q"));
    const Outcome outcome = subprocess_finish(&desktop->program);
    assert_exit(&outcome, 0);
    return outcome;
}

Scene desktop_scene(const Outcome *outcome) {
    assert_contains(outcome->out, "\nformat = ");
    return check_scene(strstr(outcome->out, "\nformat = "));
}

Scene desktop_quit_scene(Desktop *desktop) {
    Outcome outcome = desktop_quit(desktop);
    const Scene scene = desktop_scene(&outcome);
    outcome_destroy(&outcome);
    return scene;
}

Spot desktop_joint(const Outcome *outcome, int joint, double theta1_rad, double theta2_rad) {
    const double scale = cli_number(outcome, "px_per_m");
    const double upper = joint >= 1 ? scale * cli_number(outcome, "l1") : 0;
    const double lower = joint >= 2 ? scale * cli_number(outcome, "l2") : 0;
    return (Spot){
        cli_number(outcome, "pivot_x_px") + upper * sin(theta1_rad) + lower * sin(theta2_rad),
        cli_number(outcome, "pivot_y_px") + upper * cos(theta1_rad) + lower * cos(theta2_rad)};
}

Spot desktop_bob(const Outcome *outcome, int joint) {
    return desktop_joint(outcome, joint, cli_number(outcome, "theta1_rad"),
                         cli_number(outcome, "theta2_rad"));
}

void desktop_keys(Desktop *desktop, const char *const *keys) {
    desktop_xdotool(desktop, joined(ARGS("key"), keys).items);
}

void desktop_type(Desktop *desktop, const char *text) {
    // To xdotool a line feed is a key of its own, and a carriage return is Enter.
    Text keys = text_format("%s", text);
    for (char *c = strchr(keys.s, '\n'); c; c = strchr(c, '\n')) {
        *c = '\r';
    }
    desktop_xdotool(desktop, ARGS("type", "--", keys.s));
}

// `commands` may be NULL.
static void move_then(Desktop *desktop, Spot to, const char *const *commands) {
    const Text x = text_format("%ld", desktop->box.x + lround(to.x));
    const Text y = text_format("%ld", desktop->box.y + lround(to.y));
    desktop_xdotool(desktop, joined(ARGS("mousemove", "--", x.s, y.s), commands).items);
}

void desktop_move(Desktop *desktop, Spot to) {
    move_then(desktop, to, NULL);
}

void desktop_click(Desktop *desktop, Spot at, MouseButton button) {
    move_then(desktop, at, ARGS("click", text_format("%d", (int)button).s));
}

void desktop_press(Desktop *desktop, Spot at, MouseButton button) {
    move_then(desktop, at, ARGS("mousedown", text_format("%d", (int)button).s));
}

void desktop_release(Desktop *desktop, MouseButton button) {
    desktop_sync(desktop);
    // A flick is measured over the last 0.1 s. A busy machine can only lengthen this rest.
    SDL_Delay(150);
    desktop_xdotool(desktop, ARGS("mouseup", text_format("%d", (int)button).s));
}

void desktop_drag(Desktop *desktop, Spot from, Spot to, MouseButton button) {
    desktop_press(desktop, from, button);
    desktop_move(desktop, (Spot){(from.x + to.x) / 2, (from.y + to.y) / 2});
    desktop_move(desktop, to);
    desktop_release(desktop, button);
}

void desktop_resize(Desktop *desktop, int width, int height) {
    desktop_xdotool(desktop,
                    ARGS("windowmove", desktop->window.s, "0", "0", "windowsize", desktop->window.s,
                         text_format("%d", width).s, text_format("%d", height).s));
    desktop_sync(desktop);
}

Pixels desktop_screenshot(const Desktop *desktop) {
    return xserver_pixels(&desktop->server, desktop->box);
}

bool desktop_shows(const Desktop *desktop, Spot at, uint32_t colour) {
    Pixels pixels = xserver_pixels(&desktop->server,
                                   pixels_around(desktop->box.x + at.x, desktop->box.y + at.y, 1));
    const bool shown = pixels_count(&pixels, pixels_whole(&pixels), colour, 48) == 9;
    pixels_destroy(&pixels);
    return shown;
}

bool desktop_differs(const Desktop *desktop, const Pixels *before, PixelBox box) {
    Pixels now = desktop_screenshot(desktop);
    const bool differs = pixels_differences(before, &now, box) > 0;
    pixels_destroy(&now);
    return differs;
}

void desktop_sync(Desktop *desktop) {
    // SDL answers between frames, as it reads the input, so any later frame shows the result.
    xserver_ping(&desktop->server, window_id(desktop), &desktop->program);
    xserver_erase_corner(&desktop->server, window_id(desktop));
    AWAIT(is_drawn(desktop));
}

void desktop_drop(Desktop *desktop, const char *name) {
    xserver_drop(&desktop->server, window_id(desktop), &desktop->program,
                 sandbox_path(&desktop->sandbox, name).s);
    desktop_sync(desktop);
}

static bool is_still(Desktop *desktop) {
    Pixels before = desktop_screenshot(desktop);
    bool still = true;
    for (int frame = 0; frame < STILL_FRAMES && still; frame++) {
        desktop_sync(desktop);
        still = !desktop_differs(desktop, &before, pixels_whole(&before));
    }
    pixels_destroy(&before);
    return still;
}

void desktop_await_still(Desktop *desktop) {
    desktop_sync(desktop);
    AWAIT(is_still(desktop));
}

// The middle of the round button lies on the triangle of Play, and between the bars of Pause.
static bool offers_play(Desktop *desktop) {
    subprocess_assert_running(&desktop->program);
    Pixels pixels = desktop_screenshot(desktop);
    const int side = 60;
    const PixelBox button = {0, pixels.height - side, side, side};
    const Spot middle = pixels_middle(pixels_bounds(&pixels, button, PIXEL_A));
    const uint32_t colour = pixels_at(&pixels, (int)middle.x, (int)middle.y);
    pixels_destroy(&pixels);
    return colour == PIXEL_BACKGROUND;
}

void desktop_await_paused(Desktop *desktop) {
    desktop_sync(desktop);
    AWAIT(offers_play(desktop));
    desktop_await_still(desktop);
}

void desktop_suspend(Desktop *desktop) {
    desktop_sync(desktop);
    subprocess_suspend(&desktop->program);
}

void desktop_resume(Desktop *desktop) {
    subprocess_resume(&desktop->program);
}
