// The end of an axis that follows a changing size without flickering.
#pragma once

#include "views/common/frame.h"

// A round number at or above `size`. It stays until the size outgrows it or falls under 0.4 of it,
// and then glides to the next. A restart chooses it afresh.
double steady_limit(Frame *frame, UiId id, double size);
