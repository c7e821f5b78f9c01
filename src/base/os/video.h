// The host's own video decoder, which a browser has and a desktop has not. Nothing here waits: the
// decoder works between our calls. Frames are numbered from 0, in the order in which they show.
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    int id;       // 0 if there is no such file
    double bytes; // of the file
} OsVideo;

typedef struct {
    double width, height; // pixels, upright and square
    double shot_at;       // frames a second as the file states it, or NaN
    size_t frames;
} OsVideoFacts;

typedef enum { OS_VIDEO_WAITING, OS_VIDEO_READY, OS_VIDEO_FAILED } OsVideoState;

bool os_has_video_decoder(void);

// The file must have been dropped or picked. Counting stops soon after `most_frames`, and only the
// facts' count is then of use.
OsVideo os_video_open(const char *path, size_t most_frames);
void os_video_close(OsVideo video);

OsVideoState os_video_facts(OsVideo video, OsVideoFacts *facts, Error *error);

// The rest need the facts to be ready. Times are in s, and rise.
double os_video_time(OsVideo video, size_t frame);

// Fills `pixels` with RGBA, top row first. It is quickest for frames in order.
OsVideoState os_video_draw(OsVideo video, size_t frame, int width, int height, uint8_t *pixels,
                           Error *error);
