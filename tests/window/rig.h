// An open window whose stage has been measured, so that a test can point at a pose.
#pragma once

#include "support/desktop.h"

typedef struct {
    Desktop *desktop;
    Outcome first; // the statistics of a visit before this one
} Rig;

// Paused at θ1 = 60°, θ2 = 90°, with one pendulum, no plots and no trail.
#define RIG_SCENE                                                                                  \
    "chaos", "--size=960x600", "--paused", "--theta1=60", "--theta2=90", "--plots=none", "--trail=0"

Rig rig_create(void);
void rig_destroy(Rig *rig);

// Opens the window twice: once to measure it, and once for the test.
void rig_open(Rig *rig, const char *const *arguments);

// Of the first pendulum, with its lengths at the start. Angles are in degrees.
Spot rig_spot(const Rig *rig, int joint, double theta1, double theta2);
// Metres from the pivot, with y up.
Spot rig_place(const Rig *rig, double x, double y);

// Waits until both bobs are drawn in that pose.
void rig_await_pose(const Rig *rig, double theta1, double theta2);
// Waits until the bob has left that pose.
void rig_await_motion(const Rig *rig, double theta1, double theta2);

// Quits, and checks that the window was paused at time `t` (s) with that start, in degrees.
Scene rig_quit_paused(Rig *rig, double t, double theta1, double theta2);

// Enter, the text, Enter: for the control that has the focus.
void rig_enter(const Rig *rig, const char *text);
