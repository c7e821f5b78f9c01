// A pendulum as a constant description and a changing motion, whatever its system and method.
#pragma once

#include "physics/model.h"

#include <stdint.h>

typedef enum { SYSTEM_DOUBLE, SYSTEM_SIMPLE, SYSTEM_BELL, SYSTEM_TREBUCHET, SYSTEM_COUNT } System;

typedef enum {
    METHOD_RK4,
    METHOD_HALF_STEP,
    METHOD_EULER,
    METHOD_LINEAR,
    METHOD_CARTESIAN,
    METHOD_COUNT
} Method;

// The exact solution of the small-angle equations over one step.
typedef struct {
    double step[4][4]; // takes θ1, θ2, ω1, ω2 from the start of a step to its end
    Joints hanging;    // rad: the whole turns from which the small angles count
} Propagator;

typedef struct {
    double limit; // rad, on |θ2 − θ1|
    double restitution;
} Bell;

typedef struct {
    double release;      // rad: the shot leaves when θ2 − θ1 falls to this; NaN for never
    double pivot_height; // m above the ground
    double stored;       // J that the weight gives from its start to its lowest point
} Trebuchet;

typedef struct {
    System system;
    Method method;
    Bodies bodies;
    Model model;
    double dt; // s, the step that is really taken
    union {
        Propagator linear;
        Bell bell;
        Trebuchet trebuchet;
    };
} Pendulum;

// A place from the pivot with y up, or a velocity or force in the same axes.
typedef struct {
    double x, y;
} Planar;

// The two point masses of the Cartesian method.
typedef struct {
    Planar place[2];    // m
    Planar velocity[2]; // m/s
} Particles;

// Times the simple pendulum as it passes the bottom. NaN for what has not happened yet.
typedef struct {
    double passed[2]; // s: the last pass clockwise, and counter-clockwise
    double period;    // s
} Stopwatch;

typedef struct {
    double t;     // s
    double speed; // rad/s, |ω2 − ω1| just before
    int side;     // the sign of θ2 − θ1
} Strike;

typedef struct {
    int resting; // the side on which the clapper rides with the bell, or 0 while it is free
    int64_t strikes;
    Strike last;
} Clapper;

typedef enum { SHOT_HELD, SHOT_FLYING, SHOT_LANDED } ShotStage;

// What the model lets pass and a real trebuchet would not.
typedef enum { FAULT_NONE, FAULT_SLACK, FAULT_GROUND } ThrowFault;

// A point on a parabola.
typedef struct {
    double t; // s
    Planar place, velocity;
} Flight;

typedef struct {
    ShotStage stage;
    ThrowFault fault;  // the first
    double fault_at;   // s
    double release_at; // s
    Flight flight;     // now or, once landed, at the landing
} Shot;

// All that changes. Plain data: a copy carries on bit for bit. It starts as zeros and a state.
typedef struct {
    State state;
    double heat; // J
    union {
        Particles particles;
        Stopwatch stopwatch;
        Clapper clapper;
        Shot shot;
    };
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
    Joints momenta;  // J·s
    Joints tensions; // N along each rod at its joint, positive when it pulls
    Joints torques;  // N·m, gravity's generalized forces
} Readings;
