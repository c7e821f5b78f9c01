// Starts the ffmpeg program on frames, and finds out how it can make H.264.
#pragma once

#include "base/child.h"
#include "base/text.h"
#include "gfx/image.h"

// Lists of arguments. A zeroed one is empty.
typedef struct {
    const char *items[64]; // borrowed
    int count;
} FfmpegOptions;

// `more` ends with NULL.
void ffmpeg_add_options(FfmpegOptions *options, const char *const *more);

// It reads RGBA frames from its input. The options say what to do with them.
bool ffmpeg_start(Child *ffmpeg, Size size, double fps, const FfmpegOptions *options, Error *error);

// Waits until it has taken the frame. False if it has stopped reading.
bool ffmpeg_feed(Child *ffmpeg, const Image *frame);

// The last thing that it said, as a cause of failure.
Text ffmpeg_last_words(const Child *ffmpeg);

// Adds the options of the best H.264 encoder that works. Those that cannot keep a constant quality
// are given the `bit_rate`, in bits a second.
bool ffmpeg_choose_h264(FfmpegOptions *options, const char *bit_rate, Error *error);
