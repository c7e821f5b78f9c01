#include "recording/film/sample_film.h"

#include "base/memory.h"
#include "recording/simulated/simulated.h"

#include <stdlib.h>

typedef struct {
    SimulatedPlan plan;
    SimulatedFilm *simulated;
    int wanted, last; // frames
} SampleFilm;

static void *open_film(const char *path, Error *error) {
    (void)path;
    (void)error;
    SampleFilm *film = memory_zeroed(1, sizeof *film);
    film->plan = simulated_sample();
    film->simulated = simulated_create(&film->plan);
    return film;
}

static void close_film(void *own) {
    SampleFilm *film = own;
    simulated_destroy(film->simulated);
    free(film);
}

static FilmState find_facts(void *own, double timeout, FilmFacts *facts, Error *error) {
    (void)timeout;
    (void)error;
    const SampleFilm *film = own;
    *facts = (FilmFacts){.width = film->plan.width,
                         .height = film->plan.height,
                         .duration = simulated_frame_count(film->simulated) / film->plan.fps,
                         .fps = film->plan.fps,
                         .true_fps = NAN,
                         .is_simulated = true};
    return FILM_READY;
}

static int frame_on_show(const SampleFilm *film, double t) {
    const int last = simulated_frame_count(film->simulated) - 1;
    return (int)fmin(floor((t + FILM_SAME_TIME) * film->plan.fps), last);
}

static void seek(void *own, FilmRange range) {
    SampleFilm *film = own;
    film->wanted = frame_on_show(film, range.from);
    film->last = frame_on_show(film, range.to);
    // Painting a small frame costs far less than painting the whole one and shrinking it.
    simulated_resize(film->simulated, range.width, range.height);
}

static FilmState next(void *own, double timeout, FilmFrame *frame, Error *error) {
    (void)timeout;
    (void)error;
    SampleFilm *film = own;
    if (film->wanted > film->last) {
        return FILM_ENDED;
    }
    frame->pixels = simulated_draw(film->simulated, film->wanted);
    frame->t = film->wanted++ / film->plan.fps;
    return FILM_READY;
}

const FilmSource sample_film = {
    .open = open_film, .close = close_film, .facts = find_facts, .seek = seek, .next = next};
