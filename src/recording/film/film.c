#include "recording/film/film.h"

#include "base/memory.h"
#include "base/os/video.h"
#include "recording/film/browser_film.h"
#include "recording/film/ffmpeg_film.h"
#include "recording/film/sample_film.h"
#include "recording/film/source.h"
#include "scene/recording_file.h"

#include <stdlib.h>
#include <string.h>

struct Film {
    const FilmSource *source;
    void *own; // the source's

    FilmState opening;
    FilmFacts facts;

    FilmState reading; // READY while frames may follow
    FilmRange range;
    double scale;

    Error failure; // of whichever has failed
};

static const FilmSource *source_of(const char *path) {
    if (strcmp(path, RECORDING_SAMPLE) == 0) {
        return &sample_film;
    }
    return os_has_video_decoder() ? &browser_film : &ffmpeg_film;
}

Film *film_open(const char *path, Error *error) {
    const FilmSource *source = source_of(path);
    void *own = source->open(path, error);
    if (!own) {
        return NULL;
    }
    Film *film = memory_zeroed(1, sizeof *film);
    *film = (Film){.source = source, .own = own, .opening = FILM_WAITING, .reading = FILM_ENDED};
    return film;
}

void film_close(Film *film) {
    if (film) {
        film->source->close(film->own);
        free(film);
    }
}

FilmState film_facts(Film *film, double timeout, FilmFacts *facts, Error *error) {
    if (film->opening == FILM_WAITING) {
        film->opening = film->source->facts(film->own, timeout, &film->facts, &film->failure);
    }
    if (film->opening == FILM_READY) {
        *facts = film->facts;
    } else if (film->opening == FILM_FAILED) {
        *error = film->failure;
    }
    return film->opening;
}

void film_seek(Film *film, double from, double to, int longest_side) {
    const FilmFacts *facts = &film->facts;
    const double first = clamp(from, 0, facts->duration);
    film->scale = fmin(1, longest_side / fmax(facts->width, facts->height));
    film->range = (FilmRange){.from = first,
                              .to = isnan(to) ? facts->duration : clamp(to, first, facts->duration),
                              .width = (int)fmax(1, round(facts->width * film->scale)),
                              .height = (int)fmax(1, round(facts->height * film->scale))};
    film->source->seek(film->own, film->range);
    film->reading = FILM_READY;
}

FilmState film_next(Film *film, double timeout, FilmFrame *frame, Error *error) {
    if (film->reading == FILM_READY) {
        FilmFrame next = {
            .width = film->range.width, .height = film->range.height, .scale = film->scale};
        const FilmState state = film->source->next(film->own, timeout, &next, &film->failure);
        if (state == FILM_WAITING) {
            return state;
        }
        if (state == FILM_READY) {
            *frame = next;
        }
        film->reading = state;
    }
    if (film->reading == FILM_FAILED) {
        *error = film->failure;
    }
    return film->reading;
}
