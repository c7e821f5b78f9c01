// Plays a cell of the flip map as a click does, to see whether it flips when the map says.
#pragma once

#include "views/common/frame.h"

// What to say of the experiment's start, whose cell flips at `mapped` (s; INFINITY if not within
// `duration`). Empty if the two agree within two steps, and while that is being worked out.
Text flip_replay_note(Frame *frame, double mapped, double duration);
