// The separation curves of the kept runs, measured as the divergence plot measures its own: from
// the start, whether or not the run had a twin.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

typedef struct {
    const SeparationLog *logs[KEPT_RUNS]; // in the order of the frame's kept runs
    double least, most;                   // separations among them all
    double grown;                         // s: when the last of those that grow passed 0.1
} KeptSeparations;

// Carries them on toward `duration` (s). In the window that takes several frames.
KeptSeparations kept_separations_update(Frame *frame, double duration);

void kept_separations_draw(Frame *frame, const Axes *axes, const KeptSeparations *separations);
