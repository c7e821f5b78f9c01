// The plain data that each system keeps in a pendulum and in its motion. Only that system's own
// files read it.
#pragma once

#include "physics/flight.h"
#include "physics/two_link/coefficients.h"

#include <stdint.h>

// Times the simple pendulum as it passes the bottom. NaN for what has not happened yet.
typedef struct {
    double clockwise, counter_clockwise; // s, the last pass in each direction
    double period;                       // s
} PeriodTimer;

typedef struct {
    double limit; // rad, on |θ2 − θ1|
    double restitution;
} Bell;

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

typedef struct {
    double release;      // rad: the shot leaves when θ2 − θ1 falls to this; NaN for never
    double pivot_height; // m above the ground
    double stored;       // J that the weight gives from its start to its lowest point
} Trebuchet;

typedef enum { SHOT_HELD, SHOT_FLYING, SHOT_LANDED } ShotStage;

// What the model lets pass and a real trebuchet would not.
typedef enum { FAULT_NONE, FAULT_SLACK, FAULT_GROUND } ThrowFault;

typedef struct {
    ShotStage stage;
    ThrowFault fault;  // the first
    double fault_at;   // s
    double release_at; // s
    Flight flight;     // now or, once landed, at the landing
} Shot;

typedef struct {
    TwoLinkModel two_link; // for the systems that use the equations in two_link/
    union {
        Bell bell;
        Trebuchet trebuchet;
    };
} SystemConstants;

// What a motion must remember beyond its state.
typedef union {
    PeriodTimer timer;
    Clapper clapper;
    Shot shot;
} SystemMemory;
