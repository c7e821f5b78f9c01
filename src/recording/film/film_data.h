// What is known of a film, and one of its frames.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Longer or larger films are refused. One of 4K at 60 frames a second takes about 0.5 GB a minute.
enum { FILM_MAX_SECONDS = 3600, FILM_MAX_FRAMES = 500000, FILM_MAX_SIDE = 8192, FILM_MAX_GB = 16 };

typedef struct {
    int width, height; // pixels, as a player shows it
    double duration;   // s
    double fps;        // the mean rate at which it plays
    double true_fps;   // at which it was shot, if the file shows that to differ; else NaN
    bool is_simulated;
} FilmFacts;

typedef struct {
    double t; // s on the film's own clock, from its first frame
    int width, height;
    double scale;          // of these pixels, for each of the film's own; at most 1
    const uint8_t *pixels; // RGBA, top row first; valid until the film is next called
} FilmFrame;

typedef enum { FILM_WAITING, FILM_READY, FILM_ENDED, FILM_FAILED } FilmState;
