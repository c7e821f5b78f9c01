// A pendulum as a constant description and a changing motion, whatever its system and method.
#pragma once

#include "physics/model.h"

typedef enum { SYSTEM_DOUBLE, SYSTEM_SIMPLE, SYSTEM_BELL, SYSTEM_TREBUCHET, SYSTEM_COUNT } System;

typedef enum {
    METHOD_RK4,
    METHOD_HALF_STEP,
    METHOD_EULER,
    METHOD_LINEAR,
    METHOD_CARTESIAN,
    METHOD_COUNT
} Method;

typedef struct {
    System system;
    Method method;
    Bodies bodies;
    Model model;
    double dt; // s, the step that is really taken
} Pendulum;

// All that changes. Plain data: a copy carries on bit for bit.
typedef struct {
    State state;
    double heat; // J
} Motion;

// Positions in m from the pivot, with y up.
typedef struct {
    double x1, y1, x2, y2;
    double vx2, vy2; // m/s, for smooth trails between samples
} Pose;

// What tables and plots show of one moment.
typedef struct {
    Pose pose;
    Energy energy;
    Joints momenta; // J·s
} Readings;
