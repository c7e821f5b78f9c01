// The pictures of a request's scene at one time, as `render` and `run` write them.
#pragma once

#include "cli/outputs.h"

// Does nothing if no picture is wanted.
bool snapshot_deliver(Outputs *outputs, double t, Error *error);
