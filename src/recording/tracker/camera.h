// Undoes the small movements of a camera held in the hand, and changes in its exposure, so that
// every frame shows the room as the first did.
#pragma once

#include "recording/recording.h"
#include "recording/tracker/picture.h"

enum { CAMERA_GRID = 8, CAMERA_PATCH = 9, CAMERA_METERS = 12 };

// What was at p in the first frame is now at shift + turn × p, as complex numbers.
typedef struct {
    Planar shift, turn;
} CameraPose;

static inline CameraPose camera_still(void) {
    return (CameraPose){.turn = {1, 0}};
}

Planar camera_to_frame(CameraPose pose, Planar first);
Planar camera_to_first(CameraPose pose, Planar now);

// A patch of the first frame with a corner in it.
typedef struct {
    Planar place;
    double greys[CAMERA_PATCH * CAMERA_PATCH]; // less their mean
    Planar slopes[CAMERA_PATCH * CAMERA_PATCH];
    double xx, xy, yy; // sums over the slopes
    double variance;   // the sum of the squared greys
} Landmark;

typedef struct {
    int count;
    Landmark landmarks[CAMERA_GRID * CAMERA_GRID];
    Rgb meters[CAMERA_METERS * CAMERA_METERS]; // colours spread over the first frame
    CameraPose pose;
} Camera;

// Takes no landmarks on the pendulum, which the marks show in the same pixels.
void camera_begin(Camera *camera, const Picture *first, const Marks *marks);

// Finds the pose from the last one. In a room with too few landmarks it stays as it is.
void camera_follow(Camera *camera, const Picture *frame);

// Fills `part` with what lay from (left, top) on in the first frame.
void camera_steady(const Camera *camera, const Picture *frame, int left, int top, Picture *part);
