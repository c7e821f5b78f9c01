// MP4 and GIF, drawn frame by frame at exact times, in memory that does not grow with the length.
#pragma once

#include "export/picture.h"

typedef void VideoProgress(void *context, double fraction);

typedef struct {
    const Scene *scene; // plays at its speed
    double at;          // s, simulated, of the first frame
    double length;      // s that it plays
    double fps;         // a GIF takes the nearest rate that it can keep
    int threads;        // as for analyzer_create
    Subject look;       // less its experiment and analyzer; an MP4 rounds odd sides up
    VideoProgress *progress;
    void *context;
} Video;

// Does not commit the output.
bool video_write(Output *output, Format format, const Video *video, Error *error);
