// Shows an error to someone who started the program from a menu, and so sees no standard error.
#pragma once

#include "base/error.h"

// Returns when the box is dismissed, or at once if there is no display.
void message_box_show(const Error *error);
