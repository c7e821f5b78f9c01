// MP4 and GIF, drawn frame by frame at exact times, in memory that does not grow with the length.
#pragma once

#include "export/picture.h"
#include "export/playback.h"

typedef struct {
    Format format;
    double at;     // s, simulated, of the first frame
    double length; // s that it plays, at the scene's speed
    double fps;    // as video_rate gives it
    Subject look;  // less its experiment and analyzer; an MP4 rounds odd sides up
} Video;

// The nearest number of frames a second that the format can keep.
double video_rate(Format format, double fps);

// Seconds of work, for the playback's guess.
double video_guess(const Video *video, const Scene *scene, int threads);

// Does not commit the output.
bool video_write(Output *output, const Video *video, Playback *playback, Error *error);
