// What a simulated film shows, and the camera that films it. Plain data.
#pragma once

#include "recording/recording.h"
#include "scene/scene.h"

#include <stdint.h>

typedef enum {
    APPEARANCE_MARKERS, // pale arms, with a coloured disc on each joint
    APPEARANCE_ARMS,    // two arms of one plain colour
    APPEARANCE_STRINGS  // balls on thin strings
} SimulatedAppearance;

typedef struct {
    uint64_t seed; // for the room, the colours and the noise
    int width, height;
    double fps, duration; // frames a second, and s

    int rods;
    double lengths[MAX_RODS]; // m
    double angles[MAX_RODS];  // rad, at the release
    SimulatedAppearance look;
    double held;                  // s for which a hand holds it at first; 0 for no hand
    double hidden_at, hidden_for; // s: someone reaches across the picture; 0 for no one
    int clutter;                  // how many things hang on the wall, some coloured as markers

    Planar pivot;   // as fractions of the width and the height, from the top left; may be outside
    double reach;   // all the rods in line, as a fraction of the height
    double roll;    // rad, which the camera adds to every angle
    double shutter; // s for which each frame is exposed
    double noise;   // its standard deviation, in levels of 255
} SimulatedPlan;

// A double pendulum with markers, let go by a hand from high up.
SimulatedPlan simulated_whirling(void);

// The built-in sample: the same from lower down. It is chaotic, but easier to follow by eye.
SimulatedPlan simulated_sample(void);

// A small film of a double pendulum, in which nearly everything depends on the seed.
SimulatedPlan simulated_random(uint64_t seed);

// The pendulum that is filmed, at its release.
Scene simulated_scene(const SimulatedPlan *plan);

// The next of a seeded sequence, evenly between two values.
double simulated_uniform(uint64_t *seed, double low, double high);
