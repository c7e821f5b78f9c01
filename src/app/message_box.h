// Shows an error to someone who started the program from a menu, and so sees no standard error.
#pragma once

#include "base/error.h"

// Returns when the box is dismissed, or at once if there is no display. Where the page came with
// the program, the box offers to open that in its place.
void message_box_show(const Error *error);
