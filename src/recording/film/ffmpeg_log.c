#include "recording/film/ffmpeg_log.h"

#include "recording/film/ffmpeg_input.h"

#include <stdlib.h>
#include <string.h>

// Its wording from version 4.4 on.
static const struct {
    const char *words;
    FfmpegTrouble trouble;
} signs[] = {
    {"not on whitelist", TROUBLE_NOT_A_FILM},
    {"Invalid data found", TROUBLE_NOT_A_FILM},
    {"Cannot determine format", TROUBLE_NOT_A_FILM},
    {"moov atom not found", TROUBLE_CUT_SHORT},
    {"partial file", TROUBLE_CUT_SHORT},
    {"ended prematurely", TROUBLE_CUT_SHORT},
    {"Decoder (codec", TROUBLE_NO_DECODER},
    {"no decoder found", TROUBLE_NO_DECODER},
    {"matches no streams", TROUBLE_NO_PICTURES},
};

// Android's cameras note their rate, which in slow motion is not the one at which the film plays.
static const char *const rate_label = "com.android.capture.fps:";

// "Duration: 00:01:02.50", or "N/A".
static double read_duration(const char *text) {
    double seconds = 0;
    char *end = NULL;
    do {
        seconds = 60 * seconds + strtod(text, &end);
        text = end + 1;
    } while (*end == ':');
    return seconds;
}

// "59. 27.100 / 59. 27.100"
static bool is_from_5_1(const char *version) {
    char *end = NULL;
    const long major = strtol(version, &end, 10);
    return major > 59 || (major == 59 && *end == '.' && strtol(end + 1, NULL, 10) >= 27);
}

// The file's own tags are indented further than these lines, and so cannot pass for them.
static void hear_information(FfmpegLog *log, const char *text) {
    static const char version[] = "  libavformat ";
    static const char duration[] = "  Duration: ";
    if (text_starts(text, version)) {
        log->has_fps_mode = is_from_5_1(text + strlen(version));
    } else if (text_starts(text, duration)) {
        log->duration = read_duration(text + strlen(duration));
    } else if (text_starts(text + strspn(text, " "), rate_label)) {
        const double rate = ffmpeg_input_number_after(text, rate_label);
        log->shot_at = isfinite(rate) ? rate : 0;
    }
}

static void hear_error(FfmpegLog *log, const char *text) {
    if (!log->first_error.s[0]) {
        log->first_error = text_format("%s", text);
    }
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (signs[i].trouble > log->trouble && strstr(text, signs[i].words)) {
            log->trouble = signs[i].trouble;
        }
    }
}

// The text after a level such as "[error] ", or NULL.
static const char *after_level(const char *line, const char *level) {
    const char *found = strstr(line, level);
    return found ? found + strlen(level) : NULL;
}

void ffmpeg_log_hear(void *context, const char *line) {
    FfmpegLog *log = context;
    const char *information = after_level(line, "[info] ");
    const char *error = after_level(line, "[error] ");
    const char *fatal = after_level(line, "[fatal] ");
    if (!log->has_frame && ffmpeg_input_read_time(line, &log->first_time)) {
        log->has_frame = true;
    } else if (information) {
        hear_information(log, information);
    } else if (error || fatal) {
        hear_error(log, error ? error : fatal);
    }
}

bool ffmpeg_log_explain(const FfmpegLog *log, const char *path, Error *error) {
    switch (log->trouble) {
    case TROUBLE_NOT_A_FILM:
        return error_input(error,
                           "%s is not a film, or is damaged. Films may be MP4, MOV, WebM, "
                           "MKV, AVI, MTS, MPEG, WMV, FLV or Ogg",
                           path);
    case TROUBLE_CUT_SHORT:
        return error_input(error, "%s is cut short or damaged. Copy it from the camera again",
                           path);
    case TROUBLE_NO_DECODER:
        return error_input(error,
                           "this ffmpeg cannot decode %s. Install a full build of ffmpeg, "
                           "or save the film as H.264",
                           path);
    case TROUBLE_NO_PICTURES:
        return error_input(error, "%s is not a film: it has no video track", path);
    case TROUBLE_NONE:
        break;
    }
    return error_input(error, "ffmpeg cannot read %s: %s", path,
                       log->first_error.s[0] ? log->first_error.s : "it did not say why");
}
