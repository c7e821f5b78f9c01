// Draws the successive pictures of one canvas with OpenGL 3.3. Needs a current context.
#pragma once

#include "gfx/canvas.h"

typedef struct Renderer Renderer;

Renderer *renderer_create(Error *error);
void renderer_destroy(Renderer *renderer);
// Frees one whose context has been lost, and so has nothing left in OpenGL.
void renderer_abandon(Renderer *renderer);

// Draws into the window, and returns when the drawing has finished.
void renderer_draw(Renderer *renderer, const Canvas *canvas);

// Draws off screen, into an opaque RGBA `image` of the canvas's size.
bool renderer_capture(Renderer *renderer, const Canvas *canvas, Image *image, Error *error);
