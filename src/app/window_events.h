// The events that are not for the widgets: quitting, a dropped file, and changes to the window.
#pragma once

#include "app/app.h"
#include "app/native_window.h"

// Ignores the other kinds. Frees the text of a drop.
void window_events_apply(App *app, NativeWindow *native, const SDL_Event *event);
