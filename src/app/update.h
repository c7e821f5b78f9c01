// One pass over the interface: input goes in, the canvas is filled, and actions are applied.
#pragma once

#include "app/app.h"

typedef struct {
    Camera camera; // of pendulum A; zero if there was no stage
    bool acted;    // the canvas may be out of date
} UpdateResult;

// Uses up the desk's input. With `hold`, time stands still.
UpdateResult update_run(App *app, Canvas *canvas, Size size, bool hold);
