// What the tracker refuses, in words that say what to try.
#pragma once

#include "recording/film/film.h"
#include "recording/tracker/learning.h"

enum { TRACKER_LEAST_FRAMES = 12 };

// All of these return false if they refuse.
bool check_tracker_options(const RecordingOptions *options, const FilmFacts *facts, Error *error);
bool check_learning(LearningState state, Error *error);
bool check_frame_count(size_t count, Error *error);
bool check_found(size_t found, size_t count, Error *error);

// Of a rod that was marked by hand, against its known length; both in the film's pixels.
bool check_rod_length(double marked, double known, Error *error);
