// The pictures of a request's scene at one time, as `render` and `run` write them.
#pragma once

#include "cli/outputs.h"

// Runs the scene to `t` (s), and writes each picture among the outputs. Does nothing without one.
bool scene_picture_write(Outputs *outputs, double t, Error *error);
