// The time of every frame of a film, which makes a seek exact however uneven they are.
#pragma once

#include "recording/film/film_data.h"

#include <stddef.h>

// A zeroed one is empty.
typedef struct {
    double *t; // s; owned
    size_t count, capacity;
} FrameTimes;

// In any order.
void frame_times_add(FrameTimes *times, double t);
void frame_times_destroy(FrameTimes *times);

// Puts them in order, and drops repeats and those before `first` (s).
void frame_times_sort(FrameTimes *times, double first);

// The rest need them in order, and at least two.

// The frame on show at `t` (s), or else the first.
size_t frame_times_on_show(const FrameTimes *times, double t);
size_t frame_times_nearest(const FrameTimes *times, double t);

// Sets the duration and both rates. `shot_at` is the camera's rate as the file states it, or NaN.
void frame_times_describe(const FrameTimes *times, double shot_at, FilmFacts *facts);
