// The plain data that each system keeps in a pendulum and in its motion. Only that system's own
// files read it.
#pragma once

#include "physics/flight.h"
#include "physics/two_link/coefficients.h"

#include <stdbool.h>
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
    bool too_slow; // a touch was under BELL_REST_SPEED only because the whole bell is slow
} Clapper;

typedef struct {
    double release;      // rad: the shot leaves when θ2 − θ1 falls to this; NaN for never
    double pivot_height; // m above the ground
} Trebuchet;

typedef enum { SHOT_HELD, SHOT_FLYING, SHOT_LANDED } ShotStage;

// What the model lets pass and a real trebuchet would not.
typedef enum { FAULT_NONE, FAULT_SLACK, FAULT_SHOT_GROUND, FAULT_BEAM_GROUND } ThrowFault;

typedef struct {
    double time;         // s
    double speed;        // m/s
    double launch_angle; // rad above the horizontal
    double range;        // m, x at the landing; NaN for a release under the ground
    double efficiency;   // the shot's kinetic energy over all that was put in
} Throw;

typedef struct {
    ShotStage stage;
    ThrowFault fault;    // the first
    double fault_at;     // s
    double start_height; // m above the pivot
    double supplied;     // J: the raised weight's energy at the start, and any motion's
    Throw result;        // once it has left; kept, since the machine may be changed afterwards
    Flight flight;       // now or, once landed, at the landing
} Shot;

typedef struct {
    double stiffness;         // N/m; the rest follow from it and the body
    double natural, hanging;  // m: the length with no load, and at rest under the bob
    double bounce, drag;      // the stiffness (1/s²) and the friction (m²/s) for each kilogram
    double strongest_gravity; // m/s², with the pivot's shaking
    double pace;              // 1/s: the quickest motion that a whole step must resolve
    double core_squared;      // m²: added to the length squared, so that forces stay finite
} Spring;

typedef struct {
    TwoLinkModel two_link; // for the systems that use the equations in two_link/
    union {
        Bell bell;
        Trebuchet trebuchet;
        Spring spring;
    };
} SystemConstants;

// What a motion must remember beyond its state.
typedef union {
    PeriodTimer timer;
    Clapper clapper;
    Shot shot;
} SystemMemory;
