// The picture of a film at any time, as it plays or is scrubbed. A worker decodes a few frames
// ahead, so memory does not depend on the film's length. Call everything here from one thread.
#pragma once

#include "recording/film/film.h"

typedef struct FilmViewer FilmViewer;

// `name` is as for film_open.
FilmViewer *film_viewer_create(const char *name);
void film_viewer_destroy(FilmViewer *viewer);

// Moves toward the frame on show at `t` (s, on the film's clock), at most `longest_side` pixels
// large. Waits up to `timeout` (s). True once it has that frame, or never will.
bool film_viewer_show(FilmViewer *viewer, double t, int longest_side, double timeout);

// The newest; its pixels are NULL before the first, and valid until the next film_viewer_show.
FilmFrame film_viewer_picture(const FilmViewer *viewer);

// Counts the pictures so far.
uint64_t film_viewer_pictures(const FilmViewer *viewer);

// NULL unless the film cannot be decoded.
const Error *film_viewer_failure(const FilmViewer *viewer);
