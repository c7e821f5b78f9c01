// Reads the point masses of a .trk file, the XML in which the program Tracker saves a project.
#pragma once

#include "base/error.h"
#include "recording/table/grid.h"

// Fills an empty grid: the time in ms, and then x and y of each point mass, in the film's pixels.
// `text` is UTF-8. A failure sets `line`, if one is at fault.
bool tracker_project_read(const char *text, Grid *grid, Layout *layout, size_t *line, Error *error);
