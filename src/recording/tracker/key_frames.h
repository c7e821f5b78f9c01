// A few frames from the start of a film, as unlike each other as can be, and what they have in
// common: the room without the pendulum.
#pragma once

#include "recording/tracker/picture.h"

enum { MOST_KEY_FRAMES = 27 };

// A zeroed one is empty. Each array has a place for a newcomer.
typedef struct {
    int count;
    Picture frames[MOST_KEY_FRAMES + 1]; // the first is the one that was marked
    Picture thumbnails[MOST_KEY_FRAMES + 1];
    int changes[MOST_KEY_FRAMES + 1]
               [MOST_KEY_FRAMES + 1]; // how many pixels of two thumbnails differ
    Picture last_thumbnail;
    double last_time, moving_time; // s
    int passed_frames, moving_frames;

    Picture room;
    int room_rows; // how many are done
    double noise;  // levels: a smaller difference from the room means nothing
} KeyFrames;

void key_frames_destroy(KeyFrames *key_frames);

// Is told of every frame in turn, at its true time (s). If it wants one, it must be given it.
bool key_frames_wants(KeyFrames *key_frames, double t);
void key_frames_add(KeyFrames *key_frames, const Picture *frame, double t);

// Reaches 1 when it has seen enough motion.
double key_frames_progress(const KeyFrames *key_frames);

// One slice of the room and the noise. True when they are done.
bool key_frames_find_room(KeyFrames *key_frames);

// Frees all but the room.
void key_frames_drop_frames(KeyFrames *key_frames);
