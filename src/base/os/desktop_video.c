// video.h on a desktop, where the ffmpeg program reads films.
#include "base/os/video.h"

// Nothing here has a use for its arguments.
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

bool os_has_video_decoder(void) {
    return false;
}

OsVideo os_video_open(const char *path, size_t most_frames) {
    return (OsVideo){0};
}

// No video opens, so none reaches these.
void os_video_close(OsVideo video) {
}

OsVideoState os_video_facts(OsVideo video, OsVideoFacts *facts, Error *error) {
    return OS_VIDEO_FAILED;
}

double os_video_time(OsVideo video, size_t frame) {
    return NAN;
}

OsVideoState os_video_draw(OsVideo video, size_t frame, int width, int height, uint8_t *pixels,
                           Error *error) {
    return OS_VIDEO_FAILED;
}
// NOLINTEND(misc-unused-parameters)
