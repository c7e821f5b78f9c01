// video.h in a page, served by the class Films of its script. A command has no page, and no films.
#include "base/os/video.h"

#include <emscripten.h>

// clang-format off
EM_JS(int, script_video_open, (const char *path, size_t most_frames), {
    return Module.page ? Module.page.films.open(UTF8ToString(path), most_frames) : 0;
})

EM_JS(void, script_video_close, (int id), {
    Module.page.films.close(id);
})

EM_JS(int, script_video_scan, (int id), {
    return ['waiting', 'ready', 'failed'].indexOf(Module.page.films.get(id).scan());
})

EM_JS(double, script_video_fact, (int id, const char *name), {
    return Module.page.films.get(id).facts[UTF8ToString(name)];
})

EM_JS(double, script_video_time, (int id, size_t frame), {
    return Module.page.films.get(id).times[frame];
})

EM_JS(int, script_video_draw, (int id, size_t frame, int width, int height, uint8_t *pixels), {
    const room = HEAPU8.subarray(pixels, pixels + 4 * width * height);
    const state = Module.page.films.get(id).draw(frame, width, height, room);
    return ['waiting', 'ready', 'failed'].indexOf(state);
})

EM_JS(void, script_video_failure, (int id, char *message, size_t size), {
    stringToUTF8(Module.page.films.get(id).failure, message, size);
})
// clang-format on

bool os_has_video_decoder(void) {
    return true;
}

OsVideo os_video_open(const char *path, size_t most_frames) {
    const int id = script_video_open(path, most_frames);
    return (OsVideo){.id = id, .bytes = id ? script_video_fact(id, "bytes") : 0};
}

void os_video_close(OsVideo video) {
    script_video_close(video.id);
}

static OsVideoState reported(OsVideo video, int state, Error *error) {
    if (state == OS_VIDEO_FAILED) {
        char message[ERROR_MESSAGE_SIZE];
        script_video_failure(video.id, message, sizeof message);
        error_input(error, "%s", message);
    }
    return (OsVideoState)state;
}

OsVideoState os_video_facts(OsVideo video, OsVideoFacts *facts, Error *error) {
    const int state = script_video_scan(video.id);
    if (state == OS_VIDEO_READY) {
        *facts = (OsVideoFacts){.width = script_video_fact(video.id, "width"),
                                .height = script_video_fact(video.id, "height"),
                                .shot_at = script_video_fact(video.id, "shotAt"),
                                .frames = (size_t)script_video_fact(video.id, "frames")};
    }
    return reported(video, state, error);
}

double os_video_time(OsVideo video, size_t frame) {
    return script_video_time(video.id, frame);
}

OsVideoState os_video_draw(OsVideo video, size_t frame, int width, int height, uint8_t *pixels,
                           Error *error) {
    return reported(video, script_video_draw(video.id, frame, width, height, pixels), error);
}
