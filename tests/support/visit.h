// One start of the window's App, from opening to quitting, with a sandbox as home and no display.
#pragma once

#include "app/app.h"
#include "support/sandbox.h"

typedef struct {
    App *app;
    Size size;     // 1280×720 at first
    Canvas canvas; // holds the last frame
} Visit;

// Opens the stock scene, paused, with the settings that earlier visits left.
Visit visit_start(const Sandbox *sandbox);
// Saves as quitting does.
void visit_quit(Visit *visit);

// A second passes on the app's clock, and a frame is drawn.
void visit_frame(Visit *visit);
void visit_press(Visit *visit, SDL_Keycode key, Uint16 modifiers);
void visit_click(Visit *visit, Point pixels);
void visit_click_text(Visit *visit, const char *text);
void visit_type(Visit *visit, const char *text);

// The middle of a line of text, in pixels. The test fails if it is not shown.
Point visit_place_of(const Visit *visit, const char *text);

// As one change of its own.
void visit_set(Visit *visit, Key key, double value);

// The scene that --resume would open.
Scene visit_resumed_scene(void);
