// Learns what a film holds, in two runs of ffmpeg: one decodes the first frame, and the other lists
// all the packets without decoding any.
#pragma once

#include "base/error.h"
#include "recording/film/film_data.h"
#include "recording/film/frame_times.h"

typedef struct {
    FilmFacts facts;
    FrameTimes times;  // on the file's clock, which need not start at 0
    bool has_fps_mode; // the option that took the place of -vsync in ffmpeg 5.1
} FfmpegFindings;

typedef struct FfmpegScan FfmpegScan;

// Borrows the path. NULL on failure.
FfmpegScan *ffmpeg_scan_start(const char *path, Error *error);
void ffmpeg_scan_stop(FfmpegScan *scan); // takes NULL

// Waits up to `timeout` (s). Once it is ready, the caller owns the findings' times.
FilmState ffmpeg_scan_work(FfmpegScan *scan, double timeout, FfmpegFindings *findings,
                           Error *error);
