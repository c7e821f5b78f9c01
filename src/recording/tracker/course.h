// The angles that were found in each frame, and what follows from their order in time.
#pragma once

#include "recording/tracker/camera.h"
#include "recording/tracker/locate.h"

typedef struct {
    double film_time, t;     // s on the film's clock, and of true time
    double angles[MAX_RODS]; // rad, within ±π; NaN where lost
    CameraPose pose;
    bool by_hand;
} CourseFrame;

// A zeroed one is empty.
typedef struct {
    CourseFrame *frames; // owned
    size_t count, capacity;
} Course;

// What the frames before one suggest of it.
Expectation course_expect(const Course *course, size_t frame);

// Whether a frame shows the same moment as another, as when a rate has been padded. A pendulum
// cannot halt or set off at full speed, so this tells them from those in which it is held.
void course_find_repeats(const Course *course, const Apparatus *apparatus, bool *repeats);

// Makes the angles count whole turns, across lost frames too.
void course_unwrap(Recording *recording);
