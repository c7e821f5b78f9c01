// The curves of the phase plot: those of the pendulum, of its twin and of the kept runs.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

typedef struct {
    Variable x, y;
} PhasePlane;

// The plane in which a kept run is drawn; false if it has none. A run with fewer coordinates
// shows its last in place of those it lacks.
bool phase_orbits_kept_plane(const Frame *frame, const KeptRun *run, PhasePlane *plane);

// The pen of the newest part of A's or B's orbit.
Pen phase_orbits_pen(const Frame *frame, Role role);

// On an axis in degrees an angle is plotted in degrees, and all else in SI units.
void phase_orbits_draw(Frame *frame, const Axes *axes, PhasePlane plane);
