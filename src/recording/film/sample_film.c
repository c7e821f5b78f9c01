#include "recording/film/sample_film.h"

#include "base/memory.h"
#include "recording/simulated/simulated.h"

#include <stdlib.h>

typedef struct {
    SimulatedPlan plan;
    SimulatedFilm *simulated;
    int wanted, last; // frames
    uint8_t *shrunk;  // room for a whole frame
} SampleFilm;

static void *open_film(const char *path, Error *error) {
    (void)path;
    (void)error;
    SampleFilm *film = memory_zeroed(1, sizeof *film);
    film->plan = simulated_sample();
    film->simulated = simulated_create(&film->plan);
    film->shrunk = memory_unset((size_t)film->plan.width * (size_t)film->plan.height, 4);
    return film;
}

static void close_film(void *own) {
    SampleFilm *film = own;
    simulated_destroy(film->simulated);
    free(film->shrunk);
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
}

// The whole pixels whose middles lie under one of the `fewer`; at least one.
typedef struct {
    int from, to; // without the last
} Span;

static Span span_under(int index, int fewer, int all) {
    return (Span){(index * all + fewer / 2) / fewer, ((index + 1) * all + fewer / 2) / fewer};
}

static void average(const uint8_t *pixels, int width, Span across, Span down, uint8_t *mean) {
    int sums[4] = {0};
    for (int y = down.from; y < down.to; y++) {
        for (int x = across.from; x < across.to; x++) {
            for (int channel = 0; channel < 4; channel++) {
                sums[channel] += pixels[(y * width + x) * 4 + channel];
            }
        }
    }
    const float share = 1.0F / (float)((across.to - across.from) * (down.to - down.from));
    for (int channel = 0; channel < 4; channel++) {
        mean[channel] = (uint8_t)(((float)sums[channel]) * share + 0.5F);
    }
}

static const uint8_t *shrink(SampleFilm *film, const uint8_t *pixels, int width, int height) {
    uint8_t *next = film->shrunk;
    for (int y = 0; y < height; y++) {
        const Span down = span_under(y, height, film->plan.height);
        for (int x = 0; x < width; x++, next += 4) {
            average(pixels, film->plan.width, span_under(x, width, film->plan.width), down, next);
        }
    }
    return film->shrunk;
}

static FilmState next(void *own, double timeout, FilmFrame *frame, Error *error) {
    (void)timeout;
    (void)error;
    SampleFilm *film = own;
    if (film->wanted > film->last) {
        return FILM_ENDED;
    }
    const uint8_t *pixels = simulated_draw(film->simulated, film->wanted);
    frame->t = film->wanted++ / film->plan.fps;
    frame->pixels = frame->scale < 1 ? shrink(film, pixels, frame->width, frame->height) : pixels;
    return FILM_READY;
}

const FilmSource sample_film = {
    .open = open_film, .close = close_film, .facts = find_facts, .seek = seek, .next = next};
