// The frames of a film, upright and in order, one at a time. Only the newest is held in memory.
#pragma once

#include "base/error.h"
#include "recording/film/film_data.h"

typedef struct Film Film;

// A browser decodes only between our calls, so nothing here waits longer than `timeout` (s), and
// there not at all.
// The path may also be RECORDING_SAMPLE.
Film *film_open(const char *path, Error *error);
void film_close(Film *film);

FilmState film_facts(Film *film, double timeout, FilmFacts *facts, Error *error);

// Gives the frames from time `from` to `to` (s) next, shrunk so that no side passes `longest_side`
// pixels. The first is the one on show at `from`. The facts must be ready. NaN means the film's
// start or end. It costs nothing until a frame is asked for, and little for a short way ahead.
// After a failure, a seek tries again.
void film_seek(Film *film, double from, double to, int longest_side);

FilmState film_next(Film *film, double timeout, FilmFrame *frame, Error *error);
