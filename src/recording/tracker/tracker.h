// Follows a pendulum's joints through a film, from the marks in the first frame used.
#pragma once

#include "recording/film/film.h"
#include "recording/recording.h"

typedef struct Tracker Tracker;

typedef enum { TRACKER_WORKING, TRACKER_DONE, TRACKER_FAILED } TrackerState;

// Borrows the film, whose facts must be ready, and seeks in it as it needs. Heeds the options'
// marks, start, end and fps. NULL if it refuses them.
Tracker *tracker_create(Film *film, const RecordingOptions *options, Error *error);
void tracker_destroy(Tracker *tracker);

// One slice. Waits up to `timeout` (s) for a frame.
TrackerState tracker_work(Tracker *tracker, double timeout, Error *error);

double tracker_progress(const Tracker *tracker); // 0 to 1

// The frames so far. Their joints are in the film's own pixels, as the camera stood in the first
// frame. Once it is done, the angles count whole turns, and repeated frames are lost.
const Recording *tracker_recording(const Tracker *tracker);

// When one of those frames is shown, in s on the film's own clock.
double tracker_film_time(const Tracker *tracker, size_t frame);

// Where one of those frames shows a `place` of the first. They differ if the camera has moved.
Planar tracker_place_in_frame(const Tracker *tracker, size_t frame, Planar place);

// Puts one of those frames right by hand, or marks it as lost if the tip is NaN. The pivot is
// ignored, and an elbow that is NaN stays where it was found. Tracking carries on from there, so
// call tracker_work until it is done again. False if the marks do not suit the rods' lengths.
bool tracker_correct(Tracker *tracker, size_t frame, const Marks *marks, Error *error);
