// The plain data that the precise method keeps in a pendulum and in its motion.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    PRECISE_BODIES = 2,
    PRECISE_LANES = 2,  // the motion, and a shadow that is jostled by more than its rounding
    PRECISE_TERMS = 19, // of a step's series: the later ones are below a double's last bit
};

// The sum of two doubles, which has about 32 digits.
typedef struct {
    double high, low;
} DoubleDouble;

typedef struct {
    DoubleDouble sine, cosine; // of a body's angle
    DoubleDouble spin;         // rad/s
} PreciseDirection;

// As a TaylorBody, with the body's start.
typedef struct {
    DoubleDouble coupling, gravity, drags[PRECISE_BODIES];
    PreciseDirection start;
    double start_angle, start_spin; // rad and rad/s: the state that stands for that start
} PreciseBody;

typedef struct {
    PreciseBody body[PRECISE_BODIES];
    DoubleDouble det;            // as in TaylorModel
    DoubleDouble dt;             // s
    double friction1, friction2; // N·m·s, for the heat
    double longest;              // s, of a Taylor step
    double cost;                 // about how many RK4 steps take as long as one `dt` of it
    bool is_second;              // a second run, in which both lanes are jostled
} PreciseModel;

// Where one Taylor step ends and the next begins. All later ones follow from it alone.
typedef struct {
    PreciseDirection directions[PRECISE_LANES][PRECISE_BODIES];
    DoubleDouble t;                // s
    double angles[PRECISE_BODIES]; // rad, not wrapped
    double heat;                   // J
    uint64_t noise;                // draws the jostling
    bool has_begun;
    bool lost; // the shadow has parted from the motion by 1°
} PreciseKnot;

// The Taylor step from a knot. Its series are in powers of the time (s) since then.
typedef struct {
    double length; // s; 0 if it has yet to be computed
    double angles[PRECISE_BODIES][PRECISE_TERMS];
    double heat[PRECISE_TERMS];
    PreciseKnot end;
} PreciseStep;

// Any knot that is not later than `t` gives the same motion from there on, bit for bit.
typedef struct {
    DoubleDouble t; // s
    PreciseKnot knot;
    PreciseStep step;
} PreciseMotion;
