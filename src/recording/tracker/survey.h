// A few frames from the start of a film, as unlike each other as can be, and what they have in
// common: the room without the pendulum.
#pragma once

#include "recording/tracker/picture.h"

enum { SURVEY_FRAMES = 27 };

// A zeroed one is empty. Each array has a place for a newcomer.
typedef struct {
    int count;
    Picture frames[SURVEY_FRAMES + 1]; // the first is the one that was marked
    Picture thumbnails[SURVEY_FRAMES + 1];
    int changes[SURVEY_FRAMES + 1][SURVEY_FRAMES + 1]; // how many pixels of two thumbnails differ
    Picture last_thumbnail;
    double last_time, moving_time; // s
    int passed_frames, moving_frames;

    Picture room;
    int room_rows; // how many are done
    double noise;  // levels: a smaller difference from the room means nothing
} Survey;

void survey_destroy(Survey *survey);

// Is told of every frame in turn, at its true time (s). If it wants one, it must be given it.
bool survey_wants(Survey *survey, double t);
void survey_add(Survey *survey, const Picture *frame, double t);

// Reaches 1 when it has seen enough motion.
double survey_progress(const Survey *survey);

// One slice of the room and the noise. True when they are done.
bool survey_find_room(Survey *survey);

// Frees all but the room.
void survey_drop_frames(Survey *survey);
