// Keeps the Race of one recording up to date: its measurement, the film's picture and the model's
// curves.
#pragma once

#include "sim/measurement/measurement.h"
#include "sim/race.h"

typedef struct Comparison Comparison;

Comparison *comparison_create(const SceneRecording *keys);
void comparison_destroy(Comparison *comparison);

Measurement *comparison_measurement(Comparison *comparison);

typedef enum {
    PICTURE_NONE,
    PICTURE_MOVING, // small enough to decode as it plays
    PICTURE_STILL,  // sharp
} PictureNeed;

typedef struct {
    const Scene *model; // NULL if no scene races it
    double t;           // s, on the race's timeline
    PictureNeed picture;
} RaceMoment;

// Does a slice of what the moment needs, and waits up to `timeout` (s) for the rest. True once the
// measurement is at rest and the race is complete.
bool comparison_follow(Comparison *comparison, RaceMoment moment, double timeout);

// The same for a caller that updates the measurement itself, and whether or not that is at rest.
bool comparison_show(Comparison *comparison, RaceMoment moment, double timeout);

// Brings the race up to date with a measurement that has changed, at the moment shown last.
void comparison_refresh(Comparison *comparison);

// Of the race's timeline, as the measurement stands; s.
double comparison_duration(const Comparison *comparison);

// Whether the picture is of a clearly different time than the one last followed.
bool comparison_picture_is_late(const Comparison *comparison);

// Why the film cannot be shown; NULL if nothing is wrong.
const Error *comparison_picture_failure(const Comparison *comparison);

// Valid until the comparison or its measurement is next called.
const Race *comparison_race(const Comparison *comparison);

// Between the race's timeline (s) and the frames that have been measured, of which the second needs
// at least one.
size_t comparison_frame_at(const Race *race, double t);
double comparison_time_of(const Race *race, size_t frame);
