// The application on a touch screen of 1024×768, with a clock of its own. Places are in pixels.
#pragma once

#include "support/visit.h"

typedef struct {
    Sandbox sandbox;
    Visit visit;
    App *app;
    const Status *status;
    Camera camera;  // in layout units
    bool time_runs; // else simulated time is held, whatever is playing
    uint32_t clock; // ms
} Whiteboard;

// A fixture for cmocka. It opens the stock scene, paused, with the controls shown.
int whiteboard_open(void **fixture);
int whiteboard_close(void **fixture);

#define WHITEBOARD_TEST(name)                                                                      \
    cmocka_unit_test_setup_teardown(name, whiteboard_open, whiteboard_close)

// Draws a frame this much later.
void whiteboard_wait(Whiteboard *board, double seconds);

// As the window takes it, with no frame.
void whiteboard_send(Whiteboard *board, SDL_Event event);
void whiteboard_finger(Whiteboard *board, Uint32 type, Point at);

// Each of these ends with a frame.
void whiteboard_press(Whiteboard *board, SDL_Keycode key, Uint16 modifiers);
void whiteboard_tap(Whiteboard *board, Point at);
void whiteboard_tap_text(Whiteboard *board, const char *text);
void whiteboard_drag(Whiteboard *board, Point from, Point to);

// Of a whole line. The second fails the test if there is none.
bool whiteboard_shows(const Whiteboard *board, const char *text);
Point whiteboard_place_of(const Whiteboard *board, const char *text);

// The time shown, s.
double whiteboard_time(const Whiteboard *board);
