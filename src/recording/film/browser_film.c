#include "recording/film/browser_film.h"

#include "base/memory.h"
#include "base/os/video.h"
#include "base/path.h"
#include "recording/film/film_limits.h"
#include "recording/film/frame_times.h"

#include <stdlib.h>

typedef struct {
    Path path;
    OsVideo video;
    FrameTimes times;
    size_t wanted, last; // frames
    uint8_t *pixels;
    size_t capacity; // pixels
} BrowserFilm;

static void *open_film(const char *path, Error *error) {
    const OsVideo video = os_video_open(path, FILM_MAX_FRAMES);
    if (!video.id) {
        error_input(error, "the page keeps no films: drop %s on it", path_file_name(path));
        return NULL;
    }
    if (!film_check_bytes(path, video.bytes, error)) {
        os_video_close(video);
        return NULL;
    }
    BrowserFilm *film = memory_zeroed(1, sizeof *film);
    text_append(film->path.s, sizeof film->path.s, "%s", path);
    film->video = video;
    return film;
}

static void close_film(void *own) {
    BrowserFilm *film = own;
    os_video_close(film->video);
    frame_times_destroy(&film->times);
    free(film->pixels);
    free(film);
}

static bool describe(BrowserFilm *film, const OsVideoFacts *found, FilmFacts *facts, Error *error) {
    const char *path = film->path.s;
    if (!film_check_length(path, 0, found->frames, error) ||
        !film_check_moves(path, found->frames, error) ||
        !film_check_picture(path, found->width, found->height, error)) {
        return false;
    }
    for (size_t i = 0; i < found->frames; i++) {
        frame_times_add(&film->times, os_video_time(film->video, i));
    }
    *facts = (FilmFacts){.width = (int)found->width, .height = (int)found->height};
    frame_times_describe(&film->times, found->shot_at, facts);
    return film_check_length(path, facts->duration, found->frames, error);
}

static FilmState find_facts(void *own, double timeout, FilmFacts *facts, Error *error) {
    (void)timeout;
    BrowserFilm *film = own;
    OsVideoFacts found;
    const OsVideoState state = os_video_facts(film->video, &found, error);
    if (state == OS_VIDEO_WAITING) {
        return FILM_WAITING;
    }
    return state == OS_VIDEO_READY && describe(film, &found, facts, error) ? FILM_READY
                                                                           : FILM_FAILED;
}

static void seek(void *own, FilmRange range) {
    BrowserFilm *film = own;
    film->wanted = frame_times_on_show(&film->times, film->times.t[0] + range.from);
    film->last = frame_times_on_show(&film->times, film->times.t[0] + range.to);
    film->pixels = memory_reserve(film->pixels, &film->capacity,
                                  (size_t)range.width * (size_t)range.height, 4);
}

static FilmState next(void *own, double timeout, FilmFrame *frame, Error *error) {
    (void)timeout;
    BrowserFilm *film = own;
    if (film->wanted > film->last) {
        return FILM_ENDED;
    }
    const OsVideoState state =
        os_video_draw(film->video, film->wanted, frame->width, frame->height, film->pixels, error);
    if (state != OS_VIDEO_READY) {
        return state == OS_VIDEO_WAITING ? FILM_WAITING : FILM_FAILED;
    }
    frame->t = film->times.t[film->wanted++] - film->times.t[0];
    frame->pixels = film->pixels;
    return FILM_READY;
}

const FilmSource browser_film = {
    .open = open_film, .close = close_film, .facts = find_facts, .seek = seek, .next = next};
