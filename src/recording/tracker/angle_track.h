// The angles that were found in each frame, and what follows from their order in time.
#pragma once

#include "recording/tracker/camera.h"
#include "recording/tracker/locate.h"

typedef struct {
    double film_time, t;     // s on the film's clock, and of true time
    double angles[MAX_RODS]; // rad, within ±π; NaN where lost
    CameraPose pose;
    bool by_hand;
} AngleTrackFrame;

// A zeroed one is empty.
typedef struct {
    AngleTrackFrame *frames; // owned
    size_t count, capacity;
} AngleTrack;

// What the frames before one suggest of it.
Expectation angle_track_expect(const AngleTrack *angle_track, size_t frame);

// Marks the frames whose angles no pendulum could have at that time: those that repeat another, as
// when a rate has been padded, and leaps beside a lost frame. A pendulum cannot halt or set off at
// full speed, which tells a repeat from a hand that holds it.
void angle_track_find_false(const AngleTrack *angle_track, const Apparatus *apparatus,
                            bool *is_false);

// Makes the angles count whole turns, across lost frames too.
void angle_track_unwrap(Recording *recording);
