// The scene files among a command's outputs, as `save` and `fit` write them.
#pragma once

#include "cli/outputs.h"

// Refuses to put a scene in the place of a lesson, and keeps a copy of an old file that has writing
// which the new one lacks. So it comes last before outputs_finish.
bool scene_output_write(const Outputs *outputs, const Lesson *lesson, Error *error);
