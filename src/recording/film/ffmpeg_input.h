// Starts the ffmpeg program on the first video track of one local file, and lets it read no other.
#pragma once

#include "base/child_stream.h"
#include "base/error.h"

// A filter that prints each frame's time on standard error, before the frame goes on.
#define FFMPEG_PRINT_TIMES                                                                         \
    "metadata=mode=add:key=k:value=v,metadata=mode=print:direct=1:file='pipe\\:2'"

typedef struct {
    const char *path;
    const char *const *before, *const *after; // options around the input; each list ends with NULL
    size_t block_size;
    ChildListener *listener;
    void *context;
} FfmpegInput;

// Times stay as the file has them. Returns NULL on failure.
ChildStream *ffmpeg_input_start(const FfmpegInput *input, Error *error);

// Reads a line of FFMPEG_PRINT_TIMES, which must have followed the filter settb=AVTB. `t` is in s.
bool ffmpeg_input_read_time(const char *line, double *t);

// The number that follows `label` anywhere in the line, or NaN.
double ffmpeg_input_number_after(const char *line, const char *label);
