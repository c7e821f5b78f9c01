// What each kind of film does for film.c: ffmpeg's, a browser's and the built-in sample.
#pragma once

#include "base/error.h"
#include "recording/film/film_data.h"

// The frames that are wanted. The times are within the film, and in order.
typedef struct {
    double from, to;   // s
    int width, height; // pixels
} FilmRange;

// Times this close (s) are the same, so that a frame's time finds that frame after rounding.
#define FILM_SAME_TIME 2e-5

// As the functions of film.h. `facts` is called until it is ready or has failed, and `next` only
// after a seek, until it has ended or failed. `next` sets the frame's time and pixels.
typedef struct {
    void *(*open)(const char *path, Error *error);
    void (*close)(void *film);
    FilmState (*facts)(void *film, double timeout, FilmFacts *facts, Error *error);
    void (*seek)(void *film, FilmRange range);
    FilmState (*next)(void *film, double timeout, FilmFrame *frame, Error *error);
} FilmSource;
