// One pass over the interface: input goes in, the canvas is filled, and actions are applied.
#pragma once

#include "app/desk.h"

typedef struct {
    Camera camera; // of pendulum A; zero if there was no stage
    bool acted;    // the canvas may be out of date
} PassResult;

// Uses up the desk's input. With `hold`, time stands still.
PassResult pass_run(Desk *desk, Canvas *canvas, Size size, bool hold);
