// One pass over the interface: input goes in, the canvas is filled, and actions are applied.
#pragma once

#include "app/app.h"

typedef struct {
    Camera camera; // of pendulum A; zero if there was no stage
    bool acted;    // the canvas may be out of date
} UpdateResult;

// Uses up the app's input. With `hold`, time stands still.
UpdateResult update_run(App *app, Canvas *canvas, Size size, bool hold);

// The same for one click, key or turn of the wheel, and then whatever that has left to do. The next
// event so meets the same interface whether or not a frame is drawn between the two.
UpdateResult update_run_event(App *app, Canvas *canvas, Size size, bool hold);
