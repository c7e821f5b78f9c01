// The clock and the timeline of a recording, which its view has in place of the experiment's.
#pragma once

#include "views/common/frame.h"

bool race_timeline_applies(const Frame *frame);

// Whether the experiment is on show, so that what is said of its accuracy means something.
bool race_timeline_shows_experiment(const Frame *frame);

// The time on the clock and the latest that it may come to, s, in any view.
double race_timeline_now(const Frame *frame);
double race_timeline_end(const Frame *frame);

void race_timeline_draw(Frame *frame, Rect track);
