#include "ui/touch.h"

static Finger *finger_of(Touch *touch, const SDL_TouchFingerEvent *event) {
    for (int i = 0; i < TOUCH_FINGERS; i++) {
        Finger *finger = &touch->fingers[i];
        if (finger->number && finger->device == event->touchId && finger->id == event->fingerId) {
            return finger;
        }
    }
    return NULL;
}

static Finger *free_place(Touch *touch) {
    for (int i = 0; i < TOUCH_FINGERS; i++) {
        if (!touch->fingers[i].number) {
            return &touch->fingers[i];
        }
    }
    return NULL;
}

static double time_of(const SDL_TouchFingerEvent *event) {
    return event->timestamp / 1000.0;
}

// A palm that rests on nothing gives way to the next finger.
static TouchChange land(Touch *touch, const SDL_TouchFingerEvent *event, Point at, bool busy) {
    Finger *finger = finger_of(touch, event); // still there if its lifting was never reported
    const bool replaces_leader = finger && finger->number == touch->leader;
    if (!finger) {
        finger = free_place(touch);
    }
    if (!finger) {
        return TOUCH_UNCHANGED;
    }
    *finger = (Finger){.number = ++touch->count,
                       .device = event->touchId,
                       .id = event->fingerId,
                       .pressed_at = at,
                       .at = at};
    if (busy && touch->leader && !replaces_leader) {
        touch->joined = true;
        return TOUCH_OTHER;
    }
    touch->leader = finger->number;
    touch->stroke = STROKE_STILL;
    touch->pressed_time = time_of(event);
    touch->rested = false;
    touch->joined = false;
    return TOUCH_PRESSED;
}

// The events' own times decide, so that a slow frame does not turn a tap into a hold.
static bool sets_off(Touch *touch, const Finger *leader, double time, double slop) {
    if (touch->stroke != STROKE_STILL) {
        return false;
    }
    touch->rested = time - touch->pressed_time >= TOUCH_HOLD_S;
    if (point_distance(leader->at, leader->pressed_at) <= slop) {
        return false;
    }
    const double across = fabs(leader->at.x - leader->pressed_at.x);
    const double down = fabs(leader->at.y - leader->pressed_at.y);
    touch->stroke = across > down ? STROKE_HORIZONTAL : STROKE_VERTICAL;
    return true;
}

TouchChange touch_take(Touch *touch, const SDL_TouchFingerEvent *event, TouchContext context) {
    const Point at = {(double)event->x * context.size.width,
                      (double)event->y * context.size.height};
    if (event->type == SDL_FINGERDOWN) {
        return land(touch, event, at, context.busy);
    }
    Finger *finger = finger_of(touch, event);
    if (!finger) {
        return TOUCH_UNCHANGED;
    }
    finger->at = at;
    finger->lifted = event->type == SDL_FINGERUP;
    if (finger->number != touch->leader) {
        return finger->lifted ? TOUCH_OTHER : TOUCH_UNCHANGED;
    }
    const bool set_off = sets_off(touch, finger, time_of(event), context.slop);
    if (finger->lifted) {
        return event->pressure == TOUCH_CANCEL_PRESSURE ? TOUCH_CANCELLED : TOUCH_RELEASED;
    }
    return set_off ? TOUCH_SET_OFF : TOUCH_MOVED;
}

void touch_settle(Touch *touch) {
    for (int i = 0; i < TOUCH_FINGERS; i++) {
        Finger *finger = &touch->fingers[i];
        if (!finger->lifted) {
            continue;
        }
        if (finger->number == touch->leader) {
            touch->leader = 0;
            touch->stroke = STROKE_NONE;
        }
        *finger = (Finger){0};
    }
}

void touch_cancel(Touch *touch) {
    *touch = (Touch){.count = touch->count};
}

const Finger *touch_leader(const Touch *touch) {
    for (int i = 0; i < TOUCH_FINGERS; i++) {
        if (touch->leader && touch->fingers[i].number == touch->leader) {
            return &touch->fingers[i];
        }
    }
    return NULL;
}

const Finger *touch_partner(const Touch *touch, Rect area) {
    const Finger *partner = NULL;
    for (int i = 0; i < TOUCH_FINGERS; i++) {
        const Finger *finger = &touch->fingers[i];
        const bool other = finger->number && finger->number != touch->leader;
        const bool earliest = !partner || finger->number < partner->number;
        if (other && earliest && rect_contains(area, finger->pressed_at)) {
            partner = finger;
        }
    }
    return partner;
}

bool touch_has_moved(const Touch *touch) {
    return touch->stroke == STROKE_HORIZONTAL || touch->stroke == STROKE_VERTICAL;
}

bool touch_is_tap(const Touch *touch) {
    return touch->stroke == STROKE_STILL && !touch->rested && !touch->joined;
}
