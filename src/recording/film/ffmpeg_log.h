// What ffmpeg says about a file as it opens and reads it, and what to tell the user of a failure.
#pragma once

#include "base/error.h"
#include "base/text.h"

// In rising order of how much each explains.
typedef enum {
    TROUBLE_NONE,
    TROUBLE_NOT_A_FILM,
    TROUBLE_CUT_SHORT,
    TROUBLE_NO_DECODER,
    TROUBLE_NO_PICTURES,
} FfmpegTrouble;

// A zeroed one has heard nothing.
typedef struct {
    bool has_fps_mode; // the option that took the place of -vsync in ffmpeg 5.1
    double duration;   // s, as the file states it; 0 if it does not
    double shot_at;    // frames a second, likewise
    bool has_frame;
    double first_time; // s, of that frame
    FfmpegTrouble trouble;
    Text first_error;
} FfmpegLog;

// A ChildListener, for a run with "-loglevel level+info" or quieter.
void ffmpeg_log_hear(void *context, const char *line);

// Always false.
bool ffmpeg_log_explain(const FfmpegLog *log, const char *path, Error *error);
