// The frames of a film, upright and in order, one at a time. Only the newest is held in memory.
#pragma once

#include "base/error.h"

#include <stdint.h>

// Longer or larger films are refused. One of 4K at 60 frames a second takes about 0.5 GB a minute.
enum { FILM_MAX_SECONDS = 3600, FILM_MAX_FRAMES = 500000, FILM_MAX_SIDE = 8192, FILM_MAX_GB = 16 };

typedef struct Film Film;

typedef struct {
    int width, height; // pixels, as a player shows it
    double duration;   // s
    double fps;        // the mean rate at which it plays
    double
        true_fps; // at which it was shot, if the file says that it is slowed or sped up; else NaN
    bool is_simulated;
} FilmFacts;

typedef struct {
    double t; // s on the film's own clock, from its first frame
    int width, height;
    double scale;          // of these pixels, for each of the film's own; at most 1
    const uint8_t *pixels; // RGBA, top row first; valid until the film is next called
} FilmFrame;

typedef enum { FILM_WAITING, FILM_READY, FILM_ENDED, FILM_FAILED } FilmState;

// A browser decodes only between our calls, so nothing here waits longer than `timeout` (s), and
// there not at all.
// The path may also be SAMPLE_FILM_NAME.
Film *film_open(const char *path, Error *error);
void film_close(Film *film);

FilmState film_facts(Film *film, double timeout, FilmFacts *facts, Error *error);

// Gives the frames from time `from` to `to` (s) next, shrunk so that no side passes `longest_side`
// pixels. The first is the one on show at `from`. The facts must be ready. NaN means the film's
// start or end. It costs nothing until a frame is asked for, and little for a short way ahead.
// After a failure, a seek tries again.
void film_seek(Film *film, double from, double to, int longest_side);

FilmState film_next(Film *film, double timeout, FilmFrame *frame, Error *error);
