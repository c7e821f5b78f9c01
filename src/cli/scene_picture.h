// The pictures of a request's scene at one time, as `render` and `run` write them.
#pragma once

#include "cli/outputs.h"
#include "export/playback.h"

// Seconds of work to reach `t` (s), or 0 if there is no picture among the outputs.
double scene_picture_guess(const Outputs *outputs, double t);

// Runs the scene to `t` (s), and writes each picture among the outputs. Does nothing without one.
bool scene_picture_write(Outputs *outputs, double t, Error *error);

// The same as a part of more work, whose playback has counted the guess.
bool scene_picture_write_with(Outputs *outputs, Playback *playback, double t, Error *error);
