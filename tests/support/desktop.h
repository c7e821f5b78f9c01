// The real window on an X server of its own (Xvfb), driven through xdotool.
//
// The window takes input in order, so what was sent before desktop_quit is in its results. Where
// a step depends on what is on screen, wait for it with AWAIT; never assume how long a thing takes.
#pragma once

#include "scene/scene.h"
#include "support/cli.h"
#include "support/pixels.h"
#include "support/xserver.h"

// As X numbers them. A click of the last two turns the wheel.
typedef enum {
    MOUSE_LEFT = 1,
    MOUSE_RIGHT = 3,
    MOUSE_WHEEL_UP = 4,
    MOUSE_WHEEL_DOWN = 5,
} MouseButton;

typedef struct {
    Sandbox sandbox; // the user's scenes go in Pendula/
    XServer server;
    Subprocess program;
    Text window;  // its X id
    PixelBox box; // the window on the screen
} Desktop;

// The screen is 1920x1200. One desktop can open the window many times, with the same home.
Desktop *desktop_create(void);
void desktop_destroy(Desktop *desktop);

// Starts the program with these arguments and --stats, and waits until its window takes input.
void desktop_open(Desktop *desktop, const char *const *arguments);
// The same with more "NAME=value" settings in its environment.
void desktop_open_with(Desktop *desktop, const char *const *arguments, const char *const *settings);

// Presses Ctrl+Q and demands exit code 0. Read the statistics with cli_number and cli_text.
Outcome desktop_quit(Desktop *desktop);
// The scene that follows the statistics.
Scene desktop_scene(const Outcome *outcome);
// desktop_quit, for a test that needs only the scene.
Scene desktop_quit_scene(Desktop *desktop);
// Where a pose of the first pendulum lies, by the statistics; `joint` is 0 for the pivot, 1 or 2.
Spot desktop_joint(const Outcome *outcome, int joint, double theta1_rad, double theta2_rad);
// The same for the pose at the time of quitting.
Spot desktop_bob(const Outcome *outcome, int joint);

// Any xdotool commands; the window's id is desktop->window.s.
void desktop_xdotool(Desktop *desktop, const char *const *arguments);
// In xdotool's names: ARGS("ctrl+s", "Return", "Next").
void desktop_keys(Desktop *desktop, const char *const *keys);
// A line break is Enter.
void desktop_type(Desktop *desktop, const char *text);
void desktop_move(Desktop *desktop, Spot to);
void desktop_click(Desktop *desktop, Spot at, MouseButton button);
void desktop_press(Desktop *desktop, Spot at, MouseButton button);
// Lets go once the window has caught up and the pointer has rested, so that it is no flick.
void desktop_release(Desktop *desktop, MouseButton button);
void desktop_drag(Desktop *desktop, Spot from, Spot to, MouseButton button);
// Drops a file of the home folder on the window, as a file manager does.
void desktop_drop(Desktop *desktop, const char *name);
void desktop_resize(Desktop *desktop, int width, int height);

// The window as it is now, without the pointer.
Pixels desktop_screenshot(const Desktop *desktop);
// Whether the 3x3 pixels at a spot are all near the colour.
bool desktop_shows(const Desktop *desktop, Spot at, uint32_t colour);
// Whether any pixel of the box differs from an earlier screenshot.
bool desktop_differs(const Desktop *desktop, const Pixels *before, PixelBox box);
// Waits until the window has dealt with the input so far and drawn the result. It may be playing.
// It forces a frame, so use AWAIT alone to show that the window draws of its own accord.
void desktop_sync(Desktop *desktop);
// Waits until several frames in a row are the same, as they are once a movement has eased out.
// A physics thread or a worker that a busy machine holds up looks the same: wait for its result.
void desktop_await_still(Desktop *desktop);
// Waits until the button in the corner offers to play, and then for a still picture.
void desktop_await_paused(Desktop *desktop);

// The window reads all the input sent between these two at once, as it does after a slow frame.
void desktop_suspend(Desktop *desktop);
void desktop_resume(Desktop *desktop);
