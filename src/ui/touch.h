// The fingers on the screen. One of them leads, and stands in for the mouse. Places are in pixels.
#pragma once

#include "gfx/geometry.h"

#include <SDL_events.h>

enum { TOUCH_FINGERS = 10 };

#define TOUCH_HOLD_S 0.5 // a finger that stays for this long is held, and no longer taps

// SDL has no event for a touch that the system takes away. An SDL_FINGERUP with this pressure
// stands for one.
#define TOUCH_CANCEL_PRESSURE (-1.0F)

typedef struct {
    unsigned number; // counts the touches from 1; 0 for a free place
    SDL_TouchID device;
    SDL_FingerID id;
    Point pressed_at, at;
    bool lifted; // just now
} Finger;

// How the leading finger has set off. It does not change again until that finger has lifted.
typedef enum { STROKE_NONE, STROKE_STILL, STROKE_HORIZONTAL, STROKE_VERTICAL } FingerStroke;

typedef struct {
    Finger fingers[TOUCH_FINGERS];
    unsigned count;  // of touches, ever
    unsigned leader; // its number, or 0

    // Of the leader.
    FingerStroke stroke;
    double pressed_time; // s, on the events' clock
    bool rested;         // it was held before it moved or lifted
    bool joined;         // another finger has come down since
} Touch;

typedef struct {
    Size size;   // of the window
    double slop; // how far a finger may slip and still count as still
    bool busy;   // the leader holds a control, so it keeps the lead when another finger lands
} TouchContext;

typedef enum {
    TOUCH_UNCHANGED, // but perhaps for the place of a finger that does not lead
    TOUCH_OTHER,     // such a finger has landed or lifted
    TOUCH_PRESSED,   // this and the rest are of the leader
    TOUCH_MOVED,
    TOUCH_SET_OFF, // it has moved, for the first time beyond the slop
    TOUCH_RELEASED,
    TOUCH_CANCELLED,
} TouchChange;

TouchChange touch_take(Touch *touch, const SDL_TouchFingerEvent *event, TouchContext context);

// Forgets the fingers that have just lifted.
void touch_settle(Touch *touch);
// Forgets them all.
void touch_cancel(Touch *touch);

// NULL if no finger leads.
const Finger *touch_leader(const Touch *touch);
// The earliest other finger that came down inside `area`, or NULL.
const Finger *touch_partner(const Touch *touch, Rect area);

bool touch_has_moved(const Touch *touch);
// Whether the leader, as it lifts, has been brief, still and alone.
bool touch_is_tap(const Touch *touch);
