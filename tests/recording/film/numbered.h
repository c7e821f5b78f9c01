// Small encoded films whose frames show their own number, and which way is up.
#pragma once

#include "recording/film/film.h"
#include "support/subprocess.h"

// As they are stored. A red square fills the top left corner.
enum { NUMBERED_WIDTH = 128, NUMBERED_HEIGHT = 64, NUMBERED_FRAMES = 90, NUMBERED_FPS = 30 };

// Runs ffmpeg in the sandbox, and fails the test if that fails.
void numbered_ffmpeg(const Sandbox *sandbox, const char *const *arguments);

// The options follow the input, and end with the name of the film.
void numbered_make(const Sandbox *sandbox, const char *const *options);

// Of a frame that is the way up that it was stored, at any size.
int numbered_read(const FilmFrame *frame);

// Whether it is red at these fractions of its width and height.
bool numbered_is_red(const FilmFrame *frame, double across, double down);

// These fail the test unless the film, or a frame, is there.
Film *numbered_open(const char *path, FilmFacts *facts);
FilmFrame numbered_next(Film *film);

// Never FILM_WAITING.
FilmState numbered_await(Film *film, FilmFrame *frame, Error *error);
